/** The gradebook as CSV and as a workbook. */
import { stringify } from 'csv-stringify/sync';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import { asTextCell } from '../../../shared/spreadsheet.ts';
import type { MeasuredMark } from './grade-scale.ts';
import { type GradebookRow, matchLabel } from './gradebook.ts';

type Value = string | number | null;

const HEADINGS = ['name', 'id', 'plays', 'status', 'grade', 'mean', 'late', 'bad', 'note'];
/** In characters. */
const WIDTHS: Readonly<Record<string, number>> = { name: 28, id: 14, status: 16, note: 40 };
/** Excel's limits. */
const MAX_COLUMNS = 16_384;
const MAX_CELL_LENGTH = 32_767;
/** A spreadsheet shows such a number digit for digit, and a platform that imports the file needs it bare. */
const PLAIN_ID = /^[1-9]\d{0,10}$/;

const hundredths = (number: number): number => Number(number.toFixed(2));

/** The headings, and then a line for each pupil, which ends with a score for each match. */
function tableOf(rows: readonly GradebookRow[]): Value[][] {
  const scores = rows.map(
    ({ played, entrant }) => new Map(played.map((match) => [matchLabel(match, entrant.side), match.report.score])),
  );
  const labels = [...new Set(scores.flatMap((own) => [...own.keys()]))];
  const lines = rows.map(({ name, id, entrant, status, grade, mean, late, bad, note }, index) => [
    ...[name, id, entrant.side, status, grade],
    ...(mean === null ? [null, null, null] : [hundredths(mean), late, bad]),
    note,
    ...labels.map((label) => scores[index]?.get(label) ?? null),
  ]);
  return [[...HEADINGS, ...labels], ...lines];
}

export function gradebookCsv(rows: readonly GradebookRow[]): string {
  const guarded = (value: Value, column: number): Value =>
    typeof value !== 'string' || (HEADINGS[column] === 'id' && PLAIN_ID.test(value)) ? value : asTextCell(value);
  const records = tableOf(rows).map((line) => line.map(guarded));
  // Without a byte order mark, Excel takes the file for a legacy encoding.
  return stringify(records, { bom: true, record_delimiter: 'windows', quoted_string: true });
}

export function gradebookWorkbook(rows: readonly GradebookRow[], marks: readonly MeasuredMark[]): Promise<Buffer> {
  const table = tableOf(rows).map((line) => line.slice(0, MAX_COLUMNS));
  const scale = marks.map(({ bot, mean, grade }) => [bot ?? 'a score of 0', hundredths(mean), grade]);
  const sheets = Object.entries({ Grades: table, Scale: [['as good as', 'mean', 'grade'], ...scale] });
  return writeExcelFile(
    sheets.map(([sheet, lines]) => ({
      sheet,
      data: lines.map((line, index) => line.map((value) => cellOf(value, index === 0))),
      columns: lines[0]?.map((heading) => ({ width: WIDTHS[String(heading)] ?? String(heading).length + 5 })),
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
    })),
  ).toBuffer();
}

/** The format `@` keeps a cell as text even after it is edited. */
function cellOf(value: Value, isHeading: boolean): Cell {
  if (value === null || value === '') return null;
  if (typeof value === 'number') return { type: Number, value };
  return {
    type: String,
    value: value.slice(0, MAX_CELL_LENGTH),
    format: '@',
    ...(isHeading && { fontWeight: 'bold' }),
  };
}
