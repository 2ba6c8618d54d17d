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

/** The parser is given this many records at a time, so that a reader can pause between them. */
const RECORDS_AT_ONCE = 2000;

/** `text` has `\n` for its line ends, and no byte-order mark. */
export function* rowsOf(text: string, delimiter: string): Generator<Row> {
  let rest = text.includes('"') && ',;\t|'.includes(delimiter) ? withoutSpaceBeforeQuotes(text, delimiter) : text;
  const dialect = { delimiter, newline: '\n' } as const;
  let line = 1;
  while (rest) {
    const rows: Row[] = [];
    let start = 0;
    Papa.parse<string[]>(rest, {
      ...dialect,
      fastMode: false,
      step({ data, errors, meta }, parser) {
        const raw = rest.slice(start, meta.cursor);
        // Unbalanced quotes are a typing slip, not CSV quoting. `fastMode` parses the record again and ignores them.
        const records =
          errors.length > 0
            ? Papa.parse<string[]>(raw.replace(/\n$/, ''), { ...dialect, fastMode: true }).data
            : [data];
        for (const [index, cells] of records.entries()) rows.push({ cells, line: line + index });
        start = meta.cursor;
        line += raw.split('\n').length - 1;
        if (rows.length >= RECORDS_AT_ONCE) parser.abort();
      },
    });
    yield* rows;
    rest = rest.slice(start);
  }
}

export function headOf(rows: Iterable<Row>): Row[] {
  const head: Row[] = [];
  for (const row of rows) if (head.push(row) === HEAD_ROWS) break;
  return head;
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
