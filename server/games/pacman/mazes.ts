import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { unreachablePellets } from '../../../shared/games/pacman/graph.ts';
import { cellsWith, widthOf } from '../../../shared/games/pacman/maze.ts';
import { readMaze } from '../../../shared/games/pacman/maze-file.ts';
import { BUILT_IN_MAZES } from '../../../shared/games/pacman/mazes/built-in.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Description } from '../description.ts';
import { loadDrawing } from '../drawing-file.ts';
import { plural } from '../plural.ts';

const HOW_TO_READ_DOTS = 'To read them as pellets, write o for each, or open the file in the lobby, which offers to.';

/** Returns the value of the `maze` option for a path or a built-in name. A file wins. Throws a `Failure` if it is invalid. */
export async function mazeOption(name: string, folder = ''): Promise<string> {
  const path = folder ? resolve(folder, name) : name;
  if (!existsSync(path) && BUILT_IN_MAZES.has(name.toLowerCase())) return name.toLowerCase();
  return (await loadDrawing(path, readMaze, noticeText)).text;
}

export function describeMaze(text: string): Description | Refusal {
  const { result: maze, notices } = readMaze(text);
  if (maze instanceof Refusal) return maze;
  const { rows, homes } = maze;
  const holds = [
    plural(cellsWith(rows, 'o').length, 'pellet'),
    plural(cellsWith(rows, 'O').length, 'power pellet'),
    plural(homes.length, 'home'),
  ];
  const stranded = unreachablePellets(rows);
  const [first] = stranded;
  const warning = first
    ? ` Warning: Pacman cannot reach ${plural(stranded.length, 'pellet')}, the first at row ${first.row}, column ${first.col}, counting from 0.`
    : '';
  return {
    summary: `${rows.length} × ${widthOf(rows)}, with ${holds.join(', ')}.${warning}`,
    notices: notices.map(noticeText),
  };
}

function noticeText({ code, message }: Refusal): string {
  return code === 'dots' ? `${message} ${HOW_TO_READ_DOTS}` : message;
}
