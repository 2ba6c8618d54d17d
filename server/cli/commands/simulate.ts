import type { Command } from 'commander';
import { GAMES } from '../../games/built-in.ts';
import { simulateGames } from '../../games/simulate.ts';
import { withProgramFlags } from '../program-flags.ts';
import { gameOptions, oneOf, seedOption, wholeNumber } from '../values.ts';

export function addSimulate(program: Command): void {
  const ids = GAMES.map(({ id }) => id);
  const command = program
    .command('simulate')
    .description('play a game with bots or programs and no server, as fast as they can')
    .showHelpAfterError()
    .argument('<game>', ids.join(', '), (text) => GAMES[ids.indexOf(oneOf(ids)(text))])
    .option('--options <json>', 'the game’s options, such as "{variant: castle}"; quotes are optional', gameOptions, {})
    .option('--players <number>', 'at least the seats that must be filled, which is the default', wholeNumber(1, 64))
    .option('--bot <name>', 'plays each seat that offers it', (text) => text.trim().toLowerCase())
    .option('--seat <seat-and-command...>', 'a program or a bot for one seat, as in --seat player1 "python3 bot.py"')
    .option('--timeout <ms>', 'for a program’s answer; 1000 by default', wholeNumber(1, 60_000))
    .option('--max-turns <number>', 'end the game once a --seat has had this many', wholeNumber(1, 1_000_000))
    .option('--record <file>', 'save a replay')
    .option('--games <number>', 'each has the next seed', wholeNumber(1, 1_000_000), 1)
    .addOption(seedOption())
    .option('--json', 'print a line of JSON for each game');
  withProgramFlags(command).action(simulateGames);
}
