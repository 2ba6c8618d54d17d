/** The socket of the page. One tab at a time has the phones, since two would keep taking each other's seats. */
import type { WebSocket } from 'ws';
import { OTHER_TAB } from '../../shared/dev-protocol.ts';
import { readCommand } from './commands.ts';
import { snapshotOf } from './snapshot.ts';
import type { Workbench } from './workbench.ts';

const SNAPSHOT_MS = 80;

export class Tab {
  readonly #bench: Workbench;
  #socket: WebSocket | undefined;
  #timer: NodeJS.Timeout | undefined;
  #sentAt = 0;

  constructor(bench: Workbench) {
    this.#bench = bench;
    bench.onChange = () => this.#sendSoon();
  }

  /** A tab that is only reconnecting does not take over from one that has been opened meanwhile. */
  connect(socket: WebSocket, isReconnecting: boolean): void {
    if (isReconnecting && this.#socket) {
      socket.close(OTHER_TAB);
      return;
    }
    this.#socket?.close(OTHER_TAB);
    this.#socket = socket;
    socket.on('message', (data) => {
      const command = readCommand(String(data));
      if (command) return void this.#bench.run(command);
      this.#bench.reports.say('That is not a command of lantern dev.');
      this.#sendSoon();
    });
    socket.on('close', () => {
      if (this.#socket !== socket) return;
      this.#socket = undefined;
      void this.#bench.setWatched(false);
    });
    void this.#bench.setWatched(true);
    this.#sendSoon();
  }

  #sendSoon(): void {
    this.#timer ??= setTimeout(() => this.#send(), Math.max(0, this.#sentAt + SNAPSHOT_MS - performance.now()));
  }

  /** A tab that is behind, as one in a debugger is, gets only the latest. */
  #send(): void {
    this.#timer = undefined;
    this.#sentAt = performance.now();
    if (this.#socket?.bufferedAmount) this.#sendSoon();
    else this.#socket?.send(JSON.stringify(snapshotOf(this.#bench), withBigInts));
  }
}

/** An input schema may turn JSON into anything. */
function withBigInts(_key: string, value: unknown): unknown {
  return typeof value === 'bigint' ? `${value}n` : value;
}
