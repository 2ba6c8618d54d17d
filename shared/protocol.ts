/** What the server sends. What clients send is in client-messages.ts, whose schemas the browser need not load. */
import type { MatchTime, SeatId, Standing, Titles } from './game.ts';
import type { MemberId } from './ids.ts';
import type { Json, JsonObject } from './json.ts';
import type {
  Format,
  RankingMessage,
  Recap,
  ResultsMessage,
  RoundInfo,
  ScheduleInfo,
  TableId,
  TableInfo,
  TeamsInfo,
} from './party-protocol.ts';
import type { Patch } from './patch/patch.ts';
import type { Details } from './refusal.ts';

export const PROTOCOL = 1;
export const BINARY_SUBPROTOCOL = 'lantern.binary.1';

export const ROLES = ['player', 'program', 'spectator', 'display'] as const;
export type Role = (typeof ROLES)[number];

/** The keys that drive a seat when several people share one keyboard. */
export const KEY_SETS = ['arrows', 'wasd', 'ijkl'] as const;
export type KeySet = (typeof KEY_SETS)[number];

/** How many looks (a colour with a shape) there are for members. */
export const LOOKS = 12;

/** WebSocket close codes. A client should not reconnect by itself after `refused`, `replaced` or `left`. */
export const CLOSE = { left: 1000, goingAway: 1001, flooding: 1008, tryLater: 1013, refused: 4000, replaced: 4001 };

export type { MemberId };

export type Phase = 'lobby' | 'playing' | 'paused' | 'over';

/** `restart` is the wait for players after the server was down, and `storage` the wait for a database that has failed. */
export type PausedBy = 'host' | 'absence' | 'card' | 'restart' | 'storage';

export interface MemberInfo {
  readonly id: MemberId;
  readonly name: string;
  /** From 0 to `LOOKS - 1`. */
  readonly colour: number;
  readonly role: Role;
  readonly away: boolean;
  readonly muted: boolean;
  /** An index into the room's `teams`. */
  readonly team?: number;
  /** In a room with tables: they are not dealt in. */
  readonly sittingOut?: true;
}

/** Someone who has left or been removed, and who has points, a place in the standings, or may be let back in. */
export interface DepartedInfo extends Pick<MemberInfo, 'id' | 'name' | 'colour'> {
  readonly removed: boolean;
}

export interface SeatInfo {
  readonly id: SeatId;
  readonly member: MemberId | null;
  /** The bot that plays here now: in an empty seat, or for a member who is away. */
  readonly bot: string | null;
  readonly keys?: KeySet;
  /** Whether `sit` would be granted to someone else. */
  readonly open: boolean;
}

export interface ChatLine {
  /** Counts up within a room, so that a client that reconnects can skip the lines that it already has. */
  readonly id: number;
  readonly member: MemberId;
  readonly name: string;
  readonly colour: number;
  readonly text: string;
}

/** What is only needed, and only sent, in the `lobby` phase. */
export interface LobbyInfo {
  readonly preview: Json;
  /** The bots that can play each seat. */
  readonly bots: Readonly<Record<SeatId, readonly string[]>>;
  readonly required: readonly SeatId[];
  /** The options that the game changed to make the host's latest change playable. */
  readonly adjusted?: readonly string[];
  /** How many tables `start` would deal, if that is more than one. */
  readonly tables?: number;
}

/** A standing, with who held the seat when the match ended. */
export interface Placing extends Standing {
  readonly member: MemberId | null;
  /** Beside a `member`, the bot that played part of the match in their place. */
  readonly bot: string | null;
  /** The share, from 0 to under 1, that the member played themselves, if a bot or an earlier holder played the rest. */
  readonly played?: number;
  /** The member gave up `seat` before the end, so another standing may have the same seat. */
  readonly left?: true;
}

