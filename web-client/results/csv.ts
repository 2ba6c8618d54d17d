/** A table as a CSV file that a spreadsheet in the user's locale opens as it is. */
import Papa from 'papaparse';
import { asTextCell } from '../../shared/spreadsheet.ts';

export type Column<Row> = readonly [heading: string, cell: (row: Row) => string | number | undefined];

/** Without it, Excel takes the file for a legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
const BARE_NUMBER = /^-?\d+(\.\d+)?$/;

/** Where decimals have a comma, and in Switzerland, spreadsheets expect semicolons between cells. */
export function csvOf<Row>(rows: readonly Row[], columns: readonly Column<Row>[], locale: string): string {
  const decimal = (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
  const delimiter = decimal === ',' || /-(CH|LI)$/i.test(locale) ? ';' : ',';
  const written = (cell: string | number = ''): string =>
    typeof cell === 'number' ? `${cell}`.replace('.', decimal) : asTextCell(cell, locale);
  const lines = [columns.map(([heading]) => heading), ...rows.map((row) => columns.map(([, cell]) => cell(row)))];
  const cells = lines.map((line) => line.map(written));
  // Text and decimal commas are always quoted, since some spreadsheets split on commas, semicolons and tabs alike.
  const quotes = (cell: string): boolean => cell !== '' && !BARE_NUMBER.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { delimiter, quotes, newline: '\r\n' })}\r\n`;
}
