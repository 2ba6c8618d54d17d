/** The contract between the page and a game's screen. A game needs no particular UI library to meet it. */
import type { MatchTime, SeatId } from '../../shared/game.ts';
import type { JsonObject } from '../../shared/json.ts';
import type { KeySet } from '../../shared/protocol.ts';
import type { RefusalWords } from '../../shared/refusal.ts';

/** `HTMLElement`, named so that a program with no DOM types, such as a server, can still import this file. */
type Element = typeof globalThis extends { HTMLElement: { prototype: infer Html } } ? Html : never;

/** A value that changes. A Preact component that reads `value` is redrawn; anything else subscribes. */
export interface Live<Value> {
  readonly value: Value;
  /** Calls `listener` now and on every change. Returns the way to stop. */
  subscribe(listener: (value: Value) => void): () => void;
}

/** A seat that is held, and who holds it. */
export interface Occupant {
  readonly seat: SeatId;
  /** The member's name, or the bot's. It is a user's text: show it as text. */
  readonly name: string;
  /** An index into the looks of looks.ts. A bot is given one that no seated member has. */
  readonly look: number;
  readonly bot: boolean;
  readonly away: boolean;
  /** Held from this page. */
  readonly mine: boolean;
  readonly keys?: KeySet;
}

/** One match, as a screen meets it. A rematch mounts the screen anew. */
export interface Table<View, Input, Signal = never> {
  readonly view: Live<View>;
  readonly occupants: Live<readonly Occupant[]>;
  /** `countdown` comes before real-time play starts or resumes. Inputs are taken in `countdown` and `playing`. */
  readonly stage: Live<'countdown' | 'playing' | 'paused' | 'over'>;
  now(): MatchTime;
  /** If the game refuses the input, the page shows why. */
  send(seat: SeatId, input: Input): void;
  /** Shows the others a cursor or the like. It needs no seat. Past 20 a second they are dropped. */
  signal(signal: Signal): void;
  /** Hears the room's signals, this page's own too. Returns the way to stop. */
  onSignal(listener: (signal: Signal, from: Sender) => void): () => void;
  /** Only in a replay. There no seat is `mine`, inputs and signals go nowhere, and a view may hold every secret. */
  readonly replay?: ReplayClock;
}

/** How fast a replay runs. After a jump the screen is mounted anew, so it only ever sees time go forward. */
export interface ReplayClock {
  /** 1 is as it was played. */
  speed(): number;
  /** Turns a time of `performance.now()` into one on a clock that runs at that speed, to animate by. */
  timeAt(pageTime: number): number;
}

export interface Sender extends Pick<Occupant, 'name' | 'look' | 'mine'> {
  readonly member: string;
}

/** The lobby, as a game's panel in it meets it. */
export interface Desk<Preview> {
  readonly preview: Live<Preview>;
  readonly options: Live<JsonObject>;
  readonly occupants: Live<readonly Occupant[]>;
  readonly isHost: Live<boolean>;
  /** Changes some options and keeps the rest. Host only. */
  configure(options: JsonObject): void;
}

/** The words that the page needs from a game. */
export interface GameMessages {
  /** What the game is, in a line. */
  readonly blurb: string;
  seat(id: SeatId): string;
  readonly bots: Readonly<Record<string, string>>;
  /** A label for each option, and for those of its values that have names. */
  readonly options: Readonly<Record<string, { label: string; values?: Readonly<Record<string, string>> }>>;
  readonly refusals: RefusalWords;
}

export interface Brief {
  /** Who they are, if the seat's name does not say. */
  readonly role?: string;
  readonly goal: string;
  readonly keys: string;
  readonly touch: string;
}

export interface Fields {
  readonly main: readonly string[];
  readonly more: readonly string[];
  /** For an option with named values, those that make sense now. Otherwise all are offered. */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
}

/** How a finished match ended, for the result card. */
export interface Verdict {
  readonly headline: string;
  readonly detail: string;
  /** How long the game's last animation needs before the card shows. */
  readonly afterMs: number;
  /** The host's ways to play on, best first, each with the options that it changes. Without any, there is "Play again". */
  readonly rematches?: readonly { readonly label: string; readonly options: JsonObject }[];
}

export interface Cue {
  /** Played one after another, in semitones from the A above middle C. A pair slides from one to the other. */
  readonly notes: readonly (number | readonly [from: number, to: number])[];
  /** Of each note. */
  readonly ms: number;
  readonly wave?: 'sine' | 'square' | 'sawtooth' | 'triangle';
  /** From 0 to 1. */
  readonly loudness?: number;
  /** How long a phone vibrates. */
  readonly buzzMs?: number;
}

export type Unmount = () => void;

/** The default export of a game's client module. Only `words.blurb` and `mountMatch` are needed. */
export interface GameClient<View = unknown, Input = unknown, Preview = unknown, Signal = never> {
  /** What has no word is shown by its id, and a refusal in English. `player1` is "Player 1", in the page's language. */
  readonly words: Pick<GameMessages, 'blurb'> & Partial<GameMessages>;
  /** The URL of the game's style sheet, which may be relative to this module. */
  readonly styles?: string;
  /** The game's `format`, if not 1. A replay of a later one is refused. */
  readonly format?: number;
  /** Whether people who share a keyboard can each hold a seat, with a set of keys. */
  readonly sharesKeyboard?: boolean;
  /** The game has a pause of its own, so the page does not offer the host another. */
  readonly pausesItself?: boolean;
  /** What "Play now" starts: these options, with this bot in the other seats that must be filled. */
  readonly playNow?: { readonly options?: JsonObject; readonly bot?: string };
  /** The options that the lobby's form shows for the current ones: at once, and folded away. Otherwise, all. */
  fields?(options: JsonObject): Fields;
  /** For the card before a match: what the player in `seat` wants, and what to press. Otherwise, the blurb. */
  brief?(view: View, seat: SeatId): Brief;
  /** What to play as the view changes. `mine` are the seats held from this page. */
  sounds?(before: View, after: View, mine: readonly SeatId[]): readonly Cue[];
  /** Draws the game's panel in the lobby: a picture of what is to be played, and how to play it. Otherwise, its picture. */
  mountLobby?(element: Element, desk: Desk<Preview>): Unmount;
  /** Draws the match. `element` fills the window under the page's bar. */
  mountMatch(element: Element, table: Table<View, Input, Signal>): Unmount;
  /** Otherwise the result card says that the match is over, above the standings. */
  verdict?(view: View, occupants: readonly Occupant[]): Verdict;
}
