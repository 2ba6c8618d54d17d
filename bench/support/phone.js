import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { BINARY_SUBPROTOCOL } from '../../dist/shared/protocol.js';
import { Receiver } from '../../dist/shared/receiver.js';

const WAIT_MS = 60_000;

/** A member who asks for what the page asks for, and whose connection can be dropped and opened again. */
export class Phone {
  /** For each new tick: when it arrived, and the view's `now`. */
  ticks = [];
  /** The codes of the errors that it has been sent. */
  errors = [];
  onView = () => {};
  #url;
  #hello;
  #socket;
  #wires = [];

  constructor(base, code, name, token, hello = {}) {
    this.#url = new URL(`ws/${code}`, base);
    this.#hello = { type: 'hello', protocol: 1, name, token, roomPatches: true, ...hello };
  }

  /** All that it has read from TCP. */
  get bytes() {
    return this.#wires.reduce((sum, wire) => sum + wire.bytesRead, 0);
  }

  get seat() {
    return this.room?.seats.find(({ member }) => member === this.id)?.id;
  }

  /** Resolves once it has the room. */
  async connect() {
    const [socket, receiver] = [new WebSocket(this.#url, BINARY_SUBPROTOCOL), new Receiver()];
    this.#socket = socket;
    this.room = undefined;
    socket.on('upgrade', (response) => this.#wires.push(response.socket));
    socket.on('message', (frame) => {
      const { tick } = receiver;
      const message = receiver.read(frame);
      if (message.type === 'welcome') [this.id, this.#hello.token] = [message.member, message.token];
      if (message.type === 'room' && message.match?.number !== this.room?.match?.number) this.view = undefined;
      if (message.type === 'room') this.room = message;
      if (message.type === 'error') this.errors.push(message.code);
      if (message.type !== 'view' && message.type !== 'patch') return;
      this.view = receiver.view;
      if (message.tick > tick) this.ticks.push({ at: performance.now(), now: this.view.now });
      this.onView();
    });
    await once(socket, 'open');
    this.send(this.#hello);
    await this.until(() => this.room);
    return this;
  }

  drop() {
    this.#socket.terminate();
  }

  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  play(input) {
    if (this.seat) this.send({ type: 'input', seat: this.seat, input });
  }

  async until(condition) {
    for (const start = performance.now(); !condition(); await sleep(5)) {
      if (performance.now() > start + WAIT_MS)
        throw new Error(`Waited in vain for ${condition}. Errors: ${this.errors}`);
    }
  }
}
