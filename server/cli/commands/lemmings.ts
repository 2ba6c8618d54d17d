import type { Command } from 'commander';
import { playLemmings } from '../../games/lemmings/terminal.ts';

export function addLemmings(program: Command): void {
  program
    .command('lemmings')
    .description('run a colony in the terminal, a turn at a time')
    .argument('<map>', 'a text file')
    .action(playLemmings);
}
