/** What a server keeps for a device, as its HTTP routes give it. Dates are in ms since 1970. */
import type { JsonObject } from './json.ts';

/** The header in which a request gives its device's secret, the same one as in `hello`. */
export const DEVICE_HEADER = 'lantern-device';

/** The page's settings that go with a profile. The server reads only the name. */
export const PROFILE_SETTINGS = ['name', 'look', 'keys'] as const;
export type ProfileSettings = Readonly<Partial<Record<(typeof PROFILE_SETTINGS)[number], string>>>;

export interface ShelfFile {
  /** Such as `words`, `maze` or `map`. */
  readonly kind: string;
  readonly name: string;
  readonly text: string;
}

export interface ShelfItem extends Omit<ShelfFile, 'text'> {
  readonly id: string;
  readonly bytes: number;
  readonly savedAt: number;
}

export interface PersonalBest {
  readonly game: string;
  /** As in a `ScoreBoard`. */
  readonly board: JsonObject;
  readonly score: number;
  readonly endedAt: number;
  /** `null` once it has been pruned. */
  readonly replay: string | null;
}

export interface SeasonLink {
  readonly id: string;
  /** Empty until its host names it. */
  readonly name: string;
  readonly host: string;
  readonly beganAt: number;
  readonly nights: number;
  /** When its latest night began, if it has one. */
  readonly playedAt: number | null;
  /** `current` is the one of the profile's own in which its next night will count. */
  readonly relation: 'current' | 'own' | 'guest';
}

/** Each list has the latest first. */
export interface Profile {
  readonly settings: ProfileSettings;
  /** The ids of the levels solved, by game. */
  readonly solved: Readonly<Record<string, readonly string[]>>;
  readonly bests: readonly PersonalBest[];
  /** The rooms that it has joined and that are still open. */
  readonly rooms: readonly { readonly code: string; readonly joinedAt: number }[];
  readonly shelf: readonly ShelfItem[];
  readonly seasons: readonly SeasonLink[];
}

/** What one person earned in one round. `attendee` is an index into the night's `people`. */
export type RoundLine = readonly [attendee: number, points: number, wins: number, matches: number];

export interface Attendee {
  /** The same for one person on every night. */
  readonly player: string;
  /** `null` once they have deleted their profile. */
  readonly name: string | null;
  /** What they typed, if the room gave them a friendly name. Only the season's host is sent it. */
  readonly typedName?: string;
  readonly look: number;
}

export interface Night {
  readonly id: string;
  readonly beganAt: number;
  readonly people: readonly Attendee[];
  /** In the order of play. */
  readonly rounds: readonly { readonly game: string; readonly lines: readonly RoundLine[] }[];
}

export interface Season extends Omit<SeasonLink, 'nights'> {
  /** The `player` of the device that asked, if it has a profile. */
  readonly me: string | null;
  /** The earliest first. */
  readonly nights: readonly Night[];
}
