/** The rows of a delimited text. */
import Papa from 'papaparse';

export interface Row {
  readonly cells: readonly string[];
  /** From 1. In JSON it is the number of the item. */
  readonly line: number;
}

/** One entry as it was typed. */
export interface Cell {
  readonly text: string;
  readonly line: number;
  readonly clue?: string;
  readonly category?: string;
}

/** The shape of a list is told from this many rows, so that a dictionary is gone through only once. */
export const HEAD_ROWS = 300;

/** A horizontal rule, as under a title. */
export const RULE = /^[-=_–—\s]{2,}$/;

/** `text` has `\n` for its line ends. */
export function rowsOf(text: string, delimiter: string, limit = Infinity): Row[] {
  const csv = text.includes('"') && ',;\t|'.includes(delimiter) ? withoutSpaceBeforeQuotes(text, delimiter) : text;
  const dialect = { delimiter, newline: '\n' } as const;
  const rows: Row[] = [];
  let [start, line] = [0, 1];
  Papa.parse<string[]>(csv, {
    ...dialect,
    step({ data, errors, meta }, parser) {
      const raw = csv.slice(start, meta.cursor);
      // Unbalanced quotes are a typing slip, not CSV quoting. `fastMode` parses the record again and ignores them.
      const records =
        errors.length > 0 ? Papa.parse<string[]>(raw.replace(/\n$/, ''), { ...dialect, fastMode: true }).data : [data];
      for (const [index, cells] of records.entries()) rows.push({ cells, line: line + index });
      start = meta.cursor;
      for (let at = raw.indexOf('\n'); at >= 0; at = raw.indexOf('\n', at + 1)) line++;
      if (rows.length >= limit) parser.abort();
    },
  });
  return rows;
}

/** Papa Parse takes no space before an opening quote. A quoted cell is matched whole, so that its inside is left alone. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  const quoted = `"[^"]*(?:""[^"]*)*"(?=[${delimiter}]|$)`;
  return text.replace(new RegExp(`(^|[${delimiter}])[^\\S\\n\\t]*(${quoted}|(?="))`, 'gm'), '$1$2');
}

export function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

/** Whether a row has more than spaces or a rule, such as the one under a Markdown table's header. */
export function isWritten({ cells }: Row): boolean {
  return cells.some((cell) => /[^-=_–—:\s]/.test(cell));
}

export function unquoted(text: string): string {
  return text
    .replace(/["“”„«»]/g, '')
    .trim()
    .replace(/^['‘](.*)['’]$/, '$1')
    .trim();
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}
