/** Finds the rows and columns in a text, if it has any. Whether they are meant as a table is left to layout.ts. */
import { roleOf } from './headings.ts';
import { filledCells, HEAD_ROWS, headOf, isWritten, type Row, rowsOf, shareOf } from './rows.ts';

export interface Table {
  /** The first rows, blank ones too. */
  readonly head: readonly Row[];
  rows(): Iterable<Row>;
  /** The headings, where the format gives them apart from the rows. */
  readonly names?: readonly string[];
  /** What stands between cells. */
  readonly delimiter?: string;
}

const DELIMITERS = ['\t', ';', ',', '|', ':', ' - ', ' – ', ' — ', '=', ' '];

export function tableOf(text: string): Table {
  const delimiter = delimiterOf(text.slice(0, 200 * HEAD_ROWS));
  const head = headOf(rowsOf(text, delimiter));
  const table = { head, rows: () => rowsOf(text, delimiter), delimiter };
  return underHeadings(table) ?? afterLabels(table) ?? cardsOnOneLine(table, text) ?? table;
}

export function tableWith(rows: readonly Row[], names?: readonly string[]): Table {
  return { head: rows.slice(0, HEAD_ROWS), rows: () => rows, names };
}

/** The one that splits the most rows, if that is half of them. In a tie it is a tab, or else the one that comes first in them. */
function delimiterOf(text: string): string {
  const tried = DELIMITERS.filter((delimiter) => text.includes(delimiter)).map((delimiter) => {
    const rows = headOf(rowsOf(text, delimiter)).filter(isWritten);
    const split = rows.filter((row) => isSplit(row, delimiter));
    const lead = delimiter === '\t' ? 0 : split.reduce((sum, { cells }) => sum + (cells[0]?.length ?? 0), 0);
    // Under a header, any number of rows may have only their word.
    const hasHeader = split.slice(0, 1).some((row) => filledCells(row).filter(roleOf).length > 1);
    return { delimiter, share: hasHeader ? 2 + Number(split[0] === rows[0]) : split.length / rows.length, lead };
  });
  const [best] = tried.sort((one, other) => other.share - one.share || one.lead - other.lead);
  return best && best.share >= 0.5 ? best.delimiter : '\t';
}

function isSplit({ cells }: Row, delimiter: string): boolean {
  // A space parts a word only from a number, as in a list of frequencies.
  if (delimiter === ' ') return cells.length === 2 && cells.some((cell) => /^\d+(\.\d+)?$/.test(cell));
  if (delimiter === ':' && !cells[1]?.trim()) return false;
  // An open quote shows that the split fell inside a cell.
  return cells.length > 1 && (cells[0] ?? '').split('"').length % 2 === 1;
}

/** Words under several lines such as `Birds:`. */
function underHeadings({ head, rows }: Table): Table | undefined {
  const headingOf = (row: Row): string | undefined => /^([^:]+):$/.exec(filledCells(row).join(':'))?.[1];
  const written = head.filter(isWritten);
  const headings = written.filter((row, index) => headingOf(row) && !headingOf(written[index + 1] ?? row));
  if (headings.length < 2 || written.some(({ cells }) => cells.some((cell) => /:\s*\S/.test(cell)))) return undefined;
  if (shareOf(written, (row) => filledCells(row).length === 2) > 0.5) return undefined;
  let category = '';
  const words = [...rows()].flatMap((row) => {
    const heading = headingOf(row);
    category = heading ?? category;
    return heading ? [] : itemsOf(row.cells.join(',')).map((word) => ({ cells: [word, category], line: row.line }));
  });
  return tableWith(words, ['word', 'category']);
}

/** Lines such as `Birds: heron, finch`. */
function afterLabels({ head, rows, delimiter }: Table): Table | undefined {
  const labelled = head.filter(({ cells }) => cells.length === 2).map(({ cells }) => itemsOf(cells[1] ?? ''));
  // The parts of a clue with commas in it are longer.
  const isRun = (items: string[]): boolean =>
    items.length > 1 && shareOf(items, (item) => item.split(' ').length > 2) < 0.5;
  if (delimiter !== ':' || labelled.length < 2 || shareOf(labelled, isRun) < 0.5) return undefined;
  let category = '';
  const words = [...rows()].flatMap(({ cells: [first = '', ...rest], line }) => {
    if (rest.length > 0) category = first;
    return itemsOf(rest.length > 0 ? rest.join(':') : first).map((word) => ({ cells: [word, category], line }));
  });
  return tableWith(words, ['word', 'category']);
}

function itemsOf(text: string): string[] {
  return text
    .split(/[,;\t]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Quizlet can put semicolons between cards, in place of line ends. */
function cardsOnOneLine({ head }: Table, text: string): Table | undefined {
  if (head.filter(isWritten).length !== 1 || !text.includes(';')) return undefined;
  const cards = [...rowsOf(text.trim().replaceAll(';', '\n'), text.includes('\t') ? '\t' : ',')].filter(isWritten);
  const isPairs = cards.length > 1 && cards.every(({ cells }) => cells.length === 2);
  return isPairs ? tableWith(cards.map(({ cells }) => ({ cells, line: 1 }))) : undefined;
}
