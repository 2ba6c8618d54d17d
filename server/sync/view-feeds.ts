/** Sending a match's views. Connections that see alike share one feed, and so one diff and one encoded frame. */
import type { Roster, SeatId } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { flatten, type Words } from '../../shared/patch/positional.ts';
import type { MemberId } from '../../shared/protocol.ts';
import type { Connection } from './connection.ts';
import { Frame, packRun, packValue } from './frame.ts';
import type { CachedView, ViewCache } from './view-cache.ts';

const NO_SEATS: readonly SeatId[] = [];

/** The feeds of one match. */
export class ViewFeeds {
  #feeds: Feed[] = [];
  #roster: Roster | undefined;
  #seats = new Map<MemberId | null, readonly SeatId[]>();

  /** A connection that is new to its feed, or that takes no patches, gets the whole view. The others get a patch. */
  send(views: ViewCache, connections: Iterable<Connection>): void {
    if (views.roster !== this.#roster) this.#noteSeats(views.roster);
    const feeds: Feed[] = [];
    const needWhole: [Connection, Feed][] = [];
    for (const connection of connections) {
      const view = views.forSeats(this.#seats.get(connection.member) ?? NO_SEATS);
      let feed = feedOf(view, feeds);
      if (!feed) {
        feed = feedOf(view, this.#feeds) ?? new Feed(view, views.tick);
        feed.advance(view, views.tick);
        feeds.push(feed);
      }
      if (connection.feed !== feed || (feed.patch && !connection.wants.patches)) needWhole.push([connection, feed]);
      else if (feed.patch) connection.send(feed.patch);
      connection.feed = feed;
    }
    for (const [connection, feed] of needWhole) connection.send(feed.whole());
    this.#feeds = feeds;
  }

  /** Seats come from the game's roster and not from the room, so nobody sees a seat's secrets before the game has seated them. */
  #noteSeats(roster: Roster): void {
    this.#roster = roster;
    this.#seats = new Map();
    for (const { seat, holder } of roster) {
      if (holder) this.#seats.set(holder, [...(this.#seats.get(holder) ?? []), seat]);
    }
  }
}

function feedOf({ key }: CachedView, feeds: readonly Feed[]): Feed | undefined {
  for (const feed of feeds) if (feed.key === key) return feed;
  return undefined;
}

/** One sequence of views, as frames. */
class Feed {
  readonly key: string;
  /** The patch that the latest `advance` made, if there was a change or a tick. */
  patch: Frame | undefined;
  #view: Json;
  #tick: number;
  #whole: Frame | undefined;
  readonly #words: Words = [];

  constructor({ key, view }: CachedView, tick: number) {
    this.key = key;
    this.#view = view;
    this.#tick = tick;
  }

  advance(next: CachedView, tick: number): void {
    const before = this.#view;
    const ticks = tick - this.#tick;
    // A tick that changes nothing is still sent, as an empty patch.
    const patch = next.patchFrom(before) ?? (ticks > 0 ? {} : undefined);
    this.patch = undefined;
    this.#view = next.view;
    if (patch === undefined) return;
    this.#tick = tick;
    this.#whole = undefined;
    this.patch = new Frame({ type: 'patch', tick, patch }, () => packRun(flatten(before, patch, ticks, this.#words)));
  }

  /** Send this after the latest patch, because encoding that patch may add to the table of words. */
  whole(): Frame {
    const message = { type: 'view', tick: this.#tick, view: this.#view } as const;
    this.#whole ??= new Frame(message, () => packValue({ ...message, words: this.#words }));
    return this.#whole;
  }
}
