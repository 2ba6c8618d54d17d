/**
 * The server's interface to profiles, shelves and seasons. A `device` is the hash of a device's secret, and a `now` is a date.
 * A `Refusal` cannot pass between threads, so a method that is refused returns a `Denial`.
 */
import type { Profile, ProfileSettings, Season, ShelfFile, ShelfItem } from '../../../shared/profile.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import type { PastMatch } from '../../../shared/replay/replay.ts';

export interface Denial {
  readonly refusal: Pick<Refusal, 'code' | 'details' | 'message'>;
}

/** What one person earned in a round. */
export interface Earner {
  readonly member: string;
  readonly device: string | null;
  readonly name: string;
  readonly typedName: string | null;
  readonly look: number;
  readonly points: number;
  readonly wins: number;
  readonly matches: number;
}

/** What a room adds to its members' profiles and its host's season. Storing one twice changes nothing. */
export type ProfileEntry = { readonly at: number } & (
  | { readonly type: 'joined'; readonly device: string }
  | {
      readonly type: 'removed';
      /** False if the host has let them back in. */
      readonly isRemoved: boolean;
      readonly device: string | null;
      readonly night: string;
      readonly member: string;
    }
  | { readonly type: 'solved'; readonly device: string; readonly game: string; readonly level: string }
  | {
      readonly type: 'scored';
      readonly device: string;
      /** As in a `ScoreEntry`. */
      readonly board: string;
      readonly score: number;
      readonly match: string;
    }
  | { readonly type: 'made'; readonly devices: readonly string[]; readonly file: ShelfFile }
  | { readonly type: 'played'; readonly night: string; readonly match: string }
  | {
      readonly type: 'round';
      readonly night: string;
      /** The host's device. The night goes to the season of whoever is host at its first round. */
      readonly host: string | null;
      readonly number: number;
      readonly game: string;
      readonly earners: readonly Earner[];
    }
);

export type EntryOf<Type extends ProfileEntry['type']> = Extract<ProfileEntry, { type: Type }>;

export interface ProfileSummary {
  readonly id: string;
  readonly name: string;
  readonly usedAt: number;
  readonly files: number;
  readonly seasons: number;
}

export interface Profiles {
  /** Returns whether it has made a new profile. */
  save(device: string, settings: ProfileSettings, now: number, mayCreate: boolean): Promise<boolean | Denial>;
  read(device: string): Promise<Profile | Denial>;
  solvedBy(device: string): Promise<Profile['solved']>;
  /** Removes its shelf and seasons too, and its name from other hosts' seasons. */
  remove(device: string): Promise<void>;
  /** The most recently used first. */
  list(): Promise<ProfileSummary[]>;
  /** `code` is a hash. It replaces the profile's earlier one. */
  offerMove(of: { device: string } | { id: string }, code: string, now: number): Promise<undefined | Denial>;
  /** Gives the code's profile to this device, and joins to it the one that the device had. */
  move(device: string, code: string, now: number): Promise<Profile | Denial>;
  /** Removes what is past the limits. */
  prune(now: number): Promise<void>;
}

export interface Shelves {
  /** If the shelf has the same text already, that item is returned. */
  add(device: string, file: ShelfFile, now: number): Promise<ShelfItem | Denial>;
  read(device: string, id: string): Promise<string | Denial>;
  change(
    device: string,
    id: string,
    change: { name?: string; text?: string },
    now: number,
  ): Promise<ShelfItem | Denial>;
  remove(device: string, id: string): Promise<undefined | Denial>;
}

export interface Seasons {
  /** Anyone who knows its id may read a season. */
  read(id: string, device: string | null): Promise<Season | Denial>;
  /** Those whose replays are still kept, latest first. */
  matches(id: string, night: string): Promise<PastMatch[]>;
  begin(device: string, name: string, now: number): Promise<{ id: string } | Denial>;
  change(
    device: string,
    id: string,
    change: { name?: string; current?: true },
    now: number,
  ): Promise<undefined | Denial>;
  remove(device: string, id: string): Promise<undefined | Denial>;
  moveNight(device: string, id: string, night: string, to: string): Promise<undefined | Denial>;
  removeNight(device: string, id: string, night: string): Promise<undefined | Denial>;
  /** Counts two players as one: the one who came most recently, whose device will come again. */
  merge(device: string, id: string, players: readonly [string, string]): Promise<undefined | Denial>;
  removePlayer(device: string, id: string, player: string): Promise<undefined | Denial>;
}
