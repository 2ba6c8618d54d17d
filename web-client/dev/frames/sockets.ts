import { effect } from '@preact/signals';

interface Network {
  /** There and back. */
  readonly lagMs: number;
  readonly dropped: boolean;
}

/** A code after which a page reconnects. */
const DROPPED = 4999;

/** Delays what the frame's sockets send and receive, and cuts them while it is dropped. `network` reads signals. */
export function slowSockets(frame: Window & typeof globalThis, network: () => Network): void {
  const sockets = new Set<WebSocket>();
  let lagMs = 0;
  let dropped = false;
  const stop = effect(() => {
    ({ lagMs, dropped } = network());
    if (dropped) for (const socket of sockets) socket.close(DROPPED);
  });
  frame.addEventListener('pagehide', stop);

  /** One direction of a socket. Nothing overtakes, even when the lag is lowered. */
  function lane(): (deliver: () => void) => void {
    const waiting: { readonly at: number; deliver(): void }[] = [];
    const drain = (): void => {
      while (waiting[0] && waiting[0].at <= performance.now()) waiting.shift()?.deliver();
      if (waiting[0]) frame.setTimeout(drain, waiting[0].at - performance.now());
    };
    return (deliver) => {
      if (waiting.push({ at: performance.now() + lagMs / 2, deliver }) === 1) drain();
    };
  }

  frame.WebSocket = class extends frame.WebSocket {
    readonly #outward = lane();

    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols);
      const inward = lane();
      const hold = (event: Event, copy: () => Event): void => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        const later = copy();
        inward(() => this.dispatchEvent(later));
      };
      this.addEventListener('message', (event) => hold(event, () => new MessageEvent('message', { data: event.data })));
      this.addEventListener('close', (event) => {
        sockets.delete(this);
        hold(event, () => new CloseEvent('close', { code: event.code }));
      });
      sockets.add(this);
      if (dropped) this.close(DROPPED);
    }

    override send(data: Parameters<WebSocket['send']>[0]): void {
      this.#outward(() => this.readyState === this.OPEN && super.send(data));
    }

    /** A page that leaves says so and then closes, so closing waits its turn. */
    override close(code?: number): void {
      if (code === DROPPED) super.close(code);
      else this.#outward(() => super.close(code));
    }
  };
}
