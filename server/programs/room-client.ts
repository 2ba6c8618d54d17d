import { WebSocket } from 'ws';
import type { ClientMessage } from '../../shared/client-messages.ts';
import type { Json } from '../../shared/json.ts';
import { CLOSE, type ErrorMessage, PROTOCOL, type ServerMessage } from '../../shared/protocol.ts';
import { Receiver } from '../../shared/receiver.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';

/** The server speaks at least every 2 s. */
const SILENCE_MS = 5000;
const RETRY_MS = [100, 500, 1000, 2000];

export interface RoomListener {
  message(message: ServerMessage, view: Json): void;
  /** The socket is down, and another is being tried. */
  lost?(): void;
}

/** A program's place in a room. Once it has been let in, it reconnects for as long as the room will have it. */
export class RoomClient {
  /** Resolves when the member has left, and rejects with a `Failure` if the room cannot be reached or refuses it. */
  readonly ended: Promise<void>;
  readonly #url: URL;
  readonly #name: string;
  readonly #listener: RoomListener;
  #token: string | undefined;
  #socket: WebSocket | undefined;
  #welcomed = false;
  #failures = 0;

  /** `url` is the room's socket. */
  constructor(url: URL, hello: { name: string; token?: string }, listener: RoomListener) {
    this.#url = url;
    this.#name = hello.name;
    this.#token = hello.token;
    this.#listener = listener;
    this.ended = new Promise((resolve, reject) => this.#open(resolve, reject));
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open(resolve: () => void, reject: (error: unknown) => void): void {
    const socket = new WebSocket(this.#url);
    const receiver = new Receiver();
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    let cause: Pick<ErrorMessage, 'message'> = { message: 'it does not answer' };
    this.#socket = socket;
    socket.on('open', () =>
      this.send({ type: 'hello', protocol: PROTOCOL, role: 'program', name: this.#name, token: this.#token }),
    );
    socket.on('error', (error) => {
      cause = error;
    });
    socket.on('message', (data) => {
      silence.refresh();
      try {
        const message = receiver.read(String(data));
        if (message.type === 'error') cause = message;
        if (message.type === 'welcome') [this.#token, this.#welcomed, this.#failures] = [message.token, true, 0];
        this.#listener.message(message, receiver.view);
      } catch (error) {
        reject(error);
        socket.close(CLOSE.left);
      }
    });
    socket.on('close', (code) => {
      clearTimeout(silence);
      if (code === CLOSE.left) return resolve();
      if (!this.#welcomed || code === CLOSE.refused || code === CLOSE.replaced) {
        return reject(new Failure(tidyLine(`cannot play at ${this.#url}: ${cause.message || 'it does not answer'}`)));
      }
      if (this.#failures === 0) this.#listener.lost?.();
      setTimeout(() => this.#open(resolve, reject), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
    });
  }
}
