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
export function readWith<Value>(path: string, parse: (text: string) => Value | Refusal): Value {
  const value = parse(readText(path));
  if (value instanceof Refusal) throw failure(path, value.message);
  return value;
}

function readText(path: string): string {
  try {
    if (statSync(path).size <= LIMITS.frameBytes) return readFileSync(path, 'utf8');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw failure(path, CAUSES[code] ?? message);
  }
  throw failure(path, `it is larger than the limit of ${LIMITS.frameBytes / 1024} KiB.`);
}

function failure(path: string, cause: string): Failure {
  return new Failure(tidyLine(`${path}: ${cause}`));
}
