/** The standings as plain text and as CSV. */
import { stringify } from 'csv-stringify/sync';
import { asTextCell } from '../../../shared/spreadsheet.ts';
import { SCORING } from '../sides.ts';
import type { Ranking, RankingRow } from './standings.ts';

export const COLUMNS = ['rank', 'name', 'mean', '95% interval', 'wins', 'late', 'bad'];

export function cellsOf({ rank, name, mean, margin, wins, matches, late, bad }: RankingRow): string[] {
  if (mean === null) return ['-', name, '-', '-', '-', '-', '-'];
  const interval = margin === null ? '-' : `± ${margin.toFixed(1)}`;
  return [String(rank), name, mean.toFixed(1), interval, `${wins}/${matches}`, String(late), String(bad)];
}

export function asText(rankings: readonly Ranking[]): string {
  return rankings.map(tableText).join('\n\n');
}

function tableText({ side, rows }: Ranking): string {
  const lines = [COLUMNS, ...rows.map(cellsOf)];
  const aligned = (cell: string, column: number): string => {
    const width = Math.max(...lines.map((cells) => cells[column]?.length ?? 0));
    return COLUMNS[column] === 'name' ? cell.padEnd(width) : cell.padStart(width);
  };
  const notes = rows.filter(({ note }) => note).map(({ name, note }) => `${name}: ${note}`);
  return [
    SCORING[side].heading,
    ...lines.map((cells) => cells.map(aligned).join('  ')),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ].join('\n');
}

export function asCsv(rankings: readonly Ranking[]): string {
  const tenths = (number: number): number => Number(number.toFixed(1));
  const records = rankings.flatMap(({ side, rows }) =>
    rows.map(({ rank, name, mean, margin, matches, wins, late, bad, note }) => {
      const [low, high] = mean === null || margin === null ? [] : [tenths(mean - margin), tenths(mean + margin)];
      return {
        plays: side,
        rank,
        name: asTextCell(name),
        mean: mean && tenths(mean),
        low,
        high,
        matches,
        wins,
        late,
        bad,
        note: asTextCell(note),
      };
    }),
  );
  // Without a byte order mark, Excel takes the file for a legacy encoding.
  return stringify(records, { header: true, bom: true, record_delimiter: 'windows', quoted_string: true });
}
