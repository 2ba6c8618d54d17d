import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { tidyLine } from '../shared/text.ts';
import { Failure } from './failure.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'it is a folder, and not a file.',
  EACCES: 'this user may not read it.',
};

/** Reads a user's file with one of the games' readers. Whatever is wrong with it becomes one line that names it. */
export function readWith<Value>(
  path: string,
  parse: (text: string) => Value | Refusal,
  mostBytes: number = LIMITS.frameBytes,
): Value {
  const value = parse(readText(path, mostBytes));
  if (value instanceof Refusal) throw failure(path, value.message);
  return value;
}

export function tooLarge(mostBytes: number): Refusal {
  const limit = mostBytes < 2 ** 20 ? `${mostBytes / 1024} KiB` : `${mostBytes / 2 ** 20} MiB`;
  return new Refusal('file-too-large', {}, `it is larger than the limit of ${limit}.`);
}

function readText(path: string, mostBytes: number): string {
  try {
    if (statSync(path).size <= mostBytes) return readFileSync(path, 'utf8');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw failure(path, CAUSES[code] ?? message);
  }
  throw failure(path, tooLarge(mostBytes).message);
}

function failure(path: string, cause: string): Failure {
  return new Failure(tidyLine(`${path}: ${cause}`));
}
