/** Decides which columns of a table are the words, their clues and their categories. */
import { tidyLine } from '../../../text.ts';
import type { Language } from '../view.ts';
import { type Content, contentsOf, distinctCells } from './columns.ts';
import { withoutMarkup } from './flashcards.ts';
import { type Parts, partsOf } from './header.ts';
import { isLanguage, type Role, roleInHeader } from './headings.ts';
import { type Cell, filledCells, isWritten, shareOf, unquoted } from './rows.ts';
import type { Table } from './table.ts';

export interface Column {
  /** From 0. */
  readonly index: number;
  /** Empty without a header. */
  readonly name: string;
  /** Its first cell under the header. */
  readonly example: string;
}

/** Columns are given by their index. */
export interface Layout {
  /** With `all`, the list is a run in which every cell is a word. */
  readonly words: number | 'all';
  readonly clue: number | null;
  readonly category: number | null;
  readonly hasHeader: boolean;
}

/** What the host has settled. The rest is told from the list. */
export interface Choices extends Partial<Layout> {
  /** A first line that only a blank one sets apart is no title. */
  readonly firstIsWord?: boolean;
}

export interface TableReading extends Layout {
  readonly columns: readonly Column[];
  /** Nothing shows which column is the words, and none was chosen. */
  readonly isAmbiguous: boolean;
  /** The format names the columns, so there is no row that may or may not be a header. */
  readonly isNamed: boolean;
  /** It has several, and so could be a table. */
  readonly hasRows: boolean;
}

type Traits = Column & { readonly content: Content; readonly role: Role | undefined };

/** An even block of words that is wider than this is a run, wrapped into lines. */
const MAX_AMBIGUOUS_COLUMNS = 4;

export function layOut(table: Table, chosen: Choices, language?: Language): { parts: Parts; reading: TableReading } {
  const parts = partsOf(table, chosen.hasHeader, chosen.firstIsWord);
  const traits = traitsOf(parts, language);
  const has = (index: unknown): boolean => traits.some((column) => column.index === index);
  const guess = parts.header ? wordsByHeader(traits, language) : wordsByContent(traits, parts);
  const isChosen = chosen.words === 'all' || has(chosen.words);
  const words = (isChosen ? chosen.words : undefined) ?? guess.words;
  const settle = (wanted: number | null | undefined, guessed: Traits | undefined): number | null => {
    if (words === 'all' || wanted === null) return null;
    return has(wanted) && wanted !== words ? (wanted as number) : (guessed?.index ?? null);
  };
  const others = traits.filter(({ index }) => index !== words);
  const category = settle(chosen.category, categoryAmong(others.filter(({ index }) => index !== chosen.clue)));
  const clue = settle(chosen.clue, clueAmong(others.filter(({ index }) => index !== category)));
  const columns = traits.map(({ index, name, example }) => ({ index, name, example }));
  const isAmbiguous = !isChosen && guess.isAmbiguous;
  const isNamed = table.names !== undefined;
  return {
    parts,
    reading: {
      words,
      clue,
      category,
      hasHeader: !!parts.header,
      columns,
      isAmbiguous,
      isNamed,
      hasRows: parts.body.length > 1,
    },
  };
}

export function* cellsOf(table: Table, { header, body }: Parts, layout: Layout & { words: number }): Generator<Cell> {
  const width = header?.cells.length ?? Math.min(...body.map(({ cells }) => cells.length).filter((count) => count > 1));
  const { delimiter } = table;
  const start = body[0]?.line ?? 0;
  const heading = header && width > 1 ? header.cells.join() : undefined;
  for (const row of table.rows()) {
    const { cells, line } = row;
    // A long table may repeat its header.
    if (line < start || !isWritten(row) || (cells[0] === header?.cells[0] && cells.join() === heading)) continue;
    const at = (index: number | null): string => textOf(index === null ? '' : cells[index]);
    // A clue at the end of a typed line may hold the delimiter, with no quotes round it.
    const runsOn = delimiter && layout.clue === width - 1 && (layout.category ?? 0) < width && layout.words < width;
    const clue = runsOn
      ? textOf(
          cells
            .slice(width - 1)
            .filter(Boolean)
            .join(delimiter),
        )
      : at(layout.clue);
    yield { text: at(layout.words), line, clue, category: at(layout.category) };
  }
}

