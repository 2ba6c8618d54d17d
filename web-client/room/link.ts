import type { ClientMessage } from '../../shared/client-messages.ts';
import type { Json } from '../../shared/json.ts';
import { BINARY_SUBPROTOCOL, CLOSE, type ServerMessage } from '../../shared/protocol.ts';
import { Receiver } from '../../shared/receiver.ts';

/** The server speaks at least every 2 s, so a socket this quiet is dead, whether or not it ever closes. */
const SILENCE_MS = 3000;
/** A proxy needs a few seconds more to give up on a node that has frozen, and to try another. */
const OPENING_MS = 3000;
const RETRY_MS = [0, 250, 500, 1000];
const FINAL = [CLOSE.left, CLOSE.refused, CLOSE.replaced];

export interface LinkListener {
  hello(): ClientMessage;
  /** `view` is the view as it stands after this message. */
  message(message: ServerMessage, view: Json): void;
  /** `final` means that no new socket will be tried. */
  lost(final: boolean): void;
}

/** A socket to a room that replaces itself whenever it dies. No timer is needed to keep a live one open. */
export class Link {
  readonly #url: string;
  readonly #listener: LinkListener;
  #socket: WebSocket | undefined;
  /** Stops listening to the current socket. */
  #listening = new AbortController();
  #timer: number | undefined;
  #heardAt = 0;
  #failures = 0;

  constructor(url: string, listener: LinkListener) {
    this.#url = url;
    this.#listener = listener;
  }

  open(): void {
    const old = this.#release();
    const socket = new WebSocket(this.#url, BINARY_SUBPROTOCOL);
    const receiver = new Receiver();
    const { signal } = this.#listening;
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    // The old socket is closed only once the new one is in, so the player is never seen to be away.
    signal.addEventListener('abort', () => old?.close());
    socket.addEventListener('open', () => this.send(this.#listener.hello()), { signal });
    socket.addEventListener('close', ({ code }) => this.#lose(FINAL.includes(code)), { signal });
    socket.addEventListener(
      'message',
      ({ data }) => {
        this.#heardAt = performance.now();
        const message = receiver.read(new Uint8Array(data));
        if (message.type === 'welcome') this.#failures = 0;
        this.#listener.message(message, receiver.view);
      },
      { signal },
    );
    this.#reopenWhenShown();
    this.#heardAt = performance.now() + OPENING_MS;
    this.#watch();
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#release()?.close();
  }

  #release(): WebSocket | undefined {
    const socket = this.#socket;
    this.#socket = undefined;
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#listening = new AbortController();
    return socket;
  }

  /** A phone that slept may hold a socket that is dead, or full of the past. A new one starts at the present. */
  #reopenWhenShown(): void {
    const reopen = (): void => {
      if (!document.hidden) this.open();
    };
    document.addEventListener('visibilitychange', reopen, { signal: this.#listening.signal });
  }

  #watch(): void {
    const left = this.#heardAt + SILENCE_MS - performance.now();
    if (left > 0) this.#timer = window.setTimeout(() => this.#watch(), Math.min(left, SILENCE_MS));
    else this.#lose(false);
  }

  #lose(final: boolean): void {
    this.close();
    if (!final) {
      this.#reopenWhenShown();
      this.#timer = window.setTimeout(() => this.open(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
    }
    this.#listener.lost(final);
  }
}
