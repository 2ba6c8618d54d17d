import type { BuiltInLevel } from './level.ts';

export const EXPEDITIONS: readonly BuiltInLevel[] = [];
