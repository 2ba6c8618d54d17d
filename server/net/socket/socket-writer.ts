import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { BINARY_SUBPROTOCOL } from '../../../shared/protocol.ts';
import type { Metrics } from '../../metrics/metrics.ts';
import type { Frame } from '../../sync/frame.ts';
import { writeDirectly } from './direct-write.ts';

const LARGE_BYTES = 16 * 1024;
/** About 2 ms of writing. */
const BYTES_PER_TURN = 256 * 1024;

/**
 * Writes messages to a WebSocket's TCP socket as ready-made frames. `ws.send` would frame a shared patch again for each
 * client, and write it in two parts. `ws` still sends control frames; with compression off it queues nothing, so the
 * two writers cannot interleave. docs/performance.md has the gain.
 */
export class SocketWriter {
  /** Frames wait here until all rooms on the same timer have ticked. Grouping the writes makes better use of CPU caches. */
  static readonly #outbox: (readonly [SocketWriter, Buffer])[] = [];

  static #flush(): void {
    for (const [writer, frame] of SocketWriter.#outbox.splice(0)) {
      if (frame.length < LARGE_BYTES && writer.#backlog.length === 0) writer.#write(frame);
      else if (writer.#backlog.push(frame) === 1 && SocketWriter.#backlogged.push(writer) === 1) {
        setImmediate(SocketWriter.#drain);
      }
    }
  }

  /** Large frames, and whatever follows them on their sockets, go out a few at a time, so that other rooms tick between. */
  static readonly #backlogged: SocketWriter[] = [];

  static #drain(): void {
    const writers = SocketWriter.#backlogged;
    let bytes = 0;
    while (writers.length > 0 && bytes < BYTES_PER_TURN) bytes += (writers.shift() as SocketWriter).#writeBacklog();
    if (writers.length > 0) setImmediate(SocketWriter.#drain);
  }

  readonly socket: WebSocket;
  readonly #tcp: Socket;
  readonly #metrics: Metrics;
  readonly #binary: boolean;
  readonly #backlog: Buffer[] = [];

  constructor(socket: WebSocket, tcp: Socket, metrics: Metrics) {
    this.socket = socket;
    this.#tcp = tcp;
    this.#metrics = metrics;
    this.#binary = socket.protocol === BINARY_SUBPROTOCOL;
  }

  /** Returns the size of the payload. */
  send(frame: Frame): number {
    const payload = this.#binary ? frame.binary : frame.json;
    if (SocketWriter.#outbox.push([this, framed(payload, this.#binary)]) === 1) process.nextTick(SocketWriter.#flush);
    this.#metrics.bytes.sent += payload.length;
    if (frame.message.type === 'error') this.#metrics.refused(frame.message.code);
    return payload.length;
  }

  /** Flushes first, so that the close frame follows every queued message. */
  close(code: number): void {
    SocketWriter.#flush();
    this.#writeBacklog();
    this.socket.close(code);
  }

  received(bytes: number): void {
    this.#metrics.bytes.received += bytes;
  }

  #write(frame: Buffer): void {
    if (this.socket.readyState === this.socket.OPEN) writeDirectly(this.#tcp, frame);
  }

  /** Returns how many bytes that was. */
  #writeBacklog(): number {
    const frames = this.#backlog.splice(0);
    for (const frame of frames) this.#write(frame);
    return frames.reduce((sum, { length }) => sum + length, 0);
  }
}

const FINAL = 0x80;
const TEXT = 1;
const BINARY = 2;
/** The payload lengths from which the header needs 2 and 8 extra bytes (RFC 6455, section 5.2). */
const [MEDIUM, LONG] = [126, 2 ** 16];

let latest: { readonly payload: Buffer; readonly frame: Buffer } | undefined;

/** A broadcast sends one payload to its clients consecutively, so caching the latest frame builds it only once. */
function framed(payload: Buffer, binary: boolean): Buffer {
  if (payload === latest?.payload) return latest.frame;
  const { length } = payload;
  const header = length < MEDIUM ? 2 : length < LONG ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL | (binary ? BINARY : TEXT);
  frame[1] = length < MEDIUM ? length : length < LONG ? MEDIUM : MEDIUM + 1;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.set(payload, header);
  latest = { payload, frame };
  return frame;
}
