import type { ClientMessage } from '../shared/client-messages.ts';
import type { Json } from '../shared/json.ts';
import { BINARY_SUBPROTOCOL, CLOSE, type ServerMessage } from '../shared/protocol.ts';
import { Receiver } from '../shared/receiver.ts';

/** Extra time for a new socket's first message, since a proxy takes a few seconds to give up on a frozen node. */
const OPENING_MS = 3000;
const RETRY_MS = [0, 250, 500, 1000];
const FINAL = [CLOSE.left, CLOSE.refused, CLOSE.replaced];
const OPEN = 1;

/** What a browser's WebSocket and that of `ws` have in common. */
interface Socket {
  binaryType: string;
  readonly readyState: number;
  addEventListener(type: 'open', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'error', listener: (event: object) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
  send(frame: string | Uint8Array<ArrayBuffer>): void;
  close(): void;
  /** Only `ws` has it. There, `close` would wait 30 s for a dead peer and keep the process alive. */
  terminate?(): void;
}

export type SocketClass = new (url: string, subprotocol: string) => Socket;

export interface LinkOptions {
  readonly url: string;
  readonly Socket: SocketClass;
  /** The server sends something at least every 2 s, so a socket that is silent for this long is treated as dead. */
  readonly silenceMs: number;
}

export interface Loss {
  /** No new socket will be tried. */
  readonly final: boolean;
  /** The close code, if there was one. */
  readonly code?: number;
  /** The network error. Browsers do not expose it. */
  readonly cause?: string;
}

export interface LinkListener {
  hello(): ClientMessage;
  /** `view` is the view as it stands after this message. */
  message(message: ServerMessage, view: Json): void;
  lost(loss: Loss): void;
}

/** A reconnecting socket to a room. It needs no timer to stay open, so it works in a tab whose timers are slowed. */
export class Link {
  readonly #options: LinkOptions;
  readonly #listener: LinkListener;
  #socket: Socket | undefined;
  /** The previous socket stays open until the server closes it for the new one, so the member is never marked away. */
  #replaced: Socket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #receivedAt = 0;
  #failures = 0;

  constructor(options: LinkOptions, listener: LinkListener) {
    this.#options = options;
    this.#listener = listener;
  }

  open(): void {
    this.#replaced = this.#release();
    const socket = new this.#options.Socket(this.#options.url, BINARY_SUBPROTOCOL);
    const receiver = new Receiver();
    const isCurrent = (): boolean => socket === this.#socket;
    let cause: string | undefined;
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.addEventListener('open', () => isCurrent() && this.send(this.#listener.hello()));
    socket.addEventListener('error', (event) => {
      cause = (event as { message?: string }).message;
    });
    socket.addEventListener('close', ({ code }) => {
      if (isCurrent()) this.#lose({ final: FINAL.includes(code), code, cause });
    });
    socket.addEventListener('message', ({ data }) => {
      if (!isCurrent()) return;
      this.#receivedAt = performance.now();
      let message: ServerMessage;
      try {
        message = receiver.read(new Uint8Array(data as ArrayBuffer));
      } catch {
        return this.#lose({ final: false, cause: 'what it sent is not a Lantern message' });
      }
      if (message.type === 'welcome') this.#failures = 0;
      this.#listener.message(message, receiver.view);
    });
    this.#receivedAt = performance.now() + OPENING_MS;
    this.#watch();
  }

  /** Returns whether there was an open socket to send it on. */
  send(message: ClientMessage | Uint8Array<ArrayBuffer>): boolean {
    if (this.#socket?.readyState !== OPEN) return false;
    this.#socket.send(message instanceof Uint8Array ? message : JSON.stringify(message));
    return true;
  }

  close(): void {
    this.#release()?.close();
  }

  #release(): Socket | undefined {
    const socket = this.#socket;
    this.#replaced?.close();
    this.#socket = this.#replaced = undefined;
    clearTimeout(this.#timer);
    return socket;
  }

  #watch(): void {
    const { silenceMs } = this.#options;
    const left = this.#receivedAt + silenceMs - performance.now();
    if (left > 0) this.#timer = setTimeout(() => this.#watch(), Math.min(left, silenceMs));
    else this.#lose({ final: false });
  }

  #lose(loss: Loss): void {
    const socket = this.#release();
    if (socket?.terminate) socket.terminate();
    else socket?.close();
    if (!loss.final) {
      this.#timer = setTimeout(() => this.open(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
    }
    this.#listener.lost(loss);
  }
}
