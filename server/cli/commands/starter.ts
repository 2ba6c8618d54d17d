import type { Command } from 'commander';
import { writeStarter } from '../../games/starters.ts';

export function addStarter(program: Command): void {
  program
    .command('starter')
    .description('write a bot to start from into this folder')
    .argument('<game>', 'pacman, wumpus or hangman')
    .argument('<language>', 'python, javascript, c or java')
    .showHelpAfterError()
    .action(write);
}

function write(game: string, language: string): void {
  const { file, commands, watching } = writeStarter(game, language);
  console.log([`Wrote ${file}. To play it:`, ...commands.map((command) => `  ${command}`)].join('\n'));
  console.log(watching);
}
