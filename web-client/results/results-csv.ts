/** The night's results as a CSV file for the host's spreadsheet. */
import Papa from 'papaparse';
import type { ResultRow } from '../../shared/party-protocol.ts';
import { asTextCell } from '../../shared/spreadsheet.ts';
import type { resultsMessages } from './i18n/en.ts';

export interface CsvStyle {
  readonly columns: typeof resultsMessages.columns;
  /** By game. */
  readonly titles: Readonly<Record<string, string>>;
  readonly locale: string;
}

type Column = readonly [heading: string, cell: (row: ResultRow) => string | number | undefined];

/** Without it, Excel takes the file for a legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
const BARE_NUMBER = /^-?\d+(\.\d+)?$/;

/** Where decimals have a comma, and in Switzerland, spreadsheets expect semicolons between cells. */
export function resultsCsv(rows: readonly ResultRow[], style: CsvStyle): string {
  const { locale } = style;
  const decimal = (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
  const delimiter = decimal === ',' || /-(CH|LI)$/i.test(locale) ? ';' : ',';
  const written = (cell: string | number = ''): string =>
    typeof cell === 'number' ? `${cell}`.replace('.', decimal) : asTextCell(cell, locale);
  const columns = columnsFor(rows, style);
  const lines = [columns.map(([heading]) => heading), ...rows.map((row) => columns.map(([, cell]) => cell(row)))];
  const cells = lines.map((line) => line.map(written));
  // Text and decimal commas are always quoted, since some spreadsheets split on commas, semicolons and tabs alike.
  const quotes = (cell: string): boolean => cell !== '' && !BARE_NUMBER.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { delimiter, quotes, newline: '\r\n' })}\r\n`;
}

/** A column that nobody has anything in is left out. */
function columnsFor(rows: readonly ResultRow[], { columns, titles }: CsvStyle): Column[] {
  const optional = (column: Column): Column[] => (rows.some((row) => column[1](row)) ? [column] : []);
  const games = new Set(rows.flatMap(({ byGame }) => Object.keys(byGame)));
  const lists = new Set(rows.flatMap(({ report }) => Object.keys(report)));
  const listed = (heading: string, list: string): Column => [heading, ({ report }) => report[list]?.join(', ')];
  const counted = (heading: string, list: string): Column => [heading, ({ report }) => report[list]?.length ?? 0];
  const words = [
    counted(columns.solvedCount, 'solved'),
    counted(columns.missedCount, 'missed'),
    listed(columns.solved, 'solved'),
    listed(columns.missed, 'missed'),
  ];
  return [
    [columns.place, ({ points }) => 1 + rows.filter((other) => other.points > points).length],
    [columns.name, ({ name }) => name],
    ...optional([columns.typedName, ({ typedName }) => typedName]),
    ...optional([columns.team, ({ team }) => team]),
    [columns.points, ({ points }) => points],
    ...[...games].map((game): Column => [titles[game] ?? game, ({ byGame }) => byGame[game]]),
    [columns.matches, ({ matches }) => matches],
    [columns.wins, ({ wins }) => wins],
    ...(lists.has('solved') || lists.has('missed') ? words : []),
    ...[...lists].filter((list) => list !== 'solved' && list !== 'missed').map((list) => listed(list, list)),
  ];
}
