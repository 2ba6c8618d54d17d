/** Which crew level a party is given, by its head count and by how it has done so far. */
import type { Roster } from '../../../game.ts';
import { parseMap } from '../map-file.ts';
import { handsOf } from '../rescue/crew.ts';
import { newWorld } from '../rescue/world.ts';
import { type Level, SKILLS } from '../view.ts';
import { CREW_LEVELS } from './built-in.ts';
import type { BuiltInLevel } from './level.ts';

export type PartyRecord = {
  /** The place in `CREW_LEVELS` that suits the party now. */
  readonly target: number;
  /** The ids of the last levels played, which are not given next. */
  readonly recent: readonly string[];
};

export const NEW_PARTY: PartyRecord = { target: 0, recent: [] };

/**
 * A level counts as this many places further from the target if it is solved, and for each player who is dealt nothing. A solved
 * one also adds the target's own place, or a party at the top would repeat the last three and never get those that it skipped.
 */
const PENALTIES = { solved: 4, emptyHand: 1.5 };

/** Of two that suit equally well, it is the easier. */
export function partyLevel(people: number, solved: readonly string[], { target, recent } = NEW_PARTY): string {
  const [best] = CREW_LEVELS.map((level, place) => ({
    id: level.id,
    misfit:
      Math.abs(place - target) +
      (solved.includes(level.id) ? PENALTIES.solved + target : 0) +
      emptyHands(level, people) * PENALTIES.emptyHand,
  }))
    .filter(({ id }) => !recent.includes(id))
    .sort((one, other) => one.misfit - other.misfit);
  return (best as Pick<BuiltInLevel, 'id'>).id;
}

function emptyHands({ text, dealing = [] }: BuiltInLevel, people: number): number {
  if (people <= dealing.length) return 0;
  const roster: Roster = Array.from({ length: people }, (_, seat) => ({
    seat: `${seat}`,
    kind: 'person',
    away: false,
  }));
  const hands = handsOf(newWorld(parseMap(text) as Level), dealing, roster);
  return hands.filter(({ skills }) => SKILLS.every((skill) => skills[skill] === 0)).length;
}
