/** Writes a folder for each pupil, which holds their own page, mazes and replays, and nothing of anybody else's. */
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { clip } from '../../../shared/text.ts';
import { simulateCommand } from '../../games/game-match.ts';
import { repeatCommand } from '../../games/pacman/repeat-command.ts';
import type { Entrant } from '../entrants.ts';
import { filesIn } from '../folders.ts';
import { REPLAYS } from '../results/results-page.ts';
import { replayForPupil } from '../results/shared-replays.ts';
import type { PlayedMatch } from '../results/standings.ts';
import { feedbackPage, OPPONENT, type OwnMatch, PROGRAM } from './feedback-page.ts';
import type { MeasuredMark } from './grade-scale.ts';
import { type GradebookRow, opponentIn } from './gradebook.ts';
import type { FinishedRun } from './measure-scale.ts';

export const FEEDBACK = 'feedback';

export function writeFeedback(row: GradebookRow, marks: readonly MeasuredMark[], { out, title }: FinishedRun): void {
  const folder = join(out, FEEDBACK, folderName(row));
  for (const part of [REPLAYS, PROGRAM]) rmSync(join(folder, part), { recursive: true, force: true });
  mkdirSync(row.played.length > 0 ? join(folder, REPLAYS) : folder, { recursive: true });
  const hasProgram = copyProgram(row.entrant, join(folder, PROGRAM));
  const { side, name } = row.entrant;
  const mazes = [...new Set(row.played.map(({ fixture }) => fixture.maze))];
  const opponents = [...new Set(row.played.map((match) => opponentIn(match, side)))];

  const handBack = (played: PlayedMatch, index: number): OwnMatch => {
    const { fixture, report } = played;
    const { match } = fixture;
    const opponent = opponentIn(played, side);
    const alias = `opponent ${opponents.indexOf(opponent) + 1}`;
    const isOwn = (seat: number): boolean => (seat === 0) === (side === 'pacman');

    const isBuiltIn = 'game' in match || match.options.maze === fixture.maze.toLowerCase();
    const mazeFile = isBuiltIn ? null : `maze${mazes.indexOf(fixture.maze) + 1}.txt`;
    if (mazeFile && !isBuiltIn) writeFileSync(join(folder, mazeFile), match.options.maze);

    const source = join(out, REPLAYS, fixture.replay);
    const replay = `${REPLAYS}/match${index + 1}-seed${report.seed}.json`;
    if (existsSync(source) && opponent === null) copyFileSync(source, join(folder, replay));
    else if (existsSync(source)) {
      const names = side === 'pacman' ? { pacman: name, ghost: alias } : { pacman: alias, ghost: name };
      const text = replayForPupil(readFileSync(source, 'utf8'), names, side);
      if (text) writeFileSync(join(folder, replay), text);
    }

    const contenders = match.contenders.map((one, seat) => (typeof one === 'string' || isOwn(seat) ? one : OPPONENT));
    const mazePath = mazeFile && hasProgram ? `../${mazeFile}` : mazeFile;
    return {
      label: `${parse(fixture.maze).name}, seed ${report.seed}${opponent === null ? '' : `, against ${alias}`}`,
      report,
      command:
        'game' in match
          ? simulateCommand(match)
          : repeatCommand({ ...match, contenders }, mazePath ?? match.options.maze),
      mazeFile,
      replay: existsSync(join(folder, replay)) ? replay : null,
    };
  };
  writeFileSync(
    join(folder, 'index.html'),
    feedbackPage({ title, row, matches: row.played.map(handBack), marks, hasProgram }),
  );
}

/**
 * Copies a program that was found in a submission, as it was built, since its command names files that the pupil does not
 * have. Links are left out. Any other entrant's folder may hold more than its own work.
 */
function copyProgram(entrant: Entrant, to: string): boolean {
  if (!entrant.source || !('contender' in entrant) || typeof entrant.contender === 'string') return false;
  const { folder } = entrant.contender;
  for (const path of filesIn(folder)) {
    mkdirSync(dirname(join(to, path)), { recursive: true });
    copyFileSync(join(folder, path), join(to, path));
  }
  return true;
}

/** Ends in a hash, so that no two pupils ever share a folder, even in different runs or where case is ignored. */
function folderName({ name, id, entrant }: GradebookRow): string {
  const hash = createHash('sha256').update(JSON.stringify([entrant.side, entrant.name, id]));
  const words =
    clip(`${name} ${id}`, 48)
      .normalize()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...words, hash.digest('hex').slice(0, 8)].join('-');
}
