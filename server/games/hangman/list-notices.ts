/** What a command says of how a word list was read. */
import { HANGMAN_LIMITS } from '../../../shared/games/hangman/limits.ts';
import type { Column, TableReading, WordList } from '../../../shared/games/hangman/list-file.ts';
import { plural } from '../plural.ts';

/** The rest are only counted. */
const MAX_FAULTS_NAMED = 20;

export function listNotices(list: WordList, isColumnChosen: boolean): string[] {
  const { title, isTitleGuessed, skipped, bracketed, shortened, table } = list;
  const { clueLength, categoryLength } = HANGMAN_LIMITS;
  const faults = list.entries.flatMap(({ fault }) => fault ?? []);
  const unnamed = faults.length - MAX_FAULTS_NAMED;
  return [
    isTitleGuessed && `"${title}" was taken for a title. If it is a word, remove the blank line under it.`,
    skipped.length > 0 &&
      `Over the table, line ${skipped.join(', line ')} ${skipped.length > 1 ? 'were' : 'was'} not read.`,
    columnsNotice(table, isColumnChosen),
    bracketed > 0 && `A note in brackets was dropped from ${plural(bracketed, 'word')}.`,
    shortened > 0 &&
      `A clue is cut at ${clueLength} characters and a category at ${categoryLength}, which shortened ${shortened}.`,
    ...faults.slice(0, MAX_FAULTS_NAMED).map(({ message }) => `${message} It is left out.`),
    unnamed > 0 && `${unnamed} more cannot be played, and ${unnamed === 1 ? 'is' : 'are'} left out.`,
  ].filter((notice) => notice !== false);
}

export function nameOfColumn({ index, name, example }: Column): string {
  return `${index + 1} ("${name || example}"${name ? '' : '…'})`;
}

function columnsNotice(table: TableReading, isChosen: boolean): string | false {
  const { words, clue, category, columns, isAmbiguous } = table;
  if (words === 'all') {
    const names = columns.slice(0, 10).map(nameOfColumn).join(', ');
    return (
      isAmbiguous && `Every cell was read as a word. If this is a table, --column names the column of words: ${names}.`
    );
  }
  const roles = Object.entries({ 'The words are': words, 'the clues': clue, 'the categories': category });
  const taken = roles.flatMap(([role, index]) =>
    columns.filter((column) => column.index === index).map((column) => `${role} in column ${nameOfColumn(column)}`),
  );
  const advice = columns.length > 1 ? '--column names another, and "--column all" reads' : '"--column all" reads';
  return `${taken.join(', ')}.${isChosen ? '' : ` ${advice} every cell as a word.`}`;
}