export const REACTIONS = ['laugh', 'cheer', 'gasp', 'heart'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What the host can set for the whole room. */
export interface Settings {
  /** Nobody new may join. */
  readonly locked: boolean;
  /** The home page shows the room. */
  readonly listed: boolean;
  /** Games open in the mode for the head count, and people without a seat rotate in. */
  readonly party: boolean;
  /** A card comes before each match. */
  readonly cards: boolean;
  /** Which of the server's links the QR code holds, from 0. */
  readonly link: number;
  /** `start` deals everyone into tables, which all play at once. */
  readonly tables: boolean;
  /** It needs `tables`. */
  readonly format: Format;
  /** A cup's rounds before its final. */
  readonly rounds: number;
  /** An arena's length. */
  readonly minutes: number;
  readonly chat: boolean;
  /** The room gives out names in place of typed ones. */
  readonly friendlyNames: boolean;
  /** Screens leave out the code and the link, and the room is not listed. */
  readonly hideCode: boolean;
  /** The host is given a seat like anyone else. */
  readonly hostPlays: boolean;
  /** The host role never passes on by itself. */
  readonly keepHost: boolean;
}

export type Award = { readonly members: readonly MemberId[] } & (
  | { readonly kind: 'best-at'; readonly game: string }
  | { readonly kind: 'most-wins' | 'most-matches' }
);

export interface NightInfo {
  /** Best first. */
  readonly scores: readonly { readonly member: MemberId; readonly points: number }[];
  /** Only while the podium is shown. */
  readonly awards?: readonly Award[];
}

export interface RoomMessage {
  readonly type: 'room';
  readonly code: string;
  readonly host: MemberId | null;
  readonly phase: Phase;
  readonly members: readonly MemberInfo[];
  readonly departed?: readonly DepartedInfo[];
  /** While the host is away: who takes over, in `left` ms. */
  readonly succession?: { readonly member: MemberId; readonly left: number };
  /** While the match cannot go on without these members, who are away. In `left` ms they lose their seats. */
  readonly waiting?: { readonly members: readonly MemberId[]; readonly left: number };
  /** In a room with tables. `seats`, `phase`, `match`, `waiting`, `standings`, `replay` and the views are those of `table`. */
  readonly tables?: readonly TableInfo[];
  /** The member's own table, or else the one that they watch, or else the featured one. */
  readonly table?: TableId;
  /** The views of that table leave out what it has found out, or there are none. */
  readonly covered?: true;
  /** Until the players of that table, which has finished, are dealt in again. */
  readonly redeal?: { readonly left: number };
  readonly round?: RoundInfo;
  readonly schedule?: ScheduleInfo;
  readonly teams?: TeamsInfo;
  readonly seats: readonly SeatInfo[];
  readonly game: string;
  readonly options: JsonObject;
  readonly lobby?: LobbyInfo;
  /**
   * `number` counts the room's matches. Match time is `now`, and runs on after `countdown` more ms of `playing`. While a real-time
   * match is not paused, `origin` is the server's clock at match time 0.
   */
  readonly match?: {
    readonly number: number;
    readonly now: MatchTime;
    readonly countdown: number;
    readonly origin?: number;
  };
  readonly pausedBy?: PausedBy;
  readonly standings?: readonly Placing[];
  /** With the standings: time ran out, or the host ended the round, before the game had ended. */
  readonly cutShort?: true;
  /** With the standings: the page `replay/ID` shows the match again. */
  readonly replay?: string;
  readonly settings: Settings;
  /** Between matches. */
  readonly night?: NightInfo;
  /** With a result, and at the podium. */
  readonly recap?: Recap;
  /** `left` is the most time that remains, in ms. During a card the phase is `paused`. */
  readonly card?: { readonly left: number; readonly ready: readonly MemberId[] };
  readonly poll?: {
    readonly left: number;
    readonly votes: Readonly<Record<MemberId, string>>;
    /** The games to choose from, if not all. */
    readonly games?: readonly string[];
  };
}

/** Sent in place of `room`, after the first, to a client that asked for `roomPatches`. */
export interface RoomPatchMessage {
  readonly type: 'room-patch';
  /** A patch for each field of `room` that is new or has changed. */
  readonly patch: Readonly<Record<string, Patch>>;
  /** The fields that `room` no longer has. */
  readonly removed?: readonly string[];
}

export interface WelcomeMessage {
  readonly type: 'welcome';
  readonly member: MemberId;
  readonly token: string;
  /** Identifies the build of the browser client that this server ships. A page from another build reloads. */
  readonly build: string;
}

export interface ErrorMessage {
  readonly type: 'error';
  readonly code: string;
  readonly message: string;
  readonly details: Details;
}

export type ViewMessage = { readonly type: 'view'; readonly tick: number; readonly view: Json };
export type PatchMessage = { readonly type: 'patch'; readonly tick: number; readonly patch: Patch };

export type SignalMessage = { readonly type: 'signal'; readonly member: MemberId; readonly signal: Json };

export type ReactionMessage = { readonly type: 'reaction'; readonly member: MemberId; readonly reaction: Reaction };

/** How a member steers their figure on the big screen's lobby. `x` and `y` are from -1 to 1, rightwards and downwards. */
export interface Walk {
  readonly x: number;
  readonly y: number;
  readonly jump?: boolean;
}

export type WalkMessage = { readonly type: 'walk'; readonly member: MemberId } & Walk;

/** The answer to a client's `clock`: its own `sent`, and the server's clock when that was read. Both are in ms. */
export interface ClockMessage {
  readonly type: 'clock';
  readonly sent: number;
  readonly now: number;
}

/** Whether a seat has something to do in the latest view. */
export interface Turn {
  /** The game waits for this seat or for any input, or it runs in real time. */
  readonly open: boolean;
  readonly realTime: boolean;
  /** How long a built-in bot would take over this turn, in ms. */
  readonly pause: number;
}

/** The answer to a client's `turn`. */
export type TurnMessage = { readonly type: 'turn'; readonly seat: SeatId } & Turn;

export type ServerMessage =
  | WelcomeMessage
  | RoomMessage
  | ViewMessage
  | PatchMessage
  | ErrorMessage
  | ({ readonly type: 'chat' } & ChatLine)
  | SignalMessage
  /** Only for big screens. */
  | WalkMessage
  | RankingMessage
  | ResultsMessage
  | ReactionMessage
  /** Round trips in ms, for the members who are connected. */
  | { readonly type: 'lag'; readonly members: Readonly<Record<MemberId, number>> }
  | ClockMessage
  | TurnMessage
  | { readonly type: 'heartbeat' }
  /** Only for a client that asked for `pings`. It answers with `pong`. */
  | { readonly type: 'ping' };

/** What travels on the socket. `Receiver` turns each room patch into a whole `room`, so clients handle a `ServerMessage`. */
export type WireMessage = ServerMessage | RoomPatchMessage;

/** The answer to `GET api/server`. */
export interface ServerInfo {
  /** The base URL that other devices should use. */
  readonly link: string;
  /** That one, and the other addresses of the machine. */
  readonly links: readonly string[];
  /** The server's `--invite-url`. Whoever may have come through it finds no other in `link` and `links`. */
  readonly invite?: string;
  /** With `invite`: where a page at `localhost` gets the `links` that it was not told. */
  readonly ownLinks?: string;
  /** Whether making a room takes a password. */
  readonly password: boolean;
  readonly games: readonly {
    readonly id: string;
    readonly titles: Titles;
    readonly client: string;
    readonly picture: string;
    readonly options: JsonObject;
  }[];
}

/** One of the answers to `GET api/rooms/CODE/shelf`: a file in the folder of `--shelf`. */
export interface FolderFile {
  readonly id: string;
  /** With its extension, and without its subfolder. */
  readonly name: string;
  readonly kind: 'words' | 'maze' | 'map';
  readonly bytes: number;
}

/** One of the answers to `GET api/rooms`. */
export interface ListedRoom {
  readonly code: string;
  readonly host: string;
  readonly game: string;
  readonly people: number;
}
