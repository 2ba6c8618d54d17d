import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../shared/decode-text.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { tidyLine } from '../shared/text.ts';
import { Failure } from './failure.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'it is a folder, and not a file.',
  EACCES: 'this user may not read it.',
};

/** Reads and parses a user's file. Any problem is thrown as a one-line `Failure` that starts with the path. */
export function readWith<Value>(
  path: string,
  parse: (text: string) => Value | Refusal,
  maxBytes: number = LIMITS.frameBytes,
): Value {
  return readBytesWith(path, (bytes) => parse(decodeText(bytes)), maxBytes);
}

/** As `readWith`, for a file that may not be text. */
export function readBytesWith<Value>(
  path: string,
  parse: (bytes: Uint8Array) => Value | Refusal,
  maxBytes: number,
): Value {
  return accepted(path, parse(readBytes(path, maxBytes)));
}

/** As `readBytesWith`, for a parser that has to wait. */
export async function loadWith<Value>(
  path: string,
  parse: (bytes: Uint8Array) => Promise<Value | Refusal>,
  maxBytes: number,
): Promise<Value> {
  return accepted(path, await parse(readBytes(path, maxBytes)));
}

export function tooLarge(maxBytes: number): Refusal {
  const limit = maxBytes < 2 ** 20 ? `${maxBytes / 1024} KiB` : `${maxBytes / 2 ** 20} MiB`;
  return new Refusal('file-too-large', {}, `it is larger than the limit of ${limit}.`);
}

function readBytes(path: string, maxBytes: number): Uint8Array {
  try {
    if (statSync(path).size <= maxBytes) return readFileSync(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw failure(path, CAUSES[code] ?? message);
  }
  throw failure(path, tooLarge(maxBytes).message);
}

function accepted<Value>(path: string, value: Value | Refusal): Value {
  if (value instanceof Refusal) throw failure(path, value.message);
  return value;
}

export function printNotices(path: string, notices: readonly string[]): void {
  for (const notice of notices) console.error(tidyLine(`notice: ${path}: ${notice}`));
}

function failure(path: string, cause: string): Failure {
  return new Failure(tidyLine(`${path}: ${cause}`));
}
