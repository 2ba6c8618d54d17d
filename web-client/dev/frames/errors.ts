import { send, snapshot } from '../link.ts';

/** A screen that throws on every frame is reported once in this time. */
const QUIET_MS = 1000;
const LONGEST = 10_000;

/** Tells the server, which has the source maps, of what a frame throws. */
export function reportThrows(frame: Window & typeof globalThis, where: string): void {
  // By this the server knows a throw of a screen that has since been edited.
  const edition = snapshot.peek()?.edition ?? '';
  let reportedAt = -Infinity;
  const report = (thrown: unknown, place = ''): void => {
    if (performance.now() - reportedAt < QUIET_MS) return;
    reportedAt = performance.now();
    const stack = `${(thrown as Error | undefined)?.stack ?? ''}`.slice(0, LONGEST);
    // A syntax error, or a throw of something that is no Error, has only the event's place.
    send({
      type: 'threw',
      edition,
      where,
      error: String(thrown).slice(0, LONGEST),
      stack: /:\d+:\d+/.test(stack) ? stack : place,
    });
  };
  frame.addEventListener('error', ({ error, filename, lineno, colno }) => {
    // ResizeObserver's notices come here too, with no error.
    if (error) report(error, `at ${filename}:${lineno}:${colno}`);
  });
  frame.addEventListener('unhandledrejection', ({ reason }) => report(reason));
  // The page catches what a screen throws as it is loaded or mounted, and logs it.
  const { error: log } = frame.console;
  frame.console.error = (...values: unknown[]) => {
    if (values[0] instanceof frame.Error) report(values[0]);
    log(...values);
  };
}
