import { diffRoom } from '../../shared/patch/room-patch.ts';
import { CLOSE, type MemberId, type RoomMessage } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { Alarm, type Clock, type Time } from '../clock.ts';
import type { Connection } from './connection.ts';
import { errorFrame, Frame } from './frame.ts';

/** After a room patch, further changes are gathered into one patch for this long. */
export const GATHER_MS = 40;
/** With more connections than this, changes are gathered for the clients that take whole rooms too. */
const CROWD = 64;

/** The `room` message for a member. Members who are shown the same table get the same object. */
export type RoomMessages = (member: MemberId | null) => RoomMessage;

/** A room's connections, at most one for each member, and the sending of the room's state to them. */
export class Broadcaster {
  readonly #connections = new Map<MemberId, Connection>();
  readonly #clock: Clock;
  readonly #describeRoom: () => RoomMessages;
  readonly #patchAlarm: Alarm;
  /** When the latest patch was sent to everyone. */
  #patchedAt: Time = 0;
  #patchDue = false;

  constructor(clock: Clock, describeRoom: () => RoomMessages) {
    this.#clock = clock;
    this.#describeRoom = describeRoom;
    this.#patchAlarm = new Alarm({ clock }, () => this.sendGathered());
  }

  get connections(): Iterable<Connection> {
    return this.#connections.values();
  }

  of(member: MemberId): Connection | undefined {
    return this.#connections.get(member);
  }

  /** Closes any older connection of the same member. */
  add(member: MemberId, connection: Connection): void {
    this.of(member)?.close(CLOSE.replaced, refuse('replaced'));
    this.#connections.set(member, connection);
  }

  remove(connection: Connection): void {
    const { member } = connection;
    if (member && this.of(member) === connection) this.#connections.delete(member);
  }

  closeAll(code: number): void {
    this.sendGathered();
    for (const connection of [...this.connections]) connection.close(code);
  }

  /** Sends one member's signal to some of the others. If the member's arrival is still being gathered, that goes first. */
  relay(frame: Frame, from: Connection, to: Iterable<Connection>): void {
    const others = [...to].filter((connection) => connection !== from);
    const isUninformed = ({ stale, room }: Connection): boolean =>
      stale && !room?.members.some(({ id }) => id === from.member);
    if (this.#patchDue) this.#sendRoom(others.filter(isUninformed));
    for (const connection of others) connection.send(frame);
  }

  /** Any gathered change goes first, so that a client gets the answers to its messages in order. */
  refuse(connection: Connection, refusal: Refusal): void {
    this.sendGathered();
    connection.send(errorFrame(refusal));
  }

  /** Sends the whole room to a connection that is new or was behind. It also needs a whole view, from the match. */
  resync(connection: Connection): void {
    const room = this.#describeRoom()(connection.member);
    connection.feed = null;
    connection.room = connection.wants.roomPatches ? room : null;
    connection.send(new Frame(room));
  }

  /** Tells the `urgent` connections now, as well as those that take no room patches, and the others within `GATHER_MS`. */
  roomChanged(urgent: Iterable<Connection> = []): void {
    const all = [...this.connections];
    for (const connection of all) connection.stale = true;
    this.#sendRoom([...urgent, ...all.filter(({ wants }) => !wants.roomPatches && all.length <= CROWD)]);
    this.#patchDue = all.some(({ stale }) => stale);
    if (this.#clock.now() >= this.#patchedAt + GATHER_MS) this.sendGathered();
    else if (this.#patchDue) this.#patchAlarm.set(this.#patchedAt + GATHER_MS);
  }

  /** Sends the room now to these connections, for a change that concerns nobody else. */
  refresh(connections: readonly Connection[]): void {
    for (const connection of connections) connection.stale = true;
    this.#sendRoom(connections);
  }

  sendGathered(): void {
    if (!this.#patchDue) return;
    this.#patchDue = false;
    this.#patchedAt = this.#clock.now();
    this.#patchAlarm.set(Infinity);
    this.#sendRoom(this.connections);
  }

  /** Connections that go from the same room to the same room share one frame. */
  #sendRoom(connections: Iterable<Connection>): void {
    let describe: RoomMessages | undefined;
    const frames = new Map<RoomMessage, Map<RoomMessage | null, Frame>>();
    for (const connection of connections) {
      if (!connection.stale) continue;
      describe ??= this.#describeRoom();
      const [before, room] = [connection.room, describe(connection.member)];
      const toRoom = frames.get(room) ?? new Map<RoomMessage | null, Frame>();
      const frame = toRoom.get(before) ?? new Frame(before ? diffRoom(before, room) : room);
      frames.set(room, toRoom.set(before, frame));
      connection.stale = false;
      connection.room &&= room;
      connection.send(frame);
    }
  }
}
