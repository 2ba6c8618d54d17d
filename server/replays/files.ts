/** Saving replays where a user asks for them. */
import { appendFileSync, closeSync, mkdirSync, openSync, readSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, format, parse } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';

/** How every replay that Lantern writes begins. */
const OPENING = /^\s*\{\s*"lantern"\s*:\s*"replay"/;

/** `game.json` becomes `game-seed7.json`. */
export function withSuffix(path: string, suffix: string): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}-${suffix}`, ext });
}

/** Throws a `Failure` if a replay could not be saved at `path`. It makes the folder, and changes no file. */
export function checkReplayPath(path: string): void {
  saving(path, (existed) => {
    appendFileSync(path, '');
    if (!existed) rmSync(path);
  });
}

export function saveReplay(path: string, text: string): void {
  saving(path, () => writeFileSync(path, text));
}

function saving(path: string, write: (existed: boolean) => void): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const entry = statSync(path, { throwIfNoEntry: false });
    if (entry?.isDirectory()) throw new Error('it is a folder. Name a file in it.');
    if (entry && !(entry.isFile() && (entry.size === 0 || OPENING.test(headOf(path))))) {
      throw new Error('that file is not a replay, so it is left as it is.');
    }
    write(entry !== undefined);
  } catch (error) {
    throw new Failure(tidyLine(`the replay cannot be saved as ${path}: ${(error as Error).message}`));
  }
}

function headOf(path: string): string {
  const [file, head] = [openSync(path, 'r'), Buffer.alloc(256)];
  try {
    return head.toString('utf8', 0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}
