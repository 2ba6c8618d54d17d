import type { Command } from 'commander';
import { announce, launch, type ServeFlags, withServeFlags } from '../launch.ts';

export function addServe(program: Command): void {
  withServeFlags(program.command('serve').description('start the server (the default command)')).action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  const running = await launch(flags);
  await announce(running, flags);
}
