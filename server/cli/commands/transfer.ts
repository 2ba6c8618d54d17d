/** `lantern export` and `lantern import`. */
import type { Command } from 'commander';
import { tidyLine } from '../../../shared/text.ts';
import { plural } from '../../games/plural.ts';
import { STOP_SIGNALS } from '../../stop-signals.ts';
import { nameOf } from '../../store/location.ts';
import type { Counts } from '../../store/transfer/export-file.ts';
import { locationOf, withDataFlags } from '../serve-flags.ts';
import { nonEmptyText } from '../values.ts';

interface Flags {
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

function summary(counts: Counts): string {
  const { rooms = 0, matches = 0, profiles = 0 } = counts;
  const rows = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return `${plural(rooms, 'room')}, ${plural(matches, 'replay')} and ${plural(profiles, 'profile')} (${plural(rows, 'row')} in all)`;
}
