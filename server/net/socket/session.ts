import type { WebSocket } from 'ws';
import type { Command, Hello } from '../../../shared/client-messages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { CLOSE } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import type { RoomClients } from '../../rooms/clients.ts';
import { tidyName } from '../../rooms/state/names.ts';
import { Connection, type Transport } from '../../sync/connection.ts';
import { errorFrame, Frame } from '../../sync/frame.ts';
import { TokenBucket } from '../../token-bucket.ts';
import { HEARTBEAT_INTERVAL_MS, Heartbeat } from './heartbeat.ts';
import { readMessage } from './read-message.ts';
import type { SocketWriter } from './socket-writer.ts';

const HEARTBEAT = new Frame({ type: 'heartbeat' });
const PING = new Frame({ type: 'ping' });
const TOO_FAST = refuse('too-fast', { limit: LIMITS.messagesPerSecond });

/** One socket, from its `hello` to its close. It passes on only messages that are valid and within the rate limits. */
export class SocketSession implements Transport {
  readonly #writer: SocketWriter;
  readonly #socket: WebSocket;
  readonly #room: RoomClients;
  readonly #clock: Clock;
  readonly #heartbeat = new Heartbeat({
    sendPing: () => {
      this.#pingedAt = this.#clock.now();
      if (this.#wantsPings) this.send(PING);
      else this.#socket.ping();
    },
    // Sent even to a client that is behind, because a proxy closes a connection that stays silent.
    sendHeartbeat: () => this.send(HEARTBEAT),
    setBehind: (behind) => this.#setBehind(behind),
    terminate: () => this.#socket.terminate(),
  });
  readonly #messages = new TokenBucket(LIMITS.messageBurst, LIMITS.messagesPerSecond);
  /** Counts the messages refused for being over the limit. When it runs out, the socket is closed. */
  readonly #excess = new TokenBucket(LIMITS.messageBurst, 1);
  readonly #signals = new TokenBucket(LIMITS.signalsPerSecond, LIMITS.signalsPerSecond);
  #connection: Connection | undefined;
  #submit: ((command: Command) => void) | undefined;
  /** A browser answers WebSocket pings even for a frozen page, so a page asks for pings that its own script must answer. */
  #wantsPings = false;
  #waitedMs = 0;
  #pingedAt = 0;

  constructor(writer: SocketWriter, room: RoomClients, clock: Clock) {
    const { socket } = writer;
    this.#writer = writer;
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
      if (this.#heartbeat.awaitingPong && !this.#wantsPings) this.#ponged();
      else this.#charge(data);
    });
    // ws has already begun to close the socket, with a code that names the fault.
    socket.on('error', () => this.#disconnect());
    socket.on('close', () => this.#disconnect());
  }

  /** Called every `HEARTBEAT_INTERVAL_MS`. */
  tick(): void {
    if (this.#connection) {
      this.#heartbeat.tick();
      if (this.#socket.bufferedAmount > LIMITS.unsentBytes) this.#socket.terminate();
      return;
    }
    if (this.#waitedMs === LIMITS.helloMs) {
      this.#closeWithError(CLOSE.tryLater, refuse('hello-late', { limit: LIMITS.helloMs / 1000 }));
    }
    this.#waitedMs += HEARTBEAT_INTERVAL_MS;
  }

  send(frame: Frame): void {
    this.#heartbeat.sent();
    this.#writer.send(frame);
  }

  close(code: number): void {
    this.#writer.close(code);
  }

  #setBehind(behind: boolean): void {
    if (this.#connection) this.#room.setBehind(this.#connection, behind);
  }

  #ponged(): void {
    if (this.#connection) this.#connection.lagMs = this.#clock.now() - this.#pingedAt;
    this.#heartbeat.ponged();
  }

  /** Charges a frame to the rate limit, and returns whether to handle it. */
  #charge({ length }: Buffer): boolean {
    // Frames can still arrive after a close.
    if (this.#socket.readyState !== this.#socket.OPEN) return false;
    this.#writer.received(length);
    const now = this.#clock.now();
    const cost = 1 + Math.floor(length / LIMITS.bytesPerMessage);
    if (this.#messages.spend(now, cost)) return true;
    if (this.#excess.spend(now, cost)) {
      this.#refuse(TOO_FAST);
    } else {
      this.#closeWithError(CLOSE.flooding, TOO_FAST);
      // Stop reading: the client's close frame is queued behind the rest of its flood.
      this.#socket.pause();
    }
    return false;
  }

  #receive(data: Buffer, isBinary: boolean): void {
    this.#heartbeat.received();
    const message = readMessage(data, isBinary);
    if (message instanceof Refusal) {
      this.#refuse(message);
    } else if (message.type === 'hello') {
      this.#onHello(message);
    } else if (!this.#connection) {
      this.#refuse(refuse('hello-first'));
    } else if (message.type === 'pong') {
      if (this.#heartbeat.awaitingPong) this.#ponged();
    } else if (message.type === 'visibility') {
      this.#room.setHidden(this.#connection, message.hidden);
    } else if (message.type === 'lag') {
      this.#room.sendLag(this.#connection);
    } else if (message.type !== 'signal' && message.type !== 'react') {
      this.#submit?.(message);
    } else if (this.#signals.spend(this.#clock.now())) {
      this.#room.signal(this.#connection, message);
    }
  }

  #onHello(hello: Hello): void {
    // A name is checked here as well as in the room, so that the socket stays open for another attempt.
    const name = this.#connection ? refuse('hello-twice') : tidyName(hello.name);
    if (name instanceof Refusal) {
      this.#refuse(name);
    } else {
      this.#wantsPings = hello.pings;
      this.#connection = new Connection(this, hello);
      this.#submit = this.#room.join(this.#connection, hello);
    }
  }

  #refuse(why: Refusal): void {
    (this.#connection ?? this).send(errorFrame(why));
  }

  #closeWithError(code: number, why: Refusal): void {
    this.send(errorFrame(why));
    this.close(code);
    this.#disconnect();
  }

  #disconnect(): void {
    if (this.#connection) this.#room.disconnect(this.#connection);
  }
}
