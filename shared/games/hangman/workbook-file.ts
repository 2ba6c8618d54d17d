/** Turns an .xlsx file into texts that list-file.ts reads. */
import { strFromU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { Refusal } from '../../refusal.ts';
import { tidyLine } from '../../text.ts';
import { HANGMAN_LIMITS } from './limits.ts';
import { refuse } from './refusals.ts';

export interface Sheet {
  readonly name: string;
  /** A line for each row, with tabs between its cells. */
  readonly text: string;
}

/** The sheets that hold anything, of which there is at least one. */
export async function readSheets(bytes: Uint8Array): Promise<Sheet[] | Refusal> {
  try {
    const files = unzipWithinLimits(bytes);
    if (files instanceof Refusal) return files;
    // The reader has no limits of its own, so it is given what passed these. Uncompressed, that needs no worker thread.
    const workbook = await readWorkbook(zipSync(files, { level: 0 }).buffer as ArrayBuffer);
    const sheets = workbook.map(({ sheet, data }) => ({ name: tidyLine(sheet), text: textOf(data) }));
    const filled = sheets.filter(({ text }) => text.trim());
    return filled.length > 0 ? filled : refuse('list-empty');
  } catch {
    return refuse('list-bad-workbook');
  }
}

function unzipWithinLimits(bytes: Uint8Array): Record<string, Uint8Array> | Refusal {
  const isXml = (name: string): boolean => /\.xml(\.rels)?$/.test(name);
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (isXml(name)) total += Math.max(size, originalSize);
      return false;
    },
  });
  if (total > HANGMAN_LIMITS.unzippedBytes) return refuse('list-workbook-too-large');
  // No file is unzipped to more than the size that it declares.
  const files = unzipSync(bytes, { filter: ({ name }) => isXml(name) });
  const sheets = Object.entries(files).filter(([name]) => name.includes('worksheets/'));
  const cells = sheets.reduce((sum, [, xml]) => sum + areaOf(strFromU8(xml)), 0);
  return cells > HANGMAN_LIMITS.sheetCells ? refuse('list-workbook-too-large') : files;
}

/** The reader fills in every cell up to the last row and column with a value, however far off a stray one is. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/ r="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

function textOf(rows: readonly (readonly unknown[])[]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[,;]/.test(cell);
  return Papa.unparse(rows as unknown[][], { delimiter: '\t', newline: '\n', quotes });
}
