import { CLOSE, type MemberId } from '../../shared/protocol.ts';
import { refuse } from '../../shared/refusals.ts';
import { type Context, memberOf, type Room } from '../rooms/state/room.ts';
import { roomMessage, roomMessageChanged } from '../rooms/state/room-message.ts';
import { seatsOf } from '../rooms/state/seats.ts';
import type { Connection } from './connection.ts';
import { Feed } from './feed.ts';
import { Frame } from './frame.ts';
import type { Scene, Shot } from './view-cache.ts';

/** A room's connections, one for each member at most, and the telling of news to them. */
export class Broadcaster {
  readonly #connections = new Map<MemberId, Connection>();
  /** One for each way of seeing the match that somebody has. */
  #feeds: Feed[] = [];

  /** Who counts as present. A program may fall behind just by thinking, so only its socket's end makes it away. */
  here(room: Room): MemberId[] {
    return [...this.#connections]
      .filter(([id, { behind, closed }]) => !closed && (!behind || memberOf(room, id)?.role === 'program'))
      .map(([id]) => id);
  }

  /** The newer connection of a member wins. */
  admit(member: MemberId, connection: Connection): void {
    this.#connections.get(member)?.close(CLOSE.replaced, refuse('replaced'));
    this.#connections.set(member, connection);
    connection.member = member;
  }

  drop(connection: Connection): void {
    const { member } = connection;
    if (member && this.#connections.get(member) === connection) this.#connections.delete(member);
  }

  broadcast(frame: Frame, except?: Connection): void {
    for (const connection of this.#connections.values()) if (connection !== except) connection.send(frame);
  }

  lags(): Record<MemberId, number> {
    return Object.fromEntries([...this.#connections].map(([id, { lagMs }]) => [id, lagMs]));
  }

  /** For a member whom the host has removed, who is owed a reason. */
  expel(member: MemberId): void {
    this.#connections.get(member)?.close(CLOSE.refused, refuse('removed'));
  }

  closeAll(code: number): void {
    for (const connection of [...this.#connections.values()]) connection.close(code);
  }

  /** Gives a connection that is new, or was behind, the room as it stands. `show` then sends it a whole view. */
  brief(connection: Connection, room: Room, context: Context): void {
    connection.feed = null;
    connection.seats = seatsOf(room, connection.member ?? '').map((seat) => seat.id);
    connection.send(new Frame(roomMessage(room, context)));
    for (const line of room.chat) connection.send(new Frame({ type: 'chat', ...line }));
  }

  /** Tells what has changed, other than in the view. */
  announce(before: Room, after: Room, context: Context): void {
    const line = after.chat !== before.chat && after.chat.at(-1);
    if (line) this.broadcast(new Frame({ type: 'chat', ...line }));
    if (after.matches !== before.matches || !after.match) this.#feeds = [];
    if (!roomMessageChanged(before, after)) return;
    for (const [id, connection] of this.#connections) {
      connection.seats = seatsOf(after, id).map((seat) => seat.id);
      if (!memberOf(after, id)) connection.close(CLOSE.left);
    }
    this.broadcast(new Frame(roomMessage(after, context)));
  }

  /** Brings every connection's view up to date. Those who see the same share one diff and one frame. */
  show(scene: Scene, tick: number): void {
    const feeds: Feed[] = [];
    const owed: Connection[] = [];
    for (const connection of this.#connections.values()) {
      const shot = scene.seenFrom(connection.seats);
      let feed = feedOf(shot, feeds);
      if (!feed) {
        feed = feedOf(shot, this.#feeds) ?? new Feed(shot, tick);
        feed.advance(shot, tick);
        feeds.push(feed);
      }
      if (connection.feed !== feed || (feed.patch && !connection.patches)) owed.push(connection);
      else if (feed.patch) connection.send(feed.patch);
      connection.feed = feed;
    }
    for (const connection of owed) connection.send((connection.feed as Feed).whole());
    this.#feeds = feeds;
  }
}

function feedOf({ key }: Shot, feeds: readonly Feed[]): Feed | undefined {
  for (const feed of feeds) if (feed.key === key) return feed;
  return undefined;
}
