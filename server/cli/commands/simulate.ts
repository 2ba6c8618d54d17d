import type { Command } from 'commander';
import { UsageError } from '../../failure.ts';
import { GAMES } from '../../games/built-in.ts';
import { loadGames, pickGame } from '../../games/load-games.ts';
import { type SimulateFlags, simulateGames } from '../../games/simulate.ts';
import { withProgramFlags } from '../program-flags.ts';
import { gameOption, gameOptions, seedOption, wholeNumber } from '../values.ts';

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('play a game with bots or programs and no server, as fast as they can')
    .showHelpAfterError()
    .argument('[game]', `${GAMES.map(({ id }) => id).join(', ')}, or the id of one that --game has`)
    .addOption(gameOption('a game of your own, which is played unless another is named'))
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
  withProgramFlags(command).action(async (id: string | undefined, flags: SimulateFlags & { game?: string[] }) => {
    const loaded = await loadGames(flags.game ?? [], { needsScreen: false });
    const game = pickGame(loaded, id);
    if (typeof game === 'string') throw new UsageError(`${game} Add a game of your own with --game.`);
    await simulateGames(game, flags);
  });
}
