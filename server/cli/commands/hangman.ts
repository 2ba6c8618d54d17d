import type { Command } from 'commander';
import { LANGUAGES } from '../../../shared/games/hangman/view.ts';
import { playHangman } from '../../games/hangman/terminal.ts';
import { columnOption, oneOf, seedOption } from '../values.ts';

export function addHangman(program: Command): void {
  program
    .command('hangman')
    .description('guess one word, in the terminal')
    .option('--language <code>', LANGUAGES.join(', '), oneOf(LANGUAGES), 'en')
    .option('--words <file>', 'a word list of your own: text, a table, flashcards, JSON or .xlsx')
    .addOption(columnOption())
    .addOption(seedOption())
    .action(playHangman);
}
