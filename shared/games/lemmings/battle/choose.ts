/** Resolves the option `map` for a battle. */
import type { Roster } from '../../../game.ts';
import type { Random } from '../../../random.ts';
import type { Refusal } from '../../../refusal.ts';
import { refuse } from '../refusals.ts';
import type { Arena, Base, BattlePreview, Level } from '../view.ts';
import { buildArena } from './arena.ts';
import { FOR_FOUR } from './maps/for-four.ts';
import { FOR_THREE } from './maps/for-three.ts';
import { FOR_TWO } from './maps/for-two.ts';

export const ARENAS: readonly Arena[] = [...FOR_TWO, ...FOR_THREE, ...FOR_FOUR].map(buildArena);

const MOST_COLONIES = 4;
/** The numbers of colonies for a table of people who must share them. */
const SHARED_COLONIES: Readonly<Record<number, readonly number[]>> = { 5: [2, 3], 6: [2, 3], 7: [4], 8: [2, 4] };

export function arenaNamed(map: string): Arena | undefined {
  const name = map.trim().toLowerCase();
  return ARENAS.find(({ id }) => id === name);
}

/** `auto` is settled only when the match starts, so its `id` is `null`. */
export function previewBattle(map: string): { id: string | null; level: Level; battle: BattlePreview } | Refusal {
  const isAuto = map.trim().toLowerCase() === 'auto';
  const arena = isAuto ? ARENAS[0] : arenaNamed(map);
  if (!arena) return refuse('not-for-battle', { maps: ARENAS.map(({ id }) => id).join(', ') });
  const { id, wraps, bases, ...rest } = arena;
  const maps = ARENAS.map((one) => ({ id: one.id, colonies: one.bases.length }));
  return {
    id: isAuto ? null : id,
    level: { ...rest, entrance: (bases[0] as Base).entrance },
    battle: { wraps, bases, maps },
  };
}

/**
 * Up to four players have a colony each, and so do bots as far as possible, since a bot does nothing in a colony with people.
 * Of the maps that suit, it draws one that the room has not played, or else takes the one played longest ago.
 */
export function drawArena(roster: Roster, played: readonly string[], random: Random): Arena {
  const shared = roster.every(({ kind }) => kind !== 'bot') && SHARED_COLONIES[roster.length];
  const sizes = shared || [Math.max(2, Math.min(MOST_COLONIES, roster.length))];
  const suited = random.shuffled(ARENAS.filter(({ bases }) => sizes.includes(bases.length)));
  return suited.sort((one, other) => played.indexOf(one.id) - played.indexOf(other.id))[0] as Arena;
}
