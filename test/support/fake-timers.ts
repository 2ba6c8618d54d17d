import { onTestFinished, vi } from 'vitest';

/** Fakes the named globals until the test ends. Sockets and child processes go on working. */
export function fakeTimers(...toFake: string[]) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}
