/** The contract between the page and a game's client. It does not depend on any UI library. */
import type { MatchTime, SeatId } from '../../shared/game.ts';
import type { JsonObject } from '../../shared/json.ts';
import type { KeySet } from '../../shared/protocol.ts';
import type { RefusalWords } from '../../shared/refusal.ts';

/** `HTMLElement`, written so that a program with no DOM types, such as a server, can still import this file. */
type Element = typeof globalThis extends { HTMLElement: { prototype: infer Html } } ? Html : never;

/** An observable value. A Preact component that reads `value` re-renders on a change; other code calls `subscribe`. */
export interface Live<Value> {
  readonly value: Value;
  /** Calls `listener` now and on every change. Returns a function that unsubscribes. */
  subscribe(listener: (value: Value) => void): () => void;
}

/** An occupied seat, and the member or bot in it. */
export interface Occupant {
  readonly seat: SeatId;
  /** The member's or bot's name, numbered for a second seat. It is user input: never render it as HTML. */
  readonly name: string;
  /** The index of the player's colour and shape (see looks.ts). No two seats have the same. */
  readonly look: number;
  readonly bot: boolean;
  readonly away: boolean;
  /** Whether this page controls the seat. */
  readonly mine: boolean;
  readonly keys?: KeySet;
  /** In a demo or a best moment: the one player to watch. A demo's views are theirs. */
  readonly featured?: boolean;
}

/** What `confirm` asks, in the page's language. */
export interface Question {
  /** Such as "Give this level up?" */
  readonly title: string;
  readonly detail?: string;
  /** The text of the button that agrees, such as "Give up". */
  readonly action: string;
}

/** A game client's handle on one match: its state, and the means to send input. A rematch mounts the client again. */
export interface Table<View, Input, Signal = never> {
  readonly view: Live<View>;
  readonly occupants: Live<readonly Occupant[]>;
  /** `countdown` comes before real-time play starts or resumes. Inputs are accepted in `countdown` and `playing`. */
  readonly stage: Live<'countdown' | 'playing' | 'paused' | 'over'>;
  /** Whether a big screen is showing the match, so that a phone could do without the board. */
  readonly hasBigScreen: Live<boolean>;
  now(): MatchTime;
  /**
   * The match time by which an input that is sent at this `performance.now()` time will have reached the server. Call it on every
   * frame, to draw a player's own piece at that time. It is undefined except while a real-time match runs or counts down, and for the first round trip.
   */
  inputTime?(pageTime: number): MatchTime | undefined;
  /** If the game refuses the input, the page shows why. */
  send(seat: SeatId, input: Input): void;
  /** Broadcasts transient data, such as a cursor. It needs no seat. Signals beyond 20 a second are dropped. */
  signal(signal: Signal): void;
  /** Subscribes to the room's signals, including this page's own. Returns a function that unsubscribes. */
  onSignal(listener: (signal: Signal, from: Sender) => void): () => void;
  /** Asks before something that cannot be undone. Resolves to true if the user agrees. */
  confirm(question: Question): Promise<boolean>;
  /** Set only in a replay. There no seat is `mine`, inputs and signals are ignored, and a view may include secrets. */
  readonly replay?: ReplayClock;
}

/** A replay's clock. The client is mounted again after a seek, so it only ever sees time go forward. */
export interface ReplayClock {
  /** The playback speed, where 1 is real time. */
  speed(): number;
  /** Converts a `performance.now()` time to a clock that runs at the playback speed. Use it for animation. */
  timeAt(pageTime: number): number;
}

export interface Sender extends Pick<Occupant, 'name' | 'look' | 'mine'> {
  readonly member: string;
}

/** A game client's handle on the lobby, for its panel there. */
export interface Desk<Preview> {
  readonly preview: Live<Preview>;
  readonly options: Live<JsonObject>;
  readonly occupants: Live<readonly Occupant[]>;
  readonly isHost: Live<boolean>;
  /** Changes some options and keeps the rest. Host only. It asks first if a built-in value would replace the host's file. */
  configure(options: JsonObject): void;
  /** The same as `Table.confirm`. */
  confirm(question: Question): Promise<boolean>;
}

/** The translated strings that the page needs from a game. */
export interface GameMessages {
  /** A one-line description of the game. */
  readonly blurb: string;
  seat(id: SeatId): string;
  readonly bots: Readonly<Record<string, string>>;
  /** A label for each option, and for those of its values that have names. */
  readonly options: Readonly<Record<string, { label: string; values?: Readonly<Record<string, string>> }>>;
  readonly refusals: RefusalWords;
  /** By kind, for the rules' `feats`. */
  readonly feats?: Readonly<Record<string, FeatWords>>;
}

export interface FeatWords {
  /** The name of the award, such as "Last-second rescue". */
  readonly title: string;
  /** Says what the feat's `value` means, such as "2 s were left". It has no subject, since it stands under a name. */
  detail(value: number): string;
}

