import { defineConfig } from 'vitest/config';

/** These steer in real time, or watch for silence, so each has the machine to itself. */
const ALONE = ['test/browser/{pacman*,controls,staying-connected}.test.ts'];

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
          exclude: ALONE,
          sequence: { groupOrder: 1 },
          maxWorkers: 2,
        },
      },
      { test: { ...shared, name: 'real time', include: ALONE, sequence: { groupOrder: 2 }, maxWorkers: 1 } },
    ],
  },
});
