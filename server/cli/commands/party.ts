import type { Command } from 'commander';
import { announce, launch } from '../launch.ts';
import { type ServeFlags, withServeFlags } from '../serve-flags.ts';

export function addParty(program: Command): void {
  const command = program.command('party').description('start the server with one room, and open its big screen');
  withServeFlags(command).option('--new', 'start a new night, even if tonight’s could go on').action(party);
}

async function party(flags: ServeFlags & { readonly new?: boolean }): Promise<void> {
  const running = await launch(flags);
  const code = await running.server.openParty(flags.new);
  await announce(running, flags, `r/${code}`, `r/${code}/tv`);
}
