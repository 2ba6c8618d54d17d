/** The night's results as a CSV file for the host's spreadsheet. */
import type { ResultRow } from '../../shared/party-protocol.ts';
import { type Column as CsvColumn, csvOf } from './csv.ts';
import type { resultsMessages } from './i18n/en.ts';

export interface CsvStyle {
  readonly columns: typeof resultsMessages.columns;
  /** By game. */
  readonly titles: Readonly<Record<string, string>>;
  readonly locale: string;
}

type Column = CsvColumn<ResultRow>;

export function resultsCsv(rows: readonly ResultRow[], style: CsvStyle): string {
  return csvOf(rows, columnsFor(rows, style), style.locale);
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
