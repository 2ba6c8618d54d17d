/** Lists a zip or a folder in one form, without unpacking anything. */
import { isUtf8 } from 'node:buffer';
import { createReadStream, existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { Failure } from '../../failure.ts';
import { INTAKE_LIMITS } from './limits.ts';

export interface Item {
  /** The names of its folders, and its own. They are unchecked, and may be `..`. */
  readonly path: readonly string[];
  readonly kind: 'file' | 'folder' | 'link';
  /** yauzl fails a read that yields more than this. */
  readonly size: number;
  readonly executable?: boolean;
  /** Why it cannot be read, if that is known already. */
  readonly fault?: string;
  read(): AsyncIterable<Buffer>;
}

export interface Listing {
  readonly items: readonly Item[];
  close(): void;
}

/** What systems, editors and package managers leave beside a pupil's work. */
const CLUTTER =
  /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.(git\w*|idea|vscode|vs|venv|bin|lantern|ipynb_checkpoints)|venv|__pycache__)$/i;
const UTF8_FLAG = 0x800;
/** The Unix file type, in the upper half of a zip entry's attributes. */
const TYPE_MASK = 0o170000;
const LINK_TYPE = 0o120000;
const OWNER_RUNS = 0o100;

/** Throws if the zip cannot be read, or has over `maxEntries` entries. */
export async function listZip(path: string, maxEntries: number): Promise<Listing> {
  // yauzl's own decoding would refuse the whole zip for one pupil's bad name.
  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false }).catch(unreadable);
  try {
    if (zip.entryCount > maxEntries) throw new Failure(`it has over ${maxEntries} files and folders`);
    const items: Item[] = [];
    for await (const entry of zip.eachEntry()) items.push(itemOf(zip, entry));
    return { items: items.flatMap(withoutClutter), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error instanceof Failure ? error : unreadable(error as Error);
  }
}

function unreadable({ message }: Error): never {
  throw new Failure(`it is not a zip, or is damaged (${message})`);
}

function itemOf(zip: ZipFile, entry: Entry): Item {
  // macOS writes names in UTF-8 and does not set the flag that says so.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0);
  const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false).normalize();
  const isLink = ((entry.externalFileAttributes >>> 16) & TYPE_MASK) === LINK_TYPE;
  const locked = entry.isEncrypted() ? 'it needs a password' : undefined;
  return {
    path: name.split('/').filter((part) => part !== '' && part !== '.'),
    kind: isLink ? 'link' : name.endsWith('/') ? 'folder' : 'file',
    size: entry.uncompressedSize,
    executable: ((entry.externalFileAttributes >>> 16) & OWNER_RUNS) !== 0,
    fault: yauzl.validateFileName(name) ? 'its path leads outside the submission' : locked,
    async *read() {
      let checksum = 0;
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
      if (checksum !== entry.crc32) throw new Failure('it is damaged');
    },
  };
}

/** The folder that held the clutter is kept, so that a pupil who sent nothing else still gets a row. */
function withoutClutter(item: Item): Item[] {
  const at = item.path.findIndex((name) => CLUTTER.test(name));
  if (at === 0 || item.path.length === 0) return [];
  return [at < 0 ? item : { ...item, path: item.path.slice(0, at), kind: 'folder', size: 0, fault: undefined }];
}

/** Links are listed and not followed. Pipes, sockets and the results of tournaments are left out. */
export function listFolder(root: string, excluded: readonly string[]): Listing {
  const items: Item[] = [];
  const visit = (path: readonly string[]): void => {
    const place = join(root, ...path);
    if (excluded.includes(place) || (path.length === 1 && isResults(place))) return;
    const item = { path: path.map((name) => name.normalize()), size: 0, read: () => createReadStream(place) };
    let names: string[] = [];
    try {
      const entry = lstatSync(place);
      if (entry.isSymbolicLink()) items.push({ ...item, kind: 'link' });
      if (entry.isFile())
        items.push({ ...item, kind: 'file', size: entry.size, executable: (entry.mode & OWNER_RUNS) !== 0 });
      if (entry.isDirectory()) {
        names = namesIn(place);
        items.push({ ...item, kind: 'folder' });
      }
    } catch (error) {
      items.push({ ...item, kind: 'folder', fault: `it cannot be read (${(error as NodeJS.ErrnoException).code})` });
    }
    if (items.length > INTAKE_LIMITS.exportEntries)
      throw new Failure(`it has over ${INTAKE_LIMITS.exportEntries} files and folders`);
    for (const name of names) visit([...path, name]);
  };
  for (const name of namesIn(root)) visit([name]);
  return { items, close() {} };
}

function namesIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => !CLUTTER.test(name));
}

function isResults(folder: string): boolean {
  return existsSync(join(folder, 'matches.jsonl')) && existsSync(join(folder, 'replays'));
}
