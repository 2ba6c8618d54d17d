/** Plays the bots of the grade scale on a tournament's mazes and seeds. */
import { join } from 'node:path';
import type { Registration } from '../../../shared/game.ts';
import type { Entrant } from '../entrants.ts';
import type { Fixture } from '../fixtures.ts';
import { Journal } from '../journal.ts';
import type { FixtureReport } from '../play-fixture.ts';
import { Progress } from '../progress.ts';
import { estimate, type PlayedMatch } from '../results/standings.ts';
import { playAll } from '../worker-pool.ts';
import { writing } from '../writing.ts';
import type { MeasuredMark, Scale } from './grade-scale.ts';
import { isBuiltIn } from './gradebook.ts';

export interface FinishedRun {
  readonly title: string;
  readonly game: Registration;
  /** The folder of the results. */
  readonly out: string;
  readonly scratch: string;
  readonly jobs: number;
  readonly entrants: readonly Entrant[];
  readonly played: readonly PlayedMatch[];
  /** The matches that the tournament would have with these entrants. */
  fixturesFor(entrants: readonly Entrant[]): Fixture[];
}

/** Returns no marks if there is nobody to grade. The bots' matches have a journal of their own, and are not ranked. */
export async function measureScale(scale: Scale, run: FinishedRun): Promise<MeasuredMark[]> {
  const { out, scratch, jobs, entrants, played } = run;
  const side = entrants.find((one) => one.side !== 'ghost' && 'contender' in one && !isBuiltIn(one))?.side;
  if (!side) return [];
  const bots = scale.flatMap(({ bot }): Entrant[] =>
    bot ? [{ name: bot, side, contender: bot, fingerprint: bot }] : [],
  );
  const fixtures = run.fixturesFor([...bots, ...entrants.filter((one) => one.side === 'ghost')]);
  const journal = writing(out, () => new Journal(join(out, 'scale.jsonl')));
  const asEntrants = new Map(played.map(({ fixture, report }) => [fixture.key, report]));
  const reportOf = (fixture: Fixture): FixtureReport | undefined =>
    asEntrants.get(fixture.key) ?? journal.reportOf(fixture);
  const left = fixtures.filter((fixture) => !reportOf(fixture));
  const progress = new Progress('Grading', fixtures.length - left.length, fixtures.length);
  await playAll(left, {
    jobs,
    scratch,
    replays: join(scratch, 'scale'),
    onPlayed(fixture, report) {
      writing(out, () => journal.add(fixture, report));
      progress.advance();
    },
    onRetry: (count) => progress.print(`Matches with a late answer, to be played again alone: ${count}.`),
  });
  return scale.map((mark) => {
    const own = fixtures.filter((fixture) => fixture[side] === mark.bot);
    return { ...mark, mean: estimate(own.flatMap((fixture) => reportOf(fixture)?.score ?? [])).mean ?? 0 };
  });
}
