/** `lantern export` and `lantern import`. */
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { tidyLine } from '../../../shared/text.ts';
import { UsageError } from '../../failure.ts';
import { plural } from '../../games/plural.ts';
import { STOP_SIGNALS } from '../../stop-signals.ts';
import { type DatabaseLocation, nameOf } from '../../store/location.ts';
import type { Counts } from '../../store/transfer/export-file.ts';
import { withDataFlags } from '../serve-flags.ts';
import { nonEmptyText } from '../values.ts';

interface Flags {
  readonly data: string;
  readonly database?: string;
  readonly replace?: boolean;
}

export function addTransfer(program: Command): void {
  withDataFlags(
    program.command('export').description('write all of a server’s data to a file; the server may be running'),
  )
    .argument('<file>', 'the file to make', nonEmptyText)
    .option('--replace', 'write over an earlier export')
    .action(exportTo);
  withDataFlags(program.command('import').description('fill a stopped server’s database from such a file'))
    .argument('<file>', 'what lantern export wrote', nonEmptyText)
    .option('--replace', 'delete all that the database holds now')
    .action(importFrom);
}

async function exportTo(file: string, { replace }: Flags, command: Command): Promise<void> {
  const location = locationOf(command);
  const { exportData } = await import('../../store/transfer/transfer.ts');
  const stopping = new AbortController();
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, () => stopping.abort());
  const counts = await exportData(location, file, { replace, signal: stopping.signal });
  console.log(tidyLine(`Exported ${summary(counts)} from ${nameOf(location)} to ${file}.`));
}

async function importFrom(file: string, { replace }: Flags, command: Command): Promise<void> {
  const location = locationOf(command);
  const { importData } = await import('../../store/transfer/transfer.ts');
  const counts = await importData(location, file, { replace });
  console.log(tidyLine(`Imported ${summary(counts)} from ${file} into ${nameOf(location)}.`));
}

/** A folder that is typed wins over `LANTERN_DATABASE`, so that `--replace` never empties a database that was not meant. */
function locationOf(command: Command): DatabaseLocation {
  const { data, database } = command.opts<Flags>();
  const isTyped = (name: keyof Flags): boolean => command.getOptionValueSource(name) === 'cli';
  if (isTyped('data') && isTyped('database')) throw new UsageError('give --data or --database, and not both.');
  return database && !isTyped('data') ? { url: database } : { folder: resolve(data) };
}

function summary(counts: Counts): string {
  const { rooms = 0, matches = 0, profiles = 0 } = counts;
  const rows = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return `${plural(rooms, 'room')}, ${plural(matches, 'replay')} and ${plural(profiles, 'profile')} (${plural(rows, 'row')} in all)`;
}
