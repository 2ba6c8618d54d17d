import { diffRoom } from '../../shared/patch/room-patch.ts';
import { CLOSE, type MemberId, type RoomMessage } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { Alarm, type Clock, type Time } from '../clock.ts';
import type { Connection } from './connection.ts';
import { errorFrame, Frame } from './frame.ts';

/** After a room patch, further changes are gathered into one patch for this long. */
export const GATHER_MS = 40;

/** A room's connections, at most one for each member, and the sending of the room's state to them. */
export class Broadcaster {
  readonly #connections = new Map<MemberId, Connection>();
  readonly #clock: Clock;
  readonly #describeRoom: () => RoomMessage;
  readonly #patchAlarm: Alarm;
  /** The room as of the latest patch, and when that was sent. */
  #patched: RoomMessage | undefined;
  #patchedAt: Time = 0;
  #patchDue = false;

  constructor(clock: Clock, describeRoom: () => RoomMessage) {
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

  send(frame: Frame): void {
    for (const connection of this.connections) connection.send(frame);
  }

  /** Sends one member's signal to the others. If the member's arrival is still being gathered, that goes first. */
  relay(frame: Frame, from: Connection): void {
    if (this.#patchDue && !this.#patched?.members.some(({ id }) => id === from.member)) this.sendGathered();
    for (const connection of this.connections) if (connection !== from) connection.send(frame);
  }

  /** Any gathered change goes first, so that a client gets the answers to its messages in order. */
  refuse(connection: Connection, refusal: Refusal): void {
    this.sendGathered();
    connection.send(errorFrame(refusal));
  }

  /** Sends the whole room to a connection that is new or was behind. It also needs a whole view, from the match. */
  resync(connection: Connection): void {
    const room = this.#describeRoom();
    connection.feed = null;
    connection.room = connection.wants.roomPatches ? room : null;
    connection.send(new Frame(room));
  }

  /** Sends the whole room now to clients that take no room patches, and a patch to the others within `GATHER_MS`. */
  roomChanged(): void {
    let whole: Frame | undefined;
    for (const connection of this.connections) {
      if (connection.wants.roomPatches) {
        this.#patchDue = true;
      } else {
        whole ??= new Frame(this.#describeRoom());
        connection.send(whole);
      }
    }
    if (this.#clock.now() >= this.#patchedAt + GATHER_MS) this.sendGathered();
    else if (this.#patchDue) this.#patchAlarm.set(this.#patchedAt + GATHER_MS);
  }

  /** Sends the gathered changes now. Connections that have the same room share one patch. */
  sendGathered(): void {
    if (!this.#patchDue) return;
    this.#patchDue = false;
    this.#patchedAt = this.#clock.now();
    this.#patchAlarm.set(Infinity);
    const room = this.#describeRoom();
    this.#patched = room;
    const patches = new Map<RoomMessage, Frame>();
    for (const connection of this.connections) {
      if (!connection.room) continue;
      const patch = patches.get(connection.room) ?? new Frame(diffRoom(connection.room, room));
      patches.set(connection.room, patch);
      connection.room = room;
      connection.send(patch);
    }
  }
}
