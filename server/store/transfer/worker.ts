/** The thread of one export or import. libsql releases its files only when its thread ends. */
import { parentPort, workerData } from 'node:worker_threads';
import { Failure } from '../../failure.ts';
import { explain } from '../errors.ts';
import { type Counts, readExport, writeExport } from './export-file.ts';
import type { Job, Outcome } from './job.ts';
import { load } from './load.ts';

async function run(job: Job): Promise<Counts> {
  const { url, folder = '' } = job.location;
  // Imported lazily, so that only one database driver is loaded.
  const ends = url
    ? (await import('./postgres-ends.ts')).postgresEnds(url)
    : (await import('./sqlite-ends.ts')).sqliteEnds(folder);
  if (job.type === 'export') return ends.withSource(job.scratch, (source) => writeExport(job.file, source));
  // The whole file is checked first, so that a bad one takes no lock and makes no folder.
  for await (const _ of readExport(job.file));
  return ends.withTarget((target) => load(target, readExport(job.file), job.replace));
}

function outcomeOf(error: NodeJS.ErrnoException, job: Job): Outcome {
  if (error instanceof Failure) return { failure: error.message };
  // All that an export writes is in its scratch folder.
  if (job.type === 'export' && /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)/.test(error.code ?? '')) return { isDiskFull: true };
  return { failure: explain(error, job.location) };
}

parentPort?.postMessage(
  await run(workerData).then(
    (counts): Outcome => ({ counts }),
    (error) => outcomeOf(error, workerData),
  ),
);
