import { type Command, InvalidArgumentError } from 'commander';
import { parseDocument } from 'yaml';
import type { Registration } from '../../../shared/game.ts';
import { GAMES } from '../../games/built-in.ts';
import { type SimulateFlags, simulateGames } from '../../games/simulate.ts';
import { oneOf, seedOption, wholeNumber } from '../values.ts';

export function addSimulate(program: Command): void {
  const ids = GAMES.map(({ id }) => id);
  program
    .command('simulate')
    .description('play a game with bots and no server, as fast as they can')
    .showHelpAfterError()
    .argument('<game>', ids.join(', '), (text) => GAMES[ids.indexOf(oneOf(ids)(text))])
    .option('--options <json>', 'the game’s options, such as "{variant: castle}"; quotes are optional', readOptions, {})
    .option('--players <number>', 'at least the seats that must be filled, which is the default', wholeNumber(1, 64))
    .option('--bot <name>', 'plays each seat that offers it', (text) => text.trim().toLowerCase())
    .option('--games <number>', 'each has the next seed', wholeNumber(1, 1_000_000), 1)
    .addOption(seedOption())
    .option('--json', 'print a line of JSON for each game')
    .action((game: Registration, flags: SimulateFlags) => simulateGames(game.rules, flags));
}

/** YAML includes JSON, and can read it without the inner quotes that Windows shells drop, once each colon has a space. */
function readOptions(text: string): object {
  const document = parseDocument(text.includes('"') ? text : text.replaceAll(':', ': '));
  const options = document.errors.length === 0 && document.toJS();
  if (options?.constructor !== Object) throw new InvalidArgumentError('Give an object, such as "{rules: versus}".');
  return options;
}
