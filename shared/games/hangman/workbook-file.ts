/** Turns an .xlsx file into texts that list-file.ts reads. */
import Papa from 'papaparse';
import type { Refusal } from '../../refusal.ts';
import { tidyLine } from '../../text.ts';
import { type Pause, readWorksheets, type Worksheet } from '../../workbook.ts';
import { HANGMAN_LIMITS } from './limits.ts';
import { refuse } from './refusals.ts';

export interface Sheet {
  readonly name: string;
  /** A line for each row, with tabs between its cells. */
  readonly text: string;
}

const ROWS_AT_ONCE = 5000;

/** The sheets that hold anything, of which there is at least one. */
export async function readSheets(bytes: Uint8Array, pause: Pause): Promise<Sheet[] | Refusal> {
  const workbook = await readWorksheets(bytes, HANGMAN_LIMITS, { pause });
  if (workbook === 'too-large') return refuse('list-workbook-too-large');
  if (workbook === 'unreadable') return refuse('list-bad-workbook');
  const sheets: Sheet[] = [];
  for (const { sheet, data } of workbook) sheets.push({ name: tidyLine(sheet), text: await textOf(data, pause) });
  const filled = sheets.filter(({ text }) => text.trim());
  return filled.length > 0 ? filled : refuse('list-empty');
}

async function textOf(rows: Worksheet['data'], pause: Pause): Promise<string> {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[,;]/.test(cell);
  const parts: string[] = [];
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await pause();
    parts.push(Papa.unparse(rows.slice(start, start + ROWS_AT_ONCE), { delimiter: '\t', newline: '\n', quotes }));
  }
  return parts.join('\n');
}
