import type { Command } from 'commander';
import { LIMITS } from '../../../shared/limits.ts';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { tidyLine } from '../../../shared/text.ts';
import { readWith } from '../../files.ts';
import { announce, launch } from '../launch.ts';
import { type ServeFlags, withServeFlags } from '../serve-flags.ts';

export function addReplay(program: Command): void {
  const command = program.command('replay').description('watch a replay file in the browser').argument('<file>');
  withServeFlags(command, { ephemeral: true }).action(show);
}

async function show(path: string, flags: ServeFlags): Promise<void> {
  const replay = readWith(path, parseReplay, LIMITS.replayFileBytes);
  const running = await launch(flags);
  if (!running.games.some(({ id }) => id === replay.game))
    console.error(tidyLine(`This replay is of the game "${replay.game}". To watch it, give that game with --game.`));
  await announce(running, flags, `replay/${running.server.showReplay(JSON.stringify(replay))}`);
}
