import { defineConfig } from 'vitest/config';

/** Its slack is a few frames, so it has the machine to itself. */
const DELAY = 'test/browser/pacman-delay.test.ts';

const patient = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } };
/** Loading the server anew for each file would add a minute. */
const shared = { ...patient, isolate: false };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**'],
          maxWorkers: '100%',
        },
      },
      {
        test: {
          ...shared,
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          exclude: [DELAY],
          // These play in real time, so they wait for the others, and run two at a time.
          sequence: { groupOrder: 1 },
          maxWorkers: 2,
        },
      },
      { test: { ...shared, name: 'delay', include: [DELAY], sequence: { groupOrder: 2 } } },
    ],
  },
});
