import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These steer in real time, watch for silence or run two whole browsers, so each has the machine to itself. */
const ALONE = [
  'test/system/browser/{pacman,pacman-party,controls,staying-connected}.test.ts',
  'test/system/engines/*.test.ts',
];

/** Without isolation a worker loads the server once, and not once for each file. */
const shared = { isolate: false, restoreMocks: true, expect: { poll: { timeout: 20_000 } } };
const system = { ...shared, testTimeout: 120_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/system/**'],
          testTimeout: 60_000,
          // A worker is often idle, waiting for a child process.
          maxWorkers: availableParallelism() + 1,
        },
      },
      {
        test: {
          ...system,
          name: 'system',
          include: ['test/system/**/*.test.ts'],
          exclude: ALONE,
          sequence: { groupOrder: 1 },
          maxWorkers: 2,
        },
      },
      { test: { ...system, name: 'system, alone', include: ALONE, sequence: { groupOrder: 2 }, maxWorkers: 1 } },
    ],
  },
});