export interface Brief {
  /** The player's role, if the seat's name does not give it. */
  readonly role?: string;
  readonly goal: string;
  readonly keys: string;
  readonly touch: string;
}

export interface Fields {
  readonly main: readonly string[];
  readonly more: readonly string[];
  /** Limits the values that are offered for an option. By default all its named values are. */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
}

/** How a finished match ended, for the result card. */
export interface Verdict {
  readonly headline: string;
  readonly detail: string;
  /** How long the game's last animation needs before the card shows. */
  readonly afterMs: number;
  /** Set if nothing was scored, so that the card leaves out the standings. */
  readonly unscored?: boolean;
  /**
   * The host's rematch buttons, primary first, each with the options that it changes. The default is one "Play again".
   */
  readonly rematches?: readonly { readonly label: string; readonly options: JsonObject }[];
}

export interface Cue {
  /** Played in order, in semitones from the A above middle C. A pair slides from one pitch to the other. */
  readonly notes: readonly (number | readonly [from: number, to: number])[];
  /** The duration of each note. */
  readonly ms: number;
  readonly wave?: 'sine' | 'square' | 'sawtooth' | 'triangle';
  /** From 0 to 1. */
  readonly loudness?: number;
  /** How long a phone vibrates. */
  readonly buzzMs?: number;
}

/** A piece that the big screen synthesises, and plays in a loop. */
export interface Music {
  /** The length of a step, in ms. */
  readonly stepMs: number;
  /** How much of a step each second step comes late. */
  readonly swing?: number;
  /** The piece is as long as its longest voice, and the others repeat. */
  readonly voices: readonly Voice[];
}

export interface Voice {
  readonly instrument: 'reed' | 'flute' | 'pluck' | 'bell' | 'bass' | 'pad' | 'drums';
  /** From 0 to 1. */
  readonly loudness: number;
  /**
   * A word for each step: a note such as `F#4` or `Bb2`, a chord such as `C4+E4`, `-` to hold or `.` to rest. Drums have `kick`,
   * `snare` and `hat`. Bar lines, `|`, are ignored.
   */
  readonly notes: string;
}

export type Unmount = () => void;

/** The default export of a game's client module. Only `words.blurb` and `mountMatch` are required. */
export interface GameClient<View = unknown, Input = unknown, Preview = unknown, Signal = never> {
  /**
   * The game's translated strings. Without a translation, a bot or option is shown by its id, a refusal in English, and
   * the seat `player1` as "Player 1" in the page's language.
   */
  readonly words: Pick<GameMessages, 'blurb'> & Partial<GameMessages>;
  /** The URL of the game's style sheet, which may be relative to this module. */
  readonly styles?: string;
  /** The game's `format`, if not 1. A replay of a later one is refused. */
  readonly format?: number;
  /** Whether people who share a keyboard can each hold a seat, with a set of keys. */
  readonly sharesKeyboard?: boolean;
  /** Set if the game, with these options, has its own pause control, so that the page does not show the host a second one. */
  readonly pausesItself?: boolean | ((options: JsonObject) => boolean);
  /** What "Play now" starts: these options, with this bot in the other seats that must be filled. */
  readonly playNow?: { readonly options?: JsonObject; readonly bot?: string };
  /**
   * Which options the lobby's form shows, given their current values: `main` at once, `more` collapsed. The default is
   * all.
   */
  fields?(options: JsonObject): Fields;
  /** The goal and controls of the player in `seat`, for the card before a match. The default is the blurb. */
  brief?(view: View, seat: SeatId, occupants: readonly Occupant[]): Brief;
  /** The goal of the rules being played, for the card of the big screen and of watchers. The default is the blurb. */
  goal?(view: View): string;
  /** Says what the ranking across tables goes by, if that is more than the score. */
  rankedBy?(options: JsonObject): string | undefined;
  /** Returns the sounds to play for a change of view. `mine` are the seats that this page controls. */
  sounds?(before: View, after: View, mine: readonly SeatId[]): readonly Cue[];
  /** Only a big screen asks for it. */
  music?(): Promise<Music>;
  /** For inputs that are sent often: from 1 to 31 bytes, for the rules' `unpackInput`. If it returns nothing, JSON is sent. */
  packInput?(input: Input): Uint8Array | undefined;
  /** Renders the game's panel in the lobby, such as a preview and instructions. The default is the game's picture. */
  mountLobby?(element: Element, desk: Desk<Preview>): Unmount;
  /** Renders the host's controls under an option that takes a file. The default is a button to open one, and one to paste. */
  mountFiles?(element: Element, desk: Desk<Preview>): Unmount;
  /** Renders the match. `element` fills the window below the page's bar. */
  mountMatch(element: Element, table: Table<View, Input, Signal>): Unmount;
  /** The result card's text. By default the card says only that the match is over, above the standings. */
  verdict?(view: View, occupants: readonly Occupant[]): Verdict;
}
