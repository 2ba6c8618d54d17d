/**
 * Copies SQLite's files without its lock, which a running server never gives up.
 *
 * A server changes the main file only by moving pages into it from the write-ahead log, and keeps them in the log until
 * it starts that afresh, with a new header. So if the main file is copied first, the log second, and the header has not
 * changed, the log has every page that may have been caught changing. SQLite opens the copy as it would after a crash.
 */
import { chmodSync, closeSync, constants, copyFileSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { errorWithCode, TOO_BUSY } from '../errors.ts';

const WAL_HEADER_BYTES = 32;
const ATTEMPTS = 10;

/** `copy` is replaced in tests, to write between the steps. */
export function snapshot(from: string, to: string, copy = copyFile): void {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = markOf(from);
    copy(from, to);
    // An import or a migration has a rollback journal in place of the log.
    for (const suffix of ['-wal', '-journal']) {
      rmSync(to + suffix, { force: true });
      unlessMissing(() => copy(from + suffix, to + suffix));
    }
    if (markOf(from) === before) return;
  }
  throw errorWithCode(TOO_BUSY);
}

function copyFile(from: string, to: string): void {
  rmSync(to, { force: true });
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
  // SQLite must write to the copy, even if the original is a read-only backup.
  chmodSync(to, 0o600);
}

/** It stays the same for as long as a copy would be sound. With no log, that is while the main file does not change at all. */
function markOf(file: string): string {
  const header = unlessMissing(() => walHeader(`${file}-wal`));
  if (header) return header;
  const { ino, size, mtimeNs } = statSync(file, { bigint: true });
  return [ino, size, mtimeNs].join();
}

function walHeader(path: string): string | undefined {
  const [descriptor, header] = [openSync(path, 'r'), Buffer.alloc(WAL_HEADER_BYTES)];
  try {
    return readSync(descriptor, header) === WAL_HEADER_BYTES ? header.toString('hex') : undefined;
  } finally {
    closeSync(descriptor);
  }
}

function unlessMissing<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    return undefined;
  }
}
