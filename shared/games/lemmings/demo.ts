/** The matches that the card shows before each rule set. */
import type { Demo } from '../../game.ts';
import { DEMO_LEVEL } from './maps/demo-level.ts';
import type { Options } from './options.ts';

export function demo({ rules, map }: Options): Demo<Options> | undefined {
  if (rules === 'editor') return undefined;
  if (rules === 'rescue') return { options: { rules, map: DEMO_LEVEL.id }, players: 2, seed: 1, from: 250 };
  if (rules === 'battle') return { options: { rules, map: 'crossing' }, players: 2, seed: 3, from: 27_000 };
  // Tables race on one map, so it shows another.
  const other = map.trim().toLowerCase() === 'hourglass' ? 'burrow' : 'hourglass';
  return { options: { rules, map: other, goal: 100 }, players: 3, seed: 1, from: 8000 };
}
