import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Listener } from '../../library/testing/room/listener.ts';
import { BINARY_SUBPROTOCOL } from '../../shared/protocol.ts';

/** A client on a real socket. */
export class SocketClient extends Listener {
  socket: WebSocket;

  static async connect({ localLink }, code: string, { binary = false, ...options } = {}) {
    const client = new SocketClient();
    const socket = new WebSocket(new URL(`ws/${code}`, localLink), binary ? [BINARY_SUBPROTOCOL] : [], options);
    client.socket = socket;
    socket.on('message', (data, isBinary) => client.hear(isBinary ? data : data.toString()));
    socket.on('close', (closeCode) => {
      client.closeCode = closeCode;
    });
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    socket.on('error', () => {});
    return client;
  }

  static async join(server, code: string, hello = {}, options = {}) {
    const client = await SocketClient.connect(server, code, options);
    client.send({ type: 'hello', protocol: 1, ...hello });
    await client.until(() => client.room);
    return client;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  until(condition: () => unknown) {
    return vi.waitUntil(condition, { timeout: 15_000, interval: 5 });
  }

  /** Sends a frame as it is, and gives the error that answers it. */
  async refusalOf(frame: string | Buffer) {
    const errors = this.all('error').length;
    this.socket.send(frame);
    return this.until(() => this.all('error')[errors]);
  }

  /** Resolves once everything that the server has sent has arrived, and its pings have been answered. */
  async sync() {
    for (let trip = 0; trip < 2; trip++) {
      this.socket.ping();
      await once(this.socket, 'pong');
    }
  }
}
