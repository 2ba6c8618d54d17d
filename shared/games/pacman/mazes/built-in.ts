import type { Rows } from '../maze.ts';
import { classic } from './classic.ts';
import { crossroads } from './crossroads.ts';
import { garden } from './garden.ts';
import { warren } from './warren.ts';

export const BUILT_IN_MAZES: ReadonlyMap<string, Rows> = new Map(
  Object.entries({ classic, garden, crossroads, warren }),
);
