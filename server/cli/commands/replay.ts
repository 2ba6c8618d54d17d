import type { Command } from 'commander';
import { LIMITS } from '../../../shared/limits.ts';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { readWith } from '../../files.ts';
import { announce, launch, type ServeFlags, withServeFlags } from '../launch.ts';

export function addReplay(program: Command): void {
  const command = program.command('replay').description('watch a replay file in the browser').argument('<file>');
  withServeFlags(command, { passing: true }).action(show);
}

async function show(path: string, flags: ServeFlags): Promise<void> {
  const replay = readWith(path, parseReplay, LIMITS.replayFileBytes);
  const running = await launch(flags);
  await announce(running, flags, `replay/${running.server.showReplay(JSON.stringify(replay))}`);
}
