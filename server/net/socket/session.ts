import type { WebSocket } from 'ws';
import type { Hello } from '../../../shared/client-messages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { CLOSE } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import type { LiveRoom } from '../../rooms/live-room.ts';
import { tidyName } from '../../rooms/state/names.ts';
import { Connection, type Transport } from '../../sync/connection.ts';
import { errorFrame, Frame } from '../../sync/frame.ts';
import { TokenBucket } from '../../token-bucket.ts';
import { BEAT_MS, Heartbeat, type Patient } from './heartbeat.ts';
import { readMessage } from './read-message.ts';
import type { SocketWriter } from './socket-writer.ts';

const HEARTBEAT = new Frame({ type: 'heartbeat' });
const TOO_FAST = refuse('too-fast', { limit: LIMITS.messagesPerSecond });

/** One socket, from its `hello` to its close. What reaches the room from here is well formed and within the limits. */
export class Session implements Transport, Patient {
  readonly #line: SocketWriter;
  readonly #socket: WebSocket;
  readonly #room: LiveRoom;
  readonly #clock: Clock;
  readonly #pulse = new Heartbeat(this);
  readonly #messages = new TokenBucket(LIMITS.messageBurst, LIMITS.messagesPerSecond);
  /** Messages over the limit are refused. A client that goes on regardless is closed. */
  readonly #excess = new TokenBucket(LIMITS.messageBurst, 1);
  readonly #signals = new TokenBucket(LIMITS.signalsPerSecond, LIMITS.signalsPerSecond);
  #connection: Connection | undefined;
  #waitedMs = 0;
  #pingedAt = 0;

  constructor(line: SocketWriter, room: LiveRoom, clock: Clock) {
    const { socket } = line;
    this.#line = line;
    this.#socket = socket;
    this.#room = room;
    this.#clock = clock;
    socket.on('message', (data: Buffer, isBinary) => {
      if (this.#charge(data)) this.#receive(data, isBinary);
    });
    socket.on('ping', (data) => {
      if (this.#charge(data)) socket.pong(data);
    });
    socket.on('pong', (data) => {
      if (this.#pulse.awaitingPong) this.#ponged();
      else this.#charge(data);
    });
    // ws has already begun to close the socket, with a code that names the fault.
    socket.on('error', () => this.#disconnect());
    socket.on('close', () => this.#disconnect());
  }

  beat(): void {
    if (this.#connection) {
      this.#pulse.beat();
      if (this.#socket.bufferedAmount > LIMITS.unsentBytes) this.terminate();
      return;
    }
    if (this.#waitedMs === LIMITS.helloMs) {
      this.#dismiss(CLOSE.tryLater, refuse('hello-late', { limit: LIMITS.helloMs / 1000 }));
    }
    this.#waitedMs += BEAT_MS;
  }

  send(frame: Frame): void {
    this.#pulse.sent();
    this.#line.send(frame);
  }

  close(code: number): void {
    this.#line.close(code);
  }

  ping(): void {
    this.#pingedAt = this.#clock.now();
    this.#socket.ping();
  }

  heartbeat(): void {
    // Even to a client that is behind, or a proxy would take the silence for a dead server.
    this.send(HEARTBEAT);
  }

  setBehind(behind: boolean): void {
    if (this.#connection) this.#room.setBehind(this.#connection, behind);
  }

  terminate(): void {
    this.#socket.terminate();
  }

  #ponged(): void {
    if (this.#connection) this.#connection.lagMs = this.#clock.now() - this.#pingedAt;
    this.#pulse.ponged();
  }

  /** Counts a frame against the allowance, and says whether to act on it. */
  #charge({ length }: Buffer): boolean {
    // Frames can still arrive after a close.
    if (this.#socket.readyState !== this.#socket.OPEN) return false;
    this.#line.received(length);
    const now = this.#clock.now();
    const cost = 1 + Math.floor(length / LIMITS.bytesPerMessage);
    if (this.#messages.spend(now, cost)) return true;
    if (this.#excess.spend(now, cost)) {
      this.#refuse(TOO_FAST);
    } else {
      this.#dismiss(CLOSE.flooding, TOO_FAST);
      // Its answer to the close is behind all the rest of the flood, which is not worth reading.
      this.#socket.pause();
    }
    return false;
  }

  #receive(data: Buffer, isBinary: boolean): void {
    this.#pulse.heard();
    const message = readMessage(data, isBinary);
    if (message instanceof Refusal) {
      this.#refuse(message);
    } else if (message.type === 'hello') {
      this.#greet(message);
    } else if (!this.#connection) {
      this.#refuse(refuse('hello-first'));
    } else if (message.type === 'lag') {
      this.#room.tellLag(this.#connection);
    } else if (message.type !== 'signal' && message.type !== 'react') {
      this.#room.command(this.#connection, message);
    } else if (this.#signals.spend(this.#clock.now())) {
      this.#room.signal(this.#connection, message);
    }
  }

  #greet(hello: Hello): void {
    // A name is checked here as well as in the room, so that the socket stays open for a better one.
    const name = this.#connection ? refuse('hello-twice') : tidyName(hello.name);
    if (name instanceof Refusal) {
      this.#refuse(name);
    } else {
      this.#connection = new Connection(this, hello.patches);
      this.#room.join(this.#connection, hello);
    }
  }

  #refuse(why: Refusal): void {
    (this.#connection ?? this).send(errorFrame(why));
  }

  #dismiss(code: number, why: Refusal): void {
    this.send(errorFrame(why));
    this.close(code);
    this.#disconnect();
  }

  #disconnect(): void {
    if (this.#connection) this.#room.disconnect(this.#connection);
  }
}
