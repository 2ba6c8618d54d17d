/** What a match's programs read and wrote, as a replay keeps it. docs/replays.md describes the format. */
import type { SeatId } from '../game.ts';
import { isCount, isObject } from './patch-cost.ts';

/** `failed` is a crash or a kill, `bad` a missing or unknown answer, and `extra` output beyond the move. */
const TURN_FAULTS = ['late', 'failed', 'bad', 'extra'] as const;
export type TurnFault = (typeof TURN_FAULTS)[number];

export const LOG_LIMITS = {
  /** Past this size, no more turns are logged. */
  bytes: 8 * 1024 * 1024,
  /** Characters of one turn's output, and of its standard error. */
  text: 2000,
  inputLines: 1000,
  seats: 64,
  deaths: 100,
} as const;

interface AtTurn {
  readonly turn: number;
  /** The index of the replay's change that shows the board on which this turn was chosen. */
  readonly change: number;
}

export interface LoggedTurn extends AtTurn {
  /** How many lines the input has. */
  readonly lines: number;
  /** Those that differ from the previous turn's. */
  readonly changed: readonly (readonly [index: number, line: string])[];
  readonly output: string;
  readonly stderr?: string;
  readonly fault?: TurnFault;
}

export interface LoggedProgram {
  readonly seat: SeatId;
  readonly turns: readonly LoggedTurn[];
}

export interface LoggedDeath extends AtTurn {
  readonly row: number;
  readonly col: number;
  readonly ghost: SeatId;
}

export interface ProgramLog {
  readonly programs: readonly LoggedProgram[];
  readonly deaths: readonly LoggedDeath[];
}

/** The whole input of `turns[index]`. */
export function inputAt(turns: readonly LoggedTurn[], index: number): string {
  const lines: string[] = [];
  for (const { changed } of turns.slice(0, index + 1)) for (const [at, line] of changed) lines[at] = line;
  return lines.slice(0, turns[index]?.lines).join('\n');
}

/** `changes` is how many the replay has. */
export function isProgramLog(log: unknown, changes: number): boolean {
  const isAtTurn = (value: unknown): value is Record<string, unknown> =>
    isObject(value) && isCount(value.turn) && isCount(value.change) && value.change < changes;
  const isTurn = (value: unknown): boolean => isAtTurn(value) && hasInput(value) && hasAnswer(value);
  const isDeath = (value: unknown): boolean =>
    isAtTurn(value) && isCount(value.row) && isCount(value.col) && isText(value.ghost);
  const isProgram = (value: unknown): boolean =>
    isObject(value) && isText(value.seat) && isList(value.turns, changes, isTurn);
  return (
    isObject(log) && isList(log.programs, LOG_LIMITS.seats, isProgram) && isList(log.deaths, LOG_LIMITS.deaths, isDeath)
  );
}

function hasInput({ lines, changed }: Record<string, unknown>): boolean {
  if (!isCount(lines) || lines > LOG_LIMITS.inputLines) return false;
  return isList(
    changed,
    lines,
    (pair) => Array.isArray(pair) && isCount(pair[0]) && pair[0] < lines && isText(pair[1]),
  );
}

function hasAnswer({ output, stderr = '', fault }: Record<string, unknown>): boolean {
  return isText(output) && isText(stderr) && (fault === undefined || TURN_FAULTS.includes(fault as TurnFault));
}

function isText(value: unknown): boolean {
  return typeof value === 'string' && value.length <= LOG_LIMITS.text;
}

function isList(value: unknown, most: number, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.length <= most && value.every(isItem);
}
