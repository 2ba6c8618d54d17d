import {
  type BigIntStats,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readSync,
  realpathSync,
} from 'node:fs';

/** Opening a named pipe would otherwise wait for a writer. Windows has none of these flags, and no such pipes. */
const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK | constants.O_NOCTTY;

export interface OpenFile {
  readonly stats: BigIntStats;
  /** At most `most` bytes, from its start. */
  read(most: number): Buffer;
}

/**
 * Opens an ordinary file whose absolute `path` has no symbolic link in any part, and otherwise throws. The checks are made
 * on the file once it is open, so a link that is swapped in at the last moment is not followed either.
 */
export function withUnlinkedFile<Result>(path: string, use: (file: OpenFile) => Result): Result {
  // Merely opening a device can set it going.
  if (!lstatSync(path).isFile()) throw new Error('it is not an ordinary file');
  const descriptor = openSync(path, FLAGS);
  try {
    const stats = fstatSync(descriptor, { bigint: true });
    if (!stats.isFile() || !isAt(path, descriptor, stats)) throw new Error('it is behind a link');
    return use({ stats, read: (most) => readStart(descriptor, Math.min(most, Number(stats.size))) });
  } finally {
    closeSync(descriptor);
  }
}

/** `O_NOFOLLOW` covers only a path's last part. Linux can say where an open file is; elsewhere the path is looked up again. */
function isAt(path: string, descriptor: number, { dev, ino }: BigIntStats): boolean {
  if (process.platform === 'linux') return realpathSync.native(`/proc/self/fd/${descriptor}`) === path;
  if (realpathSync.native(path) !== path) return false;
  const now = lstatSync(path, { bigint: true });
  return now.ino === ino && (process.platform === 'win32' || now.dev === dev);
}

function readStart(descriptor: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  let filled = 0;
  while (filled < length) {
    const count = readSync(descriptor, bytes, filled, length - filled, filled);
    if (count === 0) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}
