import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { BINARY_SUBPROTOCOL } from '../../../shared/protocol.ts';
import type { Metrics } from '../../metrics/metrics.ts';
import type { Frame } from '../../sync/frame.ts';

/**
 * The sending end of a WebSocket. Messages go straight to its TCP socket as whole frames, where `ws` would frame a patch
 * again for each client and write it in two parts. `ws` does all else, and as it compresses nothing, order is kept.
 */
export class SocketWriter {
  /** All the rooms of a beat play first, and then all their frames go out. Each kind of work then finds its code in the cache. */
  static readonly #outbox: (readonly [SocketWriter, Buffer])[] = [];

  static #flush(): void {
    for (const [line, frame] of SocketWriter.#outbox.splice(0)) {
      if (line.socket.readyState === line.socket.OPEN) line.#tcp.write(frame);
    }
  }

  readonly socket: WebSocket;
  readonly #tcp: Socket;
  readonly #metrics: Metrics;
  readonly #binary: boolean;

  constructor(socket: WebSocket, tcp: Socket, metrics: Metrics) {
    this.socket = socket;
    this.#tcp = tcp;
    this.#metrics = metrics;
    this.#binary = socket.protocol === BINARY_SUBPROTOCOL;
  }

  send(frame: Frame): void {
    const payload = this.#binary ? frame.binary : frame.json;
    if (SocketWriter.#outbox.push([this, framed(payload, this.#binary)]) === 1) process.nextTick(SocketWriter.#flush);
    this.#metrics.bytes.sent += payload.length;
    if (frame.message.type === 'error') this.#metrics.refused(frame.message.code);
  }

  /** After all that has been sent. */
  close(code: number): void {
    SocketWriter.#flush();
    this.socket.close(code);
  }

  received(bytes: number): void {
    this.#metrics.bytes.received += bytes;
  }
}

const FINAL = 0x80;
const TEXT = 1;
const BINARY = 2;
/** Lengths from these on take two more bytes, and eight. */
const [MEDIUM, LONG] = [126, 2 ** 16];

let latest: { readonly payload: Buffer; readonly frame: Buffer } | undefined;

/** Those who share a payload are sent it one after another, so remembering the latest frames it once for all. */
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
