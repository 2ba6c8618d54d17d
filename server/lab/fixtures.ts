/** The matches of a tournament, and what a game must say to have one. */
import { createHash } from 'node:crypto';
import type { Entrant } from './entrants.ts';
import type { Scale } from './grades/grade-scale.ts';
import type { TournamentPlan } from './plan-file.ts';
import type { FixtureMatch } from './play-fixture.ts';
import type { EntrantSide } from './sides.ts';

export interface Fixture {
  /** A hash of everything that decides the match. The journal stores results under it. */
  readonly key: string;
  /** In a game other than Pacman, the game's id. */
  readonly maze: string;
  /** The entrants' names, by side. Built-in opponents have none. */
  readonly pacman: string | null;
  readonly ghost: string | null;
  readonly player?: string;
  /** The name of its replay's file, which needs no escaping in a path or a link. */
  readonly replay: string;
  readonly match: FixtureMatch;
}

/** A game with a tournament's settings, which have been checked. */
export interface Contest {
  /** The side that is graded. */
  readonly side: EntrantSide;
  readonly defaultScale: Scale;
  /** Throws a `Failure` if no built-in bot of that name plays `side`. */
  checkBot(bot: string, side: EntrantSide): void;
  /** Input with which to try a program before its matches. */
  sampleTurns(side: EntrantSide, letters: string): { turnText(turn: number): string; firstTurnMs: number };
  fixturesFor(entrants: readonly Entrant[]): Fixture[];
}

export function seedsOf({ seeds }: TournamentPlan): number[] {
  return Array.isArray(seeds) ? [...new Set(seeds)] : Array.from({ length: seeds }, (_, index) => index + 1);
}

export function keyOf(inputs: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(inputs)).digest('base64url').slice(0, 22);
}

/** The name is reduced to ASCII letters and digits, so a part of the key is added to keep it unique. */
export function replayName(parts: readonly (string | null)[], key: string): string {
  const words = parts.map((part) => (part ?? '').normalize('NFKD').replace(/\p{M}/gu, '').slice(0, 32)).join(' ');
  return `${words
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')}-${key.slice(0, 8)}.json`;
}
