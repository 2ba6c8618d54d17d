/** Turns an .xlsx file into texts that list-file.ts reads. */
import Papa from 'papaparse';
import type { Refusal } from '../../refusal.ts';
import { tidyLine } from '../../text.ts';
import { readWorksheets } from '../../workbook.ts';
import { HANGMAN_LIMITS } from './limits.ts';
import { refuse } from './refusals.ts';

export interface Sheet {
  readonly name: string;
  /** A line for each row, with tabs between its cells. */
  readonly text: string;
}

/** The sheets that hold anything, of which there is at least one. */
export async function readSheets(bytes: Uint8Array): Promise<Sheet[] | Refusal> {
  const workbook = await readWorksheets(bytes, HANGMAN_LIMITS);
  if (workbook === 'too-large') return refuse('list-workbook-too-large');
  if (workbook === 'unreadable') return refuse('list-bad-workbook');
  const sheets = workbook.map(({ sheet, data }) => ({ name: tidyLine(sheet), text: textOf(data) }));
  const filled = sheets.filter(({ text }) => text.trim());
  return filled.length > 0 ? filled : refuse('list-empty');
}

function textOf(rows: readonly (readonly unknown[])[]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[,;]/.test(cell);
  return Papa.unparse(rows as unknown[][], { delimiter: '\t', newline: '\n', quotes });
}
