import type { ClientMessage } from '../shared/client-messages.ts';
import type { Json } from '../shared/json.ts';
import { BINARY_SUBPROTOCOL, CLOSE, type ServerMessage } from '../shared/protocol.ts';
import { Receiver } from '../shared/receiver.ts';

/** A proxy needs a few seconds more to give up on a node that has frozen, and to try another. */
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
  send(text: string): void;
  close(): void;
  /** Only `ws` has it. Its `close` waits half a minute for a dead peer, and keeps the process alive. */
  terminate?(): void;
}

export type SocketClass = new (url: string, subprotocol: string) => Socket;

export interface Route {
  readonly url: string;
  readonly Socket: SocketClass;
  /** The server speaks at least every 2 s, so a socket this quiet is dead, whether or not it ever closes. */
  readonly silenceMs: number;
}

export interface Loss {
  /** No new socket will be tried. */
  readonly final: boolean;
  /** The close code, if there was one. */
  readonly code?: number;
  /** What the network said. Browsers do not tell. */
  readonly cause?: string;
}

export interface LinkListener {
  hello(): ClientMessage;
  /** `view` is the view as it stands after this message. */
  message(message: ServerMessage, view: Json): void;
  lost(loss: Loss): void;
}

/** A socket to a room that replaces itself whenever it dies. No timer is needed to keep a live one open. */
export class Link {
  readonly #route: Route;
  readonly #listener: LinkListener;
  #socket: Socket | undefined;
  /** Left open for the server to close once the new one is in, so that the player is never seen to be away. */
  #replaced: Socket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #heardAt = 0;
  #failures = 0;

  constructor(route: Route, listener: LinkListener) {
    this.#route = route;
    this.#listener = listener;
  }

  open(): void {
    this.#replaced = this.#release();
    const socket = new this.#route.Socket(this.#route.url, BINARY_SUBPROTOCOL);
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
      this.#heardAt = performance.now();
      let message: ServerMessage;
      try {
        message = receiver.read(new Uint8Array(data as ArrayBuffer));
      } catch {
        return this.#lose({ final: false, cause: 'what it sent is not a Lantern message' });
      }
      if (message.type === 'welcome') this.#failures = 0;
      this.#listener.message(message, receiver.view);
    });
    this.#heardAt = performance.now() + OPENING_MS;
    this.#watch();
  }

  /** Says whether there was a socket to send it on. */
  send(message: ClientMessage): boolean {
    if (this.#socket?.readyState !== OPEN) return false;
    this.#socket.send(JSON.stringify(message));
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
    const { silenceMs } = this.#route;
    const left = this.#heardAt + silenceMs - performance.now();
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
