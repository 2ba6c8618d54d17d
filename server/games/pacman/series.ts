/** `lantern pacman --headless`. Results go to standard output, and programs' faults to standard error. */
import type { Result } from '../../../shared/games/pacman/view.ts';
import { countLine, faultLogger, type ProgramReport } from '../../programs/report.ts';
import { checkReplayPath, withSuffix } from '../../replays/files.ts';
import { type HeadlessMatch, type MatchReport, playLabMatch } from './headless.ts';

const RESULTS: Readonly<Record<Result, string>> = {
  pacman: 'Pacman wins',
  ghosts: 'the ghosts win',
  unfinished: 'unfinished',
};

export async function playSeries({
  games,
  json,
  record,
  ...match
}: Omit<HeadlessMatch, 'record'> & { games: number; json: boolean; record?: string }): Promise<void> {
  const seeds = Array.from({ length: games }, (_, game) => match.seed + game);
  const paths = record ? seeds.map((seed) => (games > 1 ? withSuffix(record, `seed${seed}`) : record)) : [];
  for (const path of paths) checkReplayPath(path);
  const reports: MatchReport[] = [];
  const onFault = faultLogger(console.error);
  for (const [game, seed] of seeds.entries()) {
    const path = paths[game];
    const report = await playLabMatch({ ...match, seed, record: path ? { path } : undefined }, onFault);
    reports.push(report);
    console.log(json ? asJson(report) : asText(report));
  }
  if (!json && games > 1) console.log(summary(reports).join('\n'));
  for (const total of totals(reports)) if (total.late + total.bad > 0) console.error(countLine(total));
}

function asJson({ programs, ...game }: MatchReport): string {
  return JSON.stringify({
    ...game,
    programs: programs.map(({ seat, command, late, bad }) => ({ seat, command, late, bad })),
  });
}

function asText({ seed, result, score, turns, lives }: MatchReport): string {
  return `Seed ${seed}: ${RESULTS[result]}. Score ${score}, turns ${turns}, lives ${lives}.`;
}

function summary(reports: readonly MatchReport[]): string[] {
  const count = (wanted: Result): number => reports.filter(({ result }) => result === wanted).length;
  const spread = (values: readonly number[]): string => {
    const sorted = values.toSorted((one, other) => one - other);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return `mean ${mean.toFixed(1)}, least ${sorted[0]}, most ${sorted.at(-1)}`;
  };
  return [
    '',
    `${reports.length} games: Pacman won ${count('pacman')}, the ghosts won ${count('ghosts')}, unfinished ${count('unfinished')}.`,
    `Score: ${spread(reports.map(({ score }) => score))}.`,
    `Turns: ${spread(reports.map(({ turns }) => turns))}.`,
  ];
}

/** One report for each program, with its counts over all games. */
function totals(reports: readonly MatchReport[]): ProgramReport[] {
  const bySeat = new Map<string, ProgramReport>();
  for (const next of reports.flatMap(({ programs }) => programs)) {
    const sum = bySeat.get(next.seat);
    bySeat.set(next.seat, {
      ...next,
      late: next.late + (sum?.late ?? 0),
      bad: next.bad + (sum?.bad ?? 0),
    });
  }
  return [...bySeat.values()];
}
