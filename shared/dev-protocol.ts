/** The messages between the page of `lantern dev` and its server. Both come in one package, so they are not public. */
import type { MatchTime, SeatId } from './game.ts';
import type { Json, JsonObject } from './json.ts';

export const DEV_LIMITS = {
  players: 12,
  /** There and back. At 1.5 s the room would count a player as away. */
  lagMs: 1000,
  /** The steps that can be gone back to. */
  history: 3000,
  /** The steps that the page lists, up to the present one and after it. */
  listed: 100,
  /** The inputs that are kept to be played again under new rules, and the time that playing them may take. */
  replayedEvents: 100_000,
  replayMs: 1000,
} as const;

/** The close code of a tab that another has taken over from. */
export const OTHER_TAB = 4001;

export type DevCommand =
  | { readonly type: 'start' | 'lobby' | 'pause' | 'play' | 'forward' | 'back' | 'replay' | 'add' | 'dismiss' }
  | { readonly type: 'go'; readonly step: number }
  | { readonly type: 'leave'; readonly player: string }
  | { readonly type: 'drop'; readonly player: string; readonly dropped: boolean }
  | { readonly type: 'lag'; readonly ms: number }
  | { readonly type: 'forms'; readonly on: boolean }
  | { readonly type: 'configure'; readonly options: Readonly<Record<string, unknown>> }
  | { readonly type: 'bot'; readonly seat: SeatId; readonly bot: string | null }
  | {
      readonly type: 'threw';
      readonly edition: string;
      readonly where: string;
      readonly error: string;
      readonly stack: string;
    };

export interface DevPlayer {
  /** The name that they joined with. */
  readonly id: string;
  readonly name: string;
  readonly look: number;
  readonly token: string;
  readonly seats: readonly SeatId[];
  readonly isHost: boolean;
  /** Whether their table's match is waiting for them. */
  readonly isAwaited: boolean;
  readonly dropped: boolean;
}

export interface DevSeat {
  readonly id: SeatId;
  readonly holder: string | null;
  readonly required: boolean;
  readonly bots: readonly string[];
  /** The one that the host has placed. */
  readonly bot: string | null;
}

/** One call of the game's `act`. */
export interface Act {
  readonly seat: SeatId;
  readonly input: Json;
  /** The message, if it was refused. */
  readonly refusal?: string;
}

export interface ListedStep {
  /** From 0, the match as it was set up. */
  readonly step: number;
  readonly kind: 'setup' | 'input' | 'bot' | 'tick' | 'reseat';
  readonly at: MatchTime;
  readonly acts: readonly Act[];
  /** For a change of seats, the roster in a few words. */
  readonly seated?: string;
  /** The inputs that were refused after it. */
  readonly refused: readonly Act[];
}

export interface DevMatch {
  readonly state: Json;
  /** The state of the step before. */
  readonly before?: Json;
  /** The big screen's has no seat. */
  readonly views: readonly { readonly seat: SeatId | null; readonly view: Json }[];
  readonly now: MatchTime;
  readonly step: number;
  readonly first: number;
  readonly last: number;
  readonly steps: readonly ListedStep[];
}

export interface Place {
  /** From the project's folder. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly name?: string;
}

export interface Fault {
  /** Such as "act threw". */
  readonly title: string;
  readonly message: string;
  /** What led to it, such as a seat's input. */
  readonly cause?: string;
  /** The input before it, if no input was the cause. */
  readonly lastInput?: string;
  /** What has become of the match. */
  readonly outcome?: string;
  /** The frames that are in the game's own files. */
  readonly stack: readonly Place[];
  /** The source round the first frame. */
  readonly excerpt: readonly { readonly line: number; readonly text: string }[];
}

export interface DevSnapshot {
  readonly title: string;
  readonly code: string;
  /** The pages are loaded again when it changes. */
  readonly edition: string;
  readonly phase: 'lobby' | 'playing' | 'paused' | 'over';
  readonly lagMs: number;
  readonly hasScreen: boolean;
  readonly showsForms: boolean;
  readonly players: readonly DevPlayer[];
  readonly seats: readonly DevSeat[];
  readonly options: JsonObject;
  /** The JSON Schema of the options. */
  readonly form: JsonObject;
  readonly match: DevMatch | null;
  /** Why the latest edit is not running, and the latest throw. */
  readonly broken: readonly Fault[];
  readonly fault: Fault | null;
  /** What came of the latest edit, or why a command was refused. */
  readonly notice: { readonly id: number; readonly text: string } | null;
}