/** An apostrophe keeps a spreadsheet from taking a cell for a formula. */
function textOf(cell = ''): string {
  return withoutMarkup(cell.replace(/^'(?='*[-=+@])/, ''));
}

function traitsOf({ header, body }: Parts, language?: Language): Traits[] {
  const tidied = body.map(({ cells, line }) => ({ cells: cells.slice(0, 100).map(textOf), line }));
  const short = (text = ''): string => tidyLine(unquoted(text.slice(0, 40)));
  return contentsOf(tidied, language)
    .map((content, index) => {
      const name = short(header?.cells[index]);
      const example = short(tidied.find(({ cells }) => cells[index]?.trim())?.cells[index]);
      return { index, name, example, content, role: roleInHeader(name) };
    })
    .filter(({ content }) => content !== 'empty');
}

type Guess = Pick<TableReading, 'words' | 'isAmbiguous'>;

function wordsByHeader(columns: readonly Traits[], language?: Language): Guess {
  const texts = columns.filter(({ content }) => content !== 'numbers');
  const open = texts.filter(({ role }) => !role || isLanguage(role));
  const [first, second] =
    [
      columns.filter(({ role }) => role === 'word'),
      texts.filter(({ role }) => role === 'term'),
      texts.filter(({ role }) => language && role === language),
      open.filter(({ content }) => content === 'words'),
      open,
      texts,
    ].find(({ length }) => length > 0) ?? columns;
  return {
    words: first?.index ?? 'all',
    isAmbiguous: second !== undefined || first?.role === 'clue' || first?.role === 'category',
  };
}

function wordsByContent(columns: readonly Traits[], { body }: Parts): Guess {
  const holding = (...contents: Content[]): Traits[] => columns.filter(({ content }) => contents.includes(content));
  const [first, second] = holding('words');
  const full = columns.length - holding('sparse').length;
  if (!first || distinctCells(body).length < 2 || full < 2) return { words: 'all', isAmbiguous: false };
  const isSure = holding('numbers', 'foreign', 'sentences').length > 0;
  // A run may have a short phrase or a repeat at the same place in each line by chance.
  const isFilled = shareOf(body, (row) => filledCells(row).length === columns.length) >= 0.8;
  const cellsIn = (index: number): string[] => body.map(({ cells }) => cells[index]?.trim().toLowerCase() ?? '');
  const words = new Set(cellsIn(first.index));
  const isLikely =
    isFilled &&
    holding('phrases').every(({ index }) => index > first.index) &&
    holding('repeats').every(({ index }) => !cellsIn(index).some((cell) => words.has(cell)));
  if (!second && (isSure || isLikely)) return { words: first.index, isAmbiguous: false };
  const isEven = shareOf(body, (row) => filledCells(row).length === full) >= 0.8 && full <= MAX_AMBIGUOUS_COLUMNS;
  return { words: 'all', isAmbiguous: isSure || isEven || !second };
}

function categoryAmong(columns: readonly Traits[]): Traits | undefined {
  return (
    columns.find(({ role }) => role === 'category') ??
    columns.find(({ role, content }) => !role && content === 'repeats')
  );
}

function clueAmong(columns: readonly Traits[]): Traits | undefined {
  const unnamed = (content: Content): Traits | undefined => columns.find((one) => !one.role && one.content === content);
  return (
    columns.find(({ role }) => role === 'clue') ??
    columns.find(({ role }) => isLanguage(role)) ??
    unnamed('sentences') ??
    unnamed('phrases') ??
    unnamed('foreign') ??
    columns.find(({ role }) => role === 'example') ??
    unnamed('words')
  );
}
