/** Moves all of a server's data to a file, and back. Both functions reject with a `Failure` that says what to do. */
import { once } from 'node:events';
import { lstatSync, mkdtempSync, renameSync, rmSync, type Stats, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { tidyLine } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { packageFile } from '../../package-files.ts';
import type { DatabaseLocation } from '../location.ts';
import { type Counts, isExport } from './export-file.ts';
import type { Job, Outcome } from './job.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'this user may not write there',
  EROFS: 'its disk is read-only',
  ENOSPC: 'its disk is full',
};

/** The file appears only once it is whole. `signal` stops the export, and leaves nothing behind. */
export async function exportData(
  location: DatabaseLocation,
  file: string,
  { replace = false, signal }: { replace?: boolean; signal?: AbortSignal },
): Promise<Counts> {
  let scratch: string | undefined;
  try {
    await checkFree(file, replace);
    // It is beside the file, since a rename cannot cross disks, and only its owner can enter it.
    scratch = mkdtempSync(join(dirname(file), '.lantern-export-'));
    const partial = join(scratch, 'export');
    const counts = await run({ type: 'export', location, file: partial, scratch }, signal);
    await checkFree(file, replace);
    renameSync(partial, file);
    return counts;
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (signal?.aborted) throw new Failure('the export was stopped, and nothing was written.');
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw failure(`${file} cannot be written: ${CAUSES[code] ?? message}.`);
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}

export function importData(location: DatabaseLocation, file: string, { replace = false }): Promise<Counts> {
  if (!statOf(file).isFile())
    throw failure(`${file} is not an ordinary file. Give the one that "lantern export" wrote.`);
  return run({ type: 'import', location, file, replace });
}

function statOf(file: string): Stats {
  try {
    return statSync(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw failure(code === 'ENOENT' ? `there is no file ${file}.` : `${file} cannot be read: ${message}.`);
  }
}

/** A slip of the name must not cost a document, or the database itself. */
async function checkFree(file: string, replace: boolean): Promise<void> {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  if (!stats.isFile() || !(await isExport(file)))
    throw failure(`${file} exists, and is not an export. Give the name of a new file.`);
  if (!replace) throw failure(`${file} holds an earlier export. Give another name, or add --replace.`);
}

async function run(job: Job, signal?: AbortSignal): Promise<Counts> {
  const script = packageFile('dist', 'server', 'store', 'transfer', 'worker.js');
  const worker = new Worker(script, { workerData: job, execArgv: [] });
  const [outcome]: Outcome[] = await once(worker, 'message', { signal }).finally(() => worker.terminate());
  if (outcome && 'counts' in outcome) return outcome.counts;
  if (outcome && 'failure' in outcome) throw failure(outcome.failure);
  throw Object.assign(new Error(), { code: 'ENOSPC' });
}

function failure(message: string): Failure {
  return new Failure(tidyLine(message));
}
