/** The word lists, mazes and maps in the folder of `--shelf`. It reads synchronously, and so runs in shelf-worker.ts. */
import { createHash } from 'node:crypto';
import { type Dirent, opendirSync, realpathSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { LIMITS } from '../../shared/limits.ts';
import type { FolderFile } from '../../shared/protocol.ts';
import { type OpenFile, withUnlinkedFile } from '../read-unlinked.ts';
import { type FileKind, kindOfFile } from './describe-file.ts';

/** Any file at all can pass for a word list, so a photograph or a key is kept out by its name. */
const EXTENSIONS = ['.txt', '.csv', '.tsv', '.json', '.xlsx', '.lay', '.maze', '.map'];
/** Hidden files, and the lock that Excel keeps beside an open workbook. */
const HIDDEN = /^(\.|~\$)/;
/** No maze or map is longer, so this much of a file tells its kind. */
const TELLING_BYTES = LIMITS.textBytes;
const TOO_LARGE = `it is larger than the limit of ${LIMITS.folderFileBytes / 2 ** 20} MiB`;

export interface Listing {
  readonly files: readonly FolderFile[];
  /** What was left out, and why. */
  readonly notices: readonly string[];
}

interface Known {
  /** Relative to the folder, with `/` between its parts. */
  readonly path: string;
  /** Changes whenever the file does. */
  readonly version: string;
  readonly kind: FileKind;
  readonly bytes: number;
}

export class ShelfIndex {
  readonly #root: string;
  #known = new Map<string, Known>();

  /** `root` is a real path. */
  constructor(root: string) {
    this.#root = root;
  }

  /** Looks at the folder afresh, but reads only the files that have changed. */
  list(): Listing {
    const notices: string[] = [];
    const known = new Map<string, Known>();
    const files: FolderFile[] = [];
    for (const path of this.#findPaths(notices)) {
      if (files.length === LIMITS.folderFiles) {
        notices.push(`${path} and what follows are left out: the limit is ${LIMITS.folderFiles} files.`);
        break;
      }
      // The id is the same on every node and after a restart.
      const id = createHash('sha256').update(path).digest('base64url').slice(0, 22);
      try {
        const file = withUnlinkedFile(join(this.#root, path), (open) => identify(path, open, this.#known.get(id)));
        known.set(id, file);
        if (file.kind === 'replay') throw new Error('it is no word list, maze or map');
        files.push({ id, name: basename(path), kind: file.kind, bytes: file.bytes });
      } catch (error) {
        notices.push(leftOut(path, error));
      }
    }
    this.#known = known;
    return { files, notices };
  }

  /** Returns nothing unless the file would be listed now. */
  read(id: string): { name: string; bytes: Uint8Array } | undefined {
    if (!this.#known.has(id)) this.list();
    const known = this.#known.get(id);
    if (!known) return undefined;
    try {
      return withUnlinkedFile(join(this.#root, known.path), (open) =>
        identify(known.path, open, known).kind === 'replay'
          ? undefined
          : { name: basename(known.path), bytes: open.read(LIMITS.folderFileBytes) },
      );
    } catch {
      return undefined;
    }
  }

  /** A folder's own files come before those of its subfolders, and each in the order of their names. */
  #findPaths(notices: string[]): string[] {
    const paths: string[] = [];
    const folders = [{ prefix: '', depth: 0 }];
    let entriesLeft: number = LIMITS.folderEntries;
    for (const { prefix, depth } of folders) {
      let entries: Dirent[] = [];
      try {
        entries = entriesOf(join(this.#root, prefix.slice(0, -1)), entriesLeft + 1);
      } catch (error) {
        notices.push(leftOut(prefix || 'The folder', error));
      }
      for (const entry of entries.filter(({ name }) => !HIDDEN.test(name))) {
        const path = prefix + entry.name;
        const why = whyLeftOut(entry, depth);
        if (why) notices.push(`${path} is left out: ${why}.`);
        else if (entry.isDirectory()) folders.push({ prefix: `${path}/`, depth: depth + 1 });
        else paths.push(path);
      }
      entriesLeft -= entries.length;
      if (entriesLeft < 0) {
        notices.push(`Only the first ${LIMITS.folderEntries} files and folders are looked at.`);
        break;
      }
    }
    return paths;
  }
}

const byName = new Intl.Collator('en', { numeric: true });

function entriesOf(path: string, most: number): Dirent[] {
  if (realpathSync.native(path) !== path) throw new Error('it is behind a link');
  const folder = opendirSync(path);
  const entries: Dirent[] = [];
  try {
    for (let entry = folder.readSync(); entry && entries.length < most; entry = folder.readSync()) entries.push(entry);
  } finally {
    folder.closeSync();
  }
  return entries.sort((one, other) => byName.compare(one.name, other.name));
}

function whyLeftOut(entry: Dirent, depth: number): string | undefined {
  if (entry.isSymbolicLink()) return 'it is a link';
  if (entry.isDirectory())
    return depth < LIMITS.folderDepth ? undefined : `it is more than ${LIMITS.folderDepth} folders deep`;
  if (!entry.isFile()) return 'it is not an ordinary file';
  return EXTENSIONS.includes(extname(entry.name).toLowerCase())
    ? undefined
    : `its name ends in none of ${EXTENSIONS.join(' ')}`;
}

function identify(path: string, { stats, read }: OpenFile, before: Known | undefined): Known {
  const bytes = Number(stats.size);
  if (bytes > LIMITS.folderFileBytes) throw new Error(TOO_LARGE);
  if (bytes === 0) throw new Error('it is empty');
  const version = [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join();
  if (before?.version === version) return before;
  const kind = kindOfFile(basename(path), read(TELLING_BYTES));
  return { path, version, bytes, kind: bytes > TELLING_BYTES && kind !== 'replay' ? 'words' : kind };
}

function leftOut(path: string, error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return `${path} is left out: ${code ? `it cannot be read (${code})` : message}.`;
}
