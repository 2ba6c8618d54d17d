import type { Command } from 'commander';
import { openNight } from '../../open-night.ts';
import { announce, launch } from '../launch.ts';
import { type ServeFlags, withServeFlags } from '../serve-flags.ts';

export function addParty(program: Command): void {
  const command = program.command('party').description('start the server with one room, and open its big screen');
  withServeFlags(command)
    .option('--new', 'start a new night, even if tonight’s could go on')
    .option('--class', 'for a teacher: open a page that is the host, turn chat off and give out friendly names')
    .action(party);
}

async function party(flags: ServeFlags & { readonly new?: boolean; readonly class?: boolean }): Promise<void> {
  const running = await launch(flags);
  const { path, screenPath, hostPath } = await openNight(running.server, flags);
  await announce(running, flags, path, screenPath, hostPath);
}
