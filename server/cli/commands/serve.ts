import type { Command } from 'commander';
import { announce, launch } from '../launch.ts';
import { type ServeFlags, withServeFlags } from '../serve-flags.ts';

export function addServe(program: Command): void {
  withServeFlags(program.command('serve').description('start the server (the default command)')).action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  const running = await launch(flags);
  await announce(running, flags);
}
