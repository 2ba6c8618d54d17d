import type { BuiltInLevel } from './level.ts';

export const CHALLENGES: readonly BuiltInLevel[] = [];
