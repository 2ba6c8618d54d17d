import type { Command } from 'commander';
import { announce, launch } from '../launch.ts';
import { type ServeFlags, withServeFlags } from '../serve-flags.ts';

export function addParty(program: Command): void {
  const command = program.command('party').description('start the server with one room, and open its big screen');
  withServeFlags(command).action(party);
}

async function party(flags: ServeFlags): Promise<void> {
  const running = await launch(flags);
  const code = await running.server.openParty();
  await announce(running, flags, `r/${code}`, `r/${code}/tv`);
}
