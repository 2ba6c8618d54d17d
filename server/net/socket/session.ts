import type { WebSocket } from 'ws';
import { type Hello, isSignal } from '../../../shared/client-messages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { CLOSE } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import type { RoomClients } from '../../rooms/clients.ts';
import { Account, type CostMeter } from '../../rooms/cost-meter.ts';
import type { InboxMessage } from '../../rooms/inbox.ts';
import type { LiveRoom } from '../../rooms/live-room.ts';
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
/** A frame up to this size costs next to nothing to read, even for a socket that is in debt. */
const SHORT_BYTES = 256;
/** How long the messages of a closed socket may still wait for their turn. */
const LINGER_MS = 1000;

/** One socket, from its `hello` to its close. It passes on only messages that are valid, within the rate limits and paid for. */
export class SocketSession implements Transport {
  readonly #writer: SocketWriter;
  readonly #socket: WebSocket;
  readonly #room: RoomClients;
  readonly #costs: CostMeter;
  readonly #account: Account;
  /** Pays for telling the room that the socket is behind or closed, which must not wait for its messages. */
  readonly #presenceAccount: Account;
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
  #submit: ((command: InboxMessage) => boolean) | undefined;
  /** A browser answers WebSocket pings even for a frozen page, so a page asks for pings that its own script must answer. */
  #wantsPings = false;
  #waitedMs = 0;
  #pingedAt = 0;
  /** The frames that wait for the cost meter. */
  readonly #waiting: { readonly data: Buffer; readonly isBinary: boolean }[] = [];

  constructor(writer: SocketWriter, { clients, costs }: LiveRoom, clock: Clock) {
    const { socket } = writer;
    this.#writer = writer;
    this.#socket = socket;
    this.#room = clients;
    this.#costs = costs;
    this.#account = new Account(clock.now());
    this.#presenceAccount = new Account(clock.now());
    this.#clock = clock;
    socket.on('message', (data: Buffer, isBinary) => this.#onFrame(data, isBinary));
    socket.on('ping', (data) => {
      if (this.#charge(data)) socket.pong(data);
    });
    socket.on('pong', (data) => {
      if (this.#heartbeat.awaitingPong && !this.#wantsPings) this.#ponged();
      else this.#charge(data);
    });
    // ws has already begun to close the socket, with a code that names the fault.
    socket.on('error', () => this.#disconnect());
    socket.on('close', () => {
      this.#disconnect();
      if (this.#waiting.length > 0) clock.at(clock.now() + LINGER_MS, () => this.#waiting.splice(0));
    });
  }

  /** Called every `HEARTBEAT_INTERVAL_MS`. */
  tick(): void {
    if (this.#connection) {
      this.#heartbeat.tick();
      if (this.#socket.bufferedAmount > LIMITS.unsentBytes) this.#socket.terminate();
      return;
    }
    if (this.#waiting.length > 0) {
      // Its `hello` may be among those that wait, and a client gives up on a silent socket.
      this.send(HEARTBEAT);
      return;
    }
    if (this.#waitedMs === LIMITS.helloMs) {
      this.#closeWithError(CLOSE.tryLater, refuse('hello-late', { limit: LIMITS.helloMs / 1000 }));
    }
    this.#waitedMs += HEARTBEAT_INTERVAL_MS;
  }

  send(frame: Frame): void {
    this.#heartbeat.sent();
    this.#costs.sent(this.#writer.send(frame));
  }

  close(code: number): void {
    this.#writer.close(code);
  }

  #setBehind(behind: boolean): void {
    const connection = this.#connection;
    if (connection) this.#costs.run(this.#presenceAccount, () => this.#room.setBehind(connection, behind));
  }

  #onPong(): void {
    if (this.#heartbeat.awaitingPong) this.#ponged();
  }

  #ponged(): void {
    if (this.#connection) this.#connection.lagMs = this.#clock.now() - this.#pingedAt;
    this.#heartbeat.ponged();
  }

  /** Charges a frame to the rate limit, and returns whether to handle it. */
  #charge({ length }: Buffer, now = this.#clock.now()): boolean {
    // Frames can still arrive after a close.
    if (this.#socket.readyState !== this.#socket.OPEN) return false;
    this.#writer.received(length);
    const allowed = this.#messages.spend(now, countOf(length));
    if (!allowed) this.#refuseExcess(countOf(length));
    return allowed;
  }

  #refuseExcess(count: number): void {
    if (this.#excess.spend(this.#clock.now(), count)) {
      this.#refuse(TOO_FAST);
    } else {
      this.#closeWithError(CLOSE.flooding, TOO_FAST);
      // Stop reading: the client's close frame is queued behind the rest of its flood.
      this.#socket.pause();
    }
  }

  #onFrame(data: Buffer, isBinary: boolean): void {
    const now = this.#clock.now();
    if (!this.#charge(data, now)) return;
    this.#heartbeat.received();
    if (!this.#costs.runIfIdle(this.#account, now, () => this.#receive(data, isBinary))) this.#enqueue(data, isBinary);
  }

  /** Queues a message with the cost meter, which runs it when the socket and the room can afford it. */
  #enqueue(data: Buffer, isBinary: boolean): void {
    if (this.#costs.mustWait(this.#account)) {
      const read = data.length <= SHORT_BYTES ? readMessage(data, isBinary) : undefined;
      const short = read instanceof Refusal ? undefined : read;
      // A client that waits is not away.
      if (short?.type === 'pong') return void this.#onPong();
      // A cursor or a reaction would be stale by its turn.
      if (this.#waiting.length > 0 && short && isSignal(short)) return;
      const count = countOf(data.length);
      const total = this.#waiting.reduce((sum, frame) => sum + countOf(frame.data.length), count);
      if (total > LIMITS.waitingMessages) return void this.#refuseExcess(count);
    }
    this.#waiting.push({ data, isBinary });
    this.#costs.run(this.#account, this.#receiveNext);
  }

  readonly #receiveNext = (): void => {
    const frame = this.#waiting.shift();
    if (frame) this.#receive(frame.data, frame.isBinary);
  };

  #receive(data: Buffer, isBinary: boolean): void {
    const message = readMessage(data, isBinary);
    if (message instanceof Refusal) {
      this.#refuse(message);
    } else if (message.type === 'hello') {
      this.#onHello(message);
    } else if (!this.#connection) {
      this.#refuse(refuse('hello-first'));
    } else if (message.type === 'pong') {
      this.#onPong();
    } else if (message.type === 'clock') {
      this.#connection.send(new Frame({ type: 'clock', sent: message.sent, now: this.#clock.now() }));
    } else if (message.type === 'visibility') {
      this.#room.setHidden(this.#connection, message.hidden);
    } else if (message.type === 'lag' || message.type === 'results') {
      this.#room.answer(this.#connection, message.type);
    } else if (!isSignal(message)) {
      // Later frames stay unread behind one that the inbox holds, so that they do not fill the room's queue.
      this.#account.paused = this.#submit?.(message) ?? false;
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
      this.#submit = this.#room.join(this.#connection, hello, (task) => this.#costs.resumeWith(this.#account, task));
      // The socket may have closed while the message waited.
      if (this.#socket.readyState !== this.#socket.OPEN) this.#disconnect();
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
    const connection = this.#connection;
    if (!connection) return;
    connection.closed = true;
    this.#costs.run(this.#presenceAccount, () => this.#room.disconnect(connection));
  }
}

/** How many messages a frame of this size counts as. */
function countOf(bytes: number): number {
  return 1 + Math.floor(bytes / LIMITS.bytesPerMessage);
}
