/** `lantern tournament`: reads the file, builds the entrants, plays the matches and writes the results. */
import { existsSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { endProgramsOnExit } from '../programs/process-group.ts';
import { confinementOf } from './confinement.ts';
import { type Entrant, nameEntrants, sideOf } from './entrants.ts';
import { removeQuietly } from './folders.ts';
import { gameContest } from './game-contest.ts';
import { type Scale, spelledAs } from './grades/grade-scale.ts';
import { writeGrades } from './grades/grading.ts';
import type { FinishedRun } from './grades/measure-scale.ts';
import { Journal } from './journal.ts';
import { loadPlan, type PlanFlags } from './load-plan.ts';
import { pacmanContest } from './pacman-contest.ts';
import { prepare } from './prepare.ts';
import { Progress } from './progress.ts';
import { asPage, REPLAYS } from './results/results-page.ts';
import { asCsv, asText } from './results/results-text.ts';
import { rankingsOf } from './results/standings.ts';
import { forEachConcurrently, playAll } from './worker-pool.ts';
import { writing } from './writing.ts';

export async function runTournament(
  path: string,
  flags: PlanFlags & { sandbox?: boolean; jobs: number; out?: string; grades?: Scale },
): Promise<FinishedRun> {
  const { plan, game, home, name } = await loadPlan(path, flags);
  const out = resolve(flags.out ?? join(home, `${name}-results`));
  if (out === resolve(path)) throw new Failure('--out must be a folder of its own, and not that of the submissions.');
  if (out === home) throw new Failure('--out must be a folder of its own, and not the one that the file is in.');
  const contest = game.id === 'pacman' ? await pacmanContest(plan, home) : gameContest(plan, game);
  const scale = spelledAs(Object.keys(game.rules.bots), flags.grades ?? plan.grades ?? contest.defaultScale);
  for (const { bot } of scale) if (bot) contest.checkBot(bot, contest.side);
  for (const entrant of plan.entrants) if (entrant.bot) contest.checkBot(entrant.bot, sideOf(entrant));
  const scratch = mkdtempSync(join(tmpdir(), 'lantern-'));
  endProgramsOnExit();
  process.on('exit', () => removeQuietly(scratch));
  process.prependListener('SIGINT', () => console.error('\nStopped. Run the same command to go on from here.'));
  const named = await nameEntrants(plan.entrants, { home, out, scratch });
  const journal = writing(out, () => new Journal(join(out, 'matches.jsonl')));
  // The results' folder exists by now, so that the sandbox can hide it.
  const confine = confinementOf(named, flags.sandbox === true, { home, out, scratch });

  const excluded = [out, path].map((own) => realpathSync(own));
  const building = { scratch, excluded, confine, contest, buildMs: plan.buildtimeout * 1000 };
  const entrants: Entrant[] = [];
  const progress = new Progress('Building', 0, named.length);
  await forEachConcurrently([...named.entries()], flags.jobs, async ([index, entrant]) => {
    entrants[index] = await prepare(entrant, building);
    progress.advance();
  });
  printLooping(entrants);

  const fixtures = contest.fixturesFor(entrants);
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
  const title = plan.title ?? name;
  console.log(asText(rankings));
  writing(out, () => {
    writeFileSync(join(out, 'results.txt'), `${asText(rankings)}\n`);
    writeFileSync(join(out, 'results.html'), asPage(title, rankings, recorded));
    writeFileSync(join(out, 'results.csv'), asCsv(rankings));
  });
  console.error(tidyLine(`The results are in ${out}, as results.txt, results.csv and results.html.`));
  const run: FinishedRun = {
    title,
    game,
    out,
    scratch,
    jobs: flags.jobs,
    entrants,
    played,
    fixturesFor: contest.fixturesFor,
  };
  await writeGrades(scale, run);
  return run;
}

function printLooping(entrants: readonly Entrant[]): void {
  const names = entrants
    .filter((one) => one.pupil && 'contender' in one && typeof one.contender === 'object' && one.contender.persistent)
    .map(({ name }) => name);
  if (names.length > 0) console.error(`These loop over turns, and are kept running for a match: ${names.join(', ')}.`);
}
