/** Writes one pupil's files into a folder. Only plain files and folders are ever made, so no path can lead out of it. */
import { createWriteStream, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Failure } from '../../failure.ts';
import { removeQuietly } from '../folders.ts';
import { isZipName } from './layouts.ts';
import { INTAKE_LIMITS, inMib } from './limits.ts';
import { type Item, listZip } from './listing.ts';

/** What a submission has used of its limits. */
interface Tally {
  entries: number;
  bytes: number;
}

/** Resolves to the bytes written. Throws a `Failure` that names the file at fault. A zip becomes a folder of its name. */
export async function unpack(items: readonly Item[], folder: string): Promise<number> {
  const tally = { entries: 0, bytes: 0 };
  await unpackInto(folder, items, tally, 0);
  return tally.bytes;
}

async function unpackInto(folder: string, items: readonly Item[], tally: Tally, zipDepth: number): Promise<void> {
  tally.entries += items.filter(({ kind }) => kind !== 'folder').length;
  tally.bytes += items.reduce((sum, { size }) => sum + size, 0);
  if (tally.entries > INTAKE_LIMITS.entries) throw new Failure(`it has over ${INTAKE_LIMITS.entries} files`);
  if (tally.bytes > INTAKE_LIMITS.bytes) throw new Failure(`it is over ${inMib(INTAKE_LIMITS.bytes)} when unpacked`);
  for (const item of items) {
    try {
      check(item);
      if (item.kind === 'folder') continue;
      const path = join(folder, ...item.path);
      await writeItem(item, path);
      if (isZipName(path)) await openInPlace(path, tally, zipDepth + 1);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const cause = code === 'EEXIST' ? 'two files have this name' : code && `it cannot be unpacked (${code})`;
      throw new Failure(`${item.path.join('/') || 'the submission'}: ${cause ?? message}`);
    }
  }
}

function check({ path, kind, fault }: Item): void {
  if (fault) throw new Failure(fault);
  if (kind === 'link') throw new Failure('it is a link, and links are refused');
  // A layout cuts a platform's prefix from a name, which can leave "..". On Windows a colon names a drive or a stream.
  if (path.some((name) => name === '..' || (process.platform === 'win32' && /[:\\]|^[. ]+$/.test(name))))
    throw new Failure('its path leads outside the submission');
  if (path.length > INTAKE_LIMITS.folderDepth)
    throw new Failure(`it is over ${INTAKE_LIMITS.folderDepth} folders deep`);
}

export async function writeItem(item: Item, path: string): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  await pipeline(item.read(), createWriteStream(path, { flags: 'wx', mode: item.executable ? 0o755 : 0o644 }));
}

async function openInPlace(path: string, tally: Tally, zipDepth: number): Promise<void> {
  if (zipDepth > INTAKE_LIMITS.zipDepth) throw new Failure(`zips are nested over ${INTAKE_LIMITS.zipDepth} deep`);
  const aside = mkdtempSync(join(dirname(path), '.zip-'));
  renameSync(path, join(aside, basename(path)));
  const listing = await listZip(join(aside, basename(path)), INTAKE_LIMITS.exportEntries);
  try {
    await unpackInto(path, listing.items, tally, zipDepth);
  } finally {
    listing.close();
    removeQuietly(aside);
  }
}
