import { AIRDROP } from './expeditions/airdrop.ts';
import { HEAD_START } from './expeditions/head-start.ts';
import { MEET_HALFWAY } from './expeditions/meet-halfway.ts';
import { PAGODA } from './expeditions/pagoda.ts';
import { STEPPING_STONES } from './expeditions/stepping-stones.ts';
import { STOWAWAYS } from './expeditions/stowaways.ts';
import { TWO_SHAFTS } from './expeditions/two-shafts.ts';
import type { BuiltInLevel } from './level.ts';

/** Levels for a team, in order of difficulty. Each needs at least three kinds of skill. */
export const EXPEDITIONS: readonly BuiltInLevel[] = [
  MEET_HALFWAY,
  PAGODA,
  STEPPING_STONES,
  HEAD_START,
  STOWAWAYS,
  TWO_SHAFTS,
  AIRDROP,
];
