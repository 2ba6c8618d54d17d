/** `lantern pacman --headless`. Results go to standard output, and programs' faults and messages to standard error. */
import type { Result } from '../../../shared/games/pacman/view.ts';
import { countLine, faultLogger, totalsOf } from '../../programs/report.ts';
import { stderrPrinter } from '../../programs/stderr-printer.ts';
import { checkReplayPath, withSuffix } from '../../replays/files.ts';
import { deathLine } from './deaths.ts';
import { type HeadlessMatch, type MatchReport, playLabMatch } from './headless.ts';
import { repeatCommand } from './repeat-command.ts';

const RESULTS: Readonly<Record<Result, string>> = {
  pacman: 'Pacman wins',
  ghosts: 'the ghosts win',
  unfinished: 'unfinished',
};

interface Series extends Omit<HeadlessMatch, 'record'> {
  readonly games: number;
  readonly json: boolean;
  readonly record?: string;
  /** As the user named it. */
  readonly maze: string;
}

export async function playSeries({ games, json, record, maze, ...match }: Series): Promise<void> {
  const seeds = Array.from({ length: games }, (_, game) => match.seed + game);
  const paths = record ? seeds.map((seed) => (games > 1 ? withSuffix(record, `seed${seed}`) : record)) : [];
  for (const path of paths) checkReplayPath(path);
  const reports: MatchReport[] = [];
  const onFault = faultLogger(console.error);
  for (const [game, seed] of seeds.entries()) {
    const path = paths[game];
    const listeners = { onFault, onTurn: stderrPrinter(console.error) };
    const report = await playLabMatch({ ...match, seed, record: path ? { path } : undefined }, listeners);
    reports.push(report);
    const repeat = repeatCommand({ ...match, seed }, maze);
    console.log(json ? asJson(report, repeat) : asText(report, repeat));
  }
  if (!json && games > 1) console.log(summary(reports).join('\n'));
  for (const total of totalsOf(reports)) if (total.late + total.bad > 0) console.error(countLine(total));
}

function asJson({ programs, ...game }: MatchReport, repeat: string): string {
  return JSON.stringify({
    ...game,
    programs: programs.map(({ seat, command, late, bad }) => ({ seat, command, late, bad })),
    repeat,
  });
}

function asText({ seed, result, score, turns, lives, deaths = [] }: MatchReport, repeat: string): string {
  return [
    `Seed ${seed}: ${RESULTS[result]}. Score ${score}, turns ${turns}, lives ${lives}.`,
    ...deaths.map((death) => `  ${deathLine(death)}`),
    `  Play it again: ${repeat}`,
  ].join('\n');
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
