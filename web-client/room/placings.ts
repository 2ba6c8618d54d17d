/** Who earned each standing of a finished match. */
import type { MemberId, Placing } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { bidiIsolate } from '../kit/bidi.ts';
import type { GameMessages, Occupant } from '../kit/game-client.ts';
import { occupantsOf, type Seating } from './occupants.ts';

export interface Finisher extends Placing {
  readonly occupant?: Occupant;
}

/** Best first. `people` must include those who have left. */
export function finishersOf(
  people: Seating['members'],
  placings: readonly Placing[],
  me: MemberId | null,
  words: GameMessages,
): Finisher[] {
  const seats = placings.map(({ member, bot }, index) => ({ id: `${index}`, member, bot }));
  const occupants = occupantsOf({ members: people, seats }, me, words);
  return placings
    .map((placing, index) => {
      const occupant = occupants.find(({ seat }) => seat === `${index}`);
      return { ...placing, occupant: occupant && { ...occupant, seat: placing.seat } };
    })
    .sort((one, other) => one.rank - other.rank || other.score - one.score);
}

/** The occupants for a game's `verdict`, named so that a headline cannot give a person what a bot earned. */
export function creditedOccupants(finishers: readonly Finisher[]): Occupant[] {
  return finishers.flatMap(({ occupant, ...placing }) =>
    occupant ? { ...occupant, name: creditedName(occupant.name, placing) } : [],
  );
}

export function creditedName(name: string, { played, bot }: Pick<Placing, 'played' | 'bot'>): string {
  if (played === undefined || !bot) return name;
  return (played > 0 ? messages.match.withBot : messages.match.botFor)(bidiIsolate(name));
}
