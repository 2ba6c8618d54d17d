/**
 * An init script that hands a page's time, animation frames and socket to the test, as `window.simulation`. The page
 * then does the same on a slow machine as on a fast one.
 */
export function simulate() {
  const FRAME_MS = 1000 / 60;
  const requests = new Map();
  const [inbox, outbox] = [[], []];
  let [now, frames, lastRequest] = [0, 0, 0];
  let socket: EventTarget;

  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    requests.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => requests.delete(request);
  window.WebSocket = class extends EventTarget {
    readyState = 1;

    constructor() {
      super();
      socket = this;
      queueMicrotask(() => this.dispatchEvent(new Event('open')));
    }

    send(text) {
      outbox.push({ at: now, text });
    }

    close() {}
  };

  function deliverUntil(time) {
    while (inbox[0]?.at <= time) {
      const { at, bytes } = inbox.shift();
      now = at;
      socket.dispatchEvent(new MessageEvent('message', { data: new Uint8Array(bytes).buffer }));
    }
    now = time;
  }

  window.simulation = {
    /** Messages that are on their way to the page, and those that it has sent. Each has its time in `at`. */
    inbox,
    outbox,
    /** Called after each frame, with its time. */
    onFrame: (_now) => {},
    runUntil(end) {
      while ((frames + 1) * FRAME_MS <= end) {
        deliverUntil(++frames * FRAME_MS);
        for (const [request, callback] of [...requests]) if (requests.delete(request)) callback(now);
        this.onFrame(now);
      }
      deliverUntil(end);
    },
  };
}
