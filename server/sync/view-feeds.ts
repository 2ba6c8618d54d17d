/** Sending a match's views. Connections that see alike share one feed, and so one diff and one encoded frame. */
import type { Roster, SeatId } from '../../shared/game.ts';
import type { MemberId } from '../../shared/protocol.ts';
import type { Connection } from './connection.ts';
import { Feed } from './feed.ts';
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
      const view = connection.covered
        ? views.covered()
        : views.forSeats(this.#seats.get(connection.member) ?? NO_SEATS);
      if (!view) continue;
      // A client's tick never goes down.
      const offset = connection.feed?.offset ?? Math.max(0, connection.tick - views.tick);
      const leastTick = connection.covered ? connection.tick : 0;
      let feed = feedOf(view, offset, leastTick, feeds);
      if (!feed) {
        feed = feedOf(view, offset, leastTick, this.#feeds) ?? new Feed(view, views.tick, offset);
        feed.advance(view, views.tick);
        feeds.push(feed);
      }
      if (connection.feed !== feed || (feed.patch && !connection.wants.patches)) needWhole.push([connection, feed]);
      else if (feed.patch) connection.send(feed.patch);
      connection.feed = feed;
      connection.tick = feed.tick;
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

function feedOf({ key }: CachedView, offset: number, leastTick: number, feeds: readonly Feed[]): Feed | undefined {
  for (const feed of feeds) if (feed.key === key && feed.offset === offset && feed.tick >= leastTick) return feed;
  return undefined;
}
