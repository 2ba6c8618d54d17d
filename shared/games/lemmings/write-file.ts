/** Writes map files. It is apart from the reader, so that a page can save a map without the parser of tables. */
import { formatSettings } from './settings-file.ts';
import { type Level, TILE } from './view.ts';

/** Writes empty cells as dots, because text editors may strip blank lines and trailing spaces. */
export function formatMap({ terms, rows, entrance }: Level): string {
  const drawn = rows.map((row, index) =>
    (index === entrance.row ? `${row.slice(0, entrance.col)}I${row.slice(entrance.col + 1)}` : row).replaceAll(
      ' ',
      '.',
    ),
  );
  return [...formatSettings(terms), '', ...drawn, ''].join('\n');
}

export function hasExit(rows: readonly string[]): boolean {
  return rows.some((row) => row.includes(TILE.exit));
}
