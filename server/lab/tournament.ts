/** `lantern tournament`: reads the file, builds the entrants, plays the matches and writes the results. */
import { existsSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, parse, resolve } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { readWith } from '../files.ts';
import { endProgramsOnExit } from '../programs/process-group.ts';
import { type Entrant, nameEntrants, prepare } from './entrants.ts';
import { fixturesOf, mazeSetups } from './fixtures.ts';
import { removeQuietly } from './folders.ts';
import { DEFAULT_SCALE, type Scale } from './grade-scale.ts';
import { writeGrades } from './grading.ts';
import { Journal } from './journal.ts';
import type { FinishedRun } from './measure-scale.ts';
import { parsePlan } from './plan-file.ts';
import { Progress } from './progress.ts';
import { asPage, REPLAYS } from './results-page.ts';
import { asCsv, asText } from './results-text.ts';
import { rankingsOf } from './standings.ts';
import { forEachConcurrently, playAll } from './worker-pool.ts';
import { writing } from './writing.ts';

export async function runTournament(
  path: string,
  flags: { jobs: number; out?: string; grades?: Scale },
): Promise<FinishedRun> {
  const plan = readWith(path, parsePlan);
  const home = dirname(resolve(path));
  const out = resolve(flags.out ?? join(home, `${parse(path).name}-results`));
  if (out === home) throw new Failure('--out must be a folder of its own, and not the one that the file is in.');
  const setups = await mazeSetups(plan, home);
  const named = nameEntrants(plan.entrants, home, out);
  const journal = writing(out, () => new Journal(join(out, 'matches.jsonl')));

  const excluded = [out, path].map((own) => realpathSync(own));
  const scratch = mkdtempSync(join(tmpdir(), 'lantern-'));
  endProgramsOnExit();
  process.on('exit', () => removeQuietly(scratch));
  process.prependListener('SIGINT', () => console.error('\nStopped. Run the same command to go on from here.'));
  const entrants: Entrant[] = [];
  const building = new Progress('Building', 0, named.length);
  await forEachConcurrently([...named.entries()], flags.jobs, async ([index, entrant]) => {
    entrants[index] = await prepare(entrant, { scratch, excluded, buildMs: plan.buildtimeout * 1000 });
    building.advance();
  });

  const fixtures = fixturesOf(entrants, setups, plan);
  const left = fixtures.filter((fixture) => !journal.reportOf(fixture));
  if (left.length < fixtures.length)
    console.error(`Resuming: ${fixtures.length - left.length} matches were played before.`);
  const playing = new Progress('Playing', fixtures.length - left.length, fixtures.length);
  await playAll(left, {
    jobs: flags.jobs,
    scratch,
    replays: join(out, REPLAYS),
    onPlayed(fixture, report) {
      writing(out, () => journal.add(fixture, report));
      playing.advance();
    },
    onRetry: (count) => playing.print(`Matches with a late answer, to be played again alone: ${count}.`),
  });

  const played = fixtures.flatMap((fixture) => {
    const report = journal.reportOf(fixture);
    return report ? { fixture, report } : [];
  });
  const rankings = rankingsOf(entrants, played);
  // A match whose replay has since been deleted keeps its result.
  const recorded = played.filter(({ fixture }) => existsSync(join(out, REPLAYS, fixture.replay)));
  const title = plan.title ?? parse(path).name;
  console.log(asText(rankings));
  writing(out, () => {
    writeFileSync(join(out, 'results.txt'), `${asText(rankings)}\n`);
    writeFileSync(join(out, 'results.html'), asPage(title, rankings, recorded));
    writeFileSync(join(out, 'results.csv'), asCsv(rankings));
  });
  console.error(tidyLine(`The results are in ${out}, as results.txt, results.csv and results.html.`));
  const run: FinishedRun = {
    title,
    out,
    scratch,
    jobs: flags.jobs,
    entrants,
    played,
    fixturesFor: (others) => fixturesOf(others, setups, plan),
  };
  await writeGrades(flags.grades ?? plan.grades ?? DEFAULT_SCALE, run);
  return run;
}
