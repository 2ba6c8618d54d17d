import type { Rows } from '../maze.ts';
import { citadel } from './citadel.ts';
import { classic } from './classic.ts';
import { crossroads } from './crossroads.ts';
import { garden } from './garden.ts';
import { harbour } from './harbour.ts';
import { warren } from './warren.ts';

export const BUILT_IN_MAZES: ReadonlyMap<string, Rows> = new Map(
  Object.entries({ classic, garden, crossroads, warren, citadel, harbour }),
);
