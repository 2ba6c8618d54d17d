/**
 * The stored format of an export, which docs/backups.md describes: gzipped lines of JSON. There is a header, then for
 * each table a heading and its rows, and last a count. gzip's checksum shows damage.
 */
import { createReadStream, createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { Failure } from '../../failure.ts';
import type { Source, Value } from './ends.ts';
import { tablesAt, VERSIONS } from './schema.ts';

const EXPORT_FORMAT = 1;
/** Well above the largest row, with every character escaped. */
const LINE_BYTES = 128 * 1024 * 1024;
const HEADER_BYTES = 4096;
const CHUNK_LENGTH = 64 * 1024;

const anyHeader = z.looseObject({ lantern: z.literal('export'), format: z.int().positive() });
const heading = z.object({ table: z.string(), columns: z.array(z.string().regex(/^\w+$/)) });
const row = z.array(z.union([z.string(), z.number(), z.null()]));
const ending = z.object({ rows: z.int() });

export type Entry =
  { readonly version: string } | { readonly table: string; readonly columns: readonly string[] } | readonly Value[];

/** The number of rows in each table. */
export type Counts = Record<string, number>;

/** Makes a new file that only its owner can read, and resolves once it is on the disk. */
export async function writeExport(path: string, source: Source): Promise<Counts> {
  const counts: Counts = {};
  async function* values(): AsyncIterable<object> {
    yield { lantern: 'export', format: EXPORT_FORMAT, tables: source.version, date: new Date().toISOString() };
    for (const table of await tablesAt(source.version)) {
      let count = 0;
      for await (const found of source.rowsOf(table)) {
        if (count++ === 0) yield { table, columns: Object.keys(found) };
        yield Object.values(found);
      }
      if (count === 0) yield { table, columns: [] };
      counts[table] = count;
    }
    yield { rows: Object.values(counts).reduce((sum, count) => sum + count, 0) };
  }
  await pipeline(asChunks(values()), createGzip(), createWriteStream(path, { flags: 'wx', mode: 0o600 }));
  const written = await open(path, 'r+');
  await written.sync().finally(() => written.close());
  return counts;
}

/** Each write to gzip is a trip to another thread, so short lines go together. */
async function* asChunks(values: AsyncIterable<object>): AsyncIterable<string> {
  let chunk = '';
  for await (const value of values) {
    chunk += `${JSON.stringify(value)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

const foreign = (path: string): Failure => new Failure(`${path} is not a file that "lantern export" wrote.`);
const damaged = (path: string): Failure =>
  new Failure(`${path} is cut short or damaged. Copy it again, or export again.`);

/** Whether it starts as an export of any version does. */
export async function isExport(path: string): Promise<boolean> {
  try {
    for await (const value of readValues(path)) return anyHeader.safeParse(value).success;
  } catch {}
  return false;
}

/** Gives the version, and then each table's heading and rows. The file is known to be whole only when this ends without a `Failure`. */
export async function* readExport(path: string): AsyncIterable<Entry> {
  let tablesLeft: Set<string> | undefined;
  let [width, rows, hasEnded] = [0, 0, false];
  for await (const value of readValues(path)) {
    if (hasEnded) throw damaged(path);
    if (!tablesLeft) {
      const version = versionIn(value, path);
      tablesLeft = new Set(await tablesAt(version));
      yield { version };
    } else if (Array.isArray(value)) {
      if (width === 0 || value.length !== width || !row.safeParse(value).success) throw damaged(path);
      rows++;
      yield value;
    } else {
      const { data } = heading.safeParse(value);
      hasEnded = ending.safeParse(value).data?.rows === rows && tablesLeft.size === 0;
      if (hasEnded) continue;
      if (!data || !tablesLeft.delete(data.table)) throw damaged(path);
      width = data.columns.length;
      yield data;
    }
  }
  if (!hasEnded) throw tablesLeft ? damaged(path) : foreign(path);
}

function versionIn(value: unknown, path: string): string {
  const { data } = anyHeader.safeParse(value);
  if (!data) throw foreign(path);
  const version = VERSIONS.find((known) => known === data.tables);
  if (data.format > EXPORT_FORMAT || !version)
    throw new Failure(`${path} was exported by a newer version of Lantern. Upgrade this one.`);
  return version;
}

async function* readValues(path: string): AsyncIterable<unknown> {
  let parts: Buffer[] = [];
  let [bytes, isFirst] = [0, true];
  try {
    // An error of either stream is thrown by the loop.
    for await (const chunk of connect(createReadStream(path), createGunzip(), () => {}) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start)) {
        const value = JSON.parse(Buffer.concat([...parts, chunk.subarray(start, end)]).toString());
        [parts, bytes, start, isFirst] = [[], 0, end + 1, false];
        yield value;
      }
      parts.push(chunk.subarray(start));
      bytes += chunk.length - start;
      if (bytes > (isFirst ? HEADER_BYTES : LINE_BYTES)) throw new SyntaxError();
    }
    if (bytes > 0) throw new SyntaxError();
  } catch (error) {
    const { code, message, syscall } = error as NodeJS.ErrnoException;
    if (syscall) throw new Failure(`${path} cannot be read: ${message}.`);
    const isGzip = code?.startsWith('Z_') && message !== 'incorrect header check';
    throw isFirst && !isGzip ? foreign(path) : damaged(path);
  }
}
