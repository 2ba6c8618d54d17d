import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseMaze } from '../../../shared/games/pacman/maze-file.ts';
import { BUILT_IN_MAZES } from '../../../shared/games/pacman/mazes/built-in.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { readWith } from '../../files.ts';

/** Pacman's option `maze`, for a file or a built-in name. A file comes first, and one that is no maze is a `Failure`. */
export function mazeOption(name: string, folder = ''): string {
  const path = folder ? resolve(folder, name) : name;
  if (!existsSync(path) && BUILT_IN_MAZES.has(name.toLowerCase())) return name.toLowerCase();
  return readWith(path, (text) => {
    const maze = parseMaze(text);
    return maze instanceof Refusal ? maze : text;
  });
}
