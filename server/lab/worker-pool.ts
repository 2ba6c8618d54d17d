/** Plays matches in parallel. Each worker is a process, so that built-in bots use all cores too. */
import { fork } from 'node:child_process';
import { join } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { HeadlessMatch } from '../games/pacman/headless.ts';
import type { Fixture } from './fixtures.ts';
import type { FixtureMatch, FixtureReport } from './play-fixture.ts';

/** Runs `work` on at most `count` items at a time. `slot` is below `count`, and no two running calls share one. */
export async function forEachConcurrently<Item>(
  items: readonly Item[],
  count: number,
  work: (item: Item, slot: number) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const run = async (slot: number): Promise<void> => {
    for (const item of waiting) await work(item, slot);
  };
  await Promise.all(Array.from({ length: count }, (_, slot) => run(slot)));
}

/** Late turns in a row after which a program counts as hung. Waiting for every timeout would take an hour for each entrant. */
const MAX_LATE_TURNS = 10;

interface MatchWorker {
  play(match: FixtureMatch): Promise<FixtureReport>;
  close(): void;
}

function startWorker(scratch: string): MatchWorker {
  const worker = fork(new URL('./worker.js', import.meta.url), [scratch]);
  return {
    play: (match) =>
      new Promise((resolve, reject) => {
        const died = (): void => reject(new Failure('a match’s process was ended. Run the command again to go on.'));
        worker.once('exit', died).once('message', (report: FixtureReport | string) => {
          worker.off('exit', died);
          if (typeof report === 'string')
            reject(new Failure(tidyLine(`a match could not be set up or saved: ${report}`)));
          else resolve(report);
        });
        worker.send(match);
      }),
    close: () => void (worker.connected && worker.disconnect()),
  };
}

interface PoolOptions {
  readonly jobs: number;
  readonly scratch: string;
  /** The folder for the replays. */
  readonly replays: string;
  onPlayed(fixture: Fixture, report: FixtureReport): void;
  /** Called before the matches that had a late answer are played again. */
  onRetry(count: number): void;
}

/** A match with a late answer is played again alone, so that the machine's load cannot affect a grade. */
export async function playAll(
  fixtures: readonly Fixture[],
  { jobs, scratch, replays, onPlayed, onRetry }: PoolOptions,
): Promise<void> {
  const workers: MatchWorker[] = [];
  const play = (
    { match, replay, pacman, ghost, player }: Fixture,
    overrides: Pick<HeadlessMatch, 'stopIfLate' | 'maxLateTurns'>,
    slot: number,
  ): Promise<FixtureReport> => {
    const names = match.contenders.map((_, seat) => player ?? (seat === 0 ? pacman : ghost));
    workers[slot] ??= startWorker(scratch);
    return workers[slot].play({ ...match, ...overrides, record: { path: join(replays, replay), names } });
  };
  const late: Fixture[] = [];
  try {
    await forEachConcurrently(fixtures, jobs, async (fixture, slot) => {
      const report = await play(fixture, { stopIfLate: true }, slot);
      if (report.programs.some((program) => program.late > 0)) late.push(fixture);
      else onPlayed(fixture, report);
    });
    if (late.length > 0) onRetry(late.length);
    for (const fixture of late) onPlayed(fixture, await play(fixture, { maxLateTurns: MAX_LATE_TURNS }, 0));
  } finally {
    for (const worker of workers) worker?.close();
  }
}
