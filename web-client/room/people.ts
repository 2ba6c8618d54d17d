import type { RoomMessage } from '../../shared/protocol.ts';
import type { Seating } from './occupants.ts';

/** The members, and those who have left: scores, awards and standings may name either. */
export function peopleOf({ members, departed = [] }: RoomMessage): Seating['members'] {
  return [...members, ...departed.map((person) => ({ ...person, away: true }))];
}
