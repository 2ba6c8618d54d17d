/** Playing matches side by side. Each lane is a process, so that built-in bots use all cores too. */
import { fork } from 'node:child_process';
import { join } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { HeadlessMatch, MatchReport } from '../games/pacman/headless.ts';
import type { Fixture } from './fixtures.ts';

/** Works through `items` in at most `count` lanes. */
export async function inLanes<Item>(
  items: readonly Item[],
  count: number,
  work: (item: Item, lane: number) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const run = async (lane: number): Promise<void> => {
    for (const item of waiting) await work(item, lane);
  };
  await Promise.all(Array.from({ length: count }, (_, lane) => run(lane)));
}

/** Late turns in a row after which a program is taken to be hung. Waiting on would cost an hour for each entrant. */
const PATIENCE = 10;

interface Lane {
  play(match: HeadlessMatch): Promise<MatchReport>;
  close(): void;
}

function openLane(scratch: string): Lane {
  const worker = fork(new URL('./worker.js', import.meta.url), [scratch]);
  return {
    play: (match) =>
      new Promise((resolve, reject) => {
        const died = (): void => reject(new Failure('a match’s process was ended. Run the command again to go on.'));
        worker.once('exit', died).once('message', (report: MatchReport | string) => {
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

interface Schedule {
  readonly jobs: number;
  readonly scratch: string;
  /** The folder for the replays. */
  readonly replays: string;
  played(fixture: Fixture, report: MatchReport): void;
  /** These had a late answer, and are about to be played again. */
  replaying(count: number): void;
}

/** A match with a late answer is played again with nothing beside it, so that the machine's load decides no grade. */
export async function playAll(
  fixtures: readonly Fixture[],
  { jobs, scratch, replays, played, replaying }: Schedule,
): Promise<void> {
  const lanes: Lane[] = [];
  const play = (
    { match, replay, pacman, ghost }: Fixture,
    manner: Partial<HeadlessMatch>,
    lane: number,
  ): Promise<MatchReport> => {
    const names = match.contenders.map((_, seat) => (seat === 0 ? pacman : ghost));
    lanes[lane] ??= openLane(scratch);
    return lanes[lane].play({ ...match, ...manner, record: { path: join(replays, replay), names } });
  };
  const late: Fixture[] = [];
  try {
    await inLanes(fixtures, jobs, async (fixture, lane) => {
      const report = await play(fixture, { stopIfLate: true }, lane);
      if (report.programs.some((program) => program.late > 0)) late.push(fixture);
      else played(fixture, report);
    });
    if (late.length > 0) replaying(late.length);
    for (const fixture of late) played(fixture, await play(fixture, { patience: PATIENCE }, 0));
  } finally {
    for (const lane of lanes) lane?.close();
  }
}
