/** The text of a maze's or a map's file, whatever its format. */
import Papa from 'papaparse';
import { isWorkbook } from '../is-workbook.ts';
import type { Refusal } from '../refusal.ts';
import { excerpt } from './margins.ts';
import { notice } from './notices.ts';

export type FileText = { readonly text: string; readonly notices: readonly Refusal[] };

/** Several times what the largest map needs. */
const WORKBOOK_LIMITS = { unzippedBytes: 8 * 1024 * 1024, sheetCells: 200_000 };

/**
 * A workbook gives its first sheet that holds anything, as CSV, or undefined if it cannot be read within the limits. Each
 * library is large, and is loaded only for a file that needs it.
 */
export async function drawingText(bytes: Uint8Array): Promise<FileText | undefined> {
  if (!isWorkbook(bytes)) return { text: (await import('../decode-text.ts')).decodeText(bytes), notices: [] };
  const sheets = await (await import('../workbook.ts')).readWorksheets(bytes, WORKBOOK_LIMITS, { trim: false });
  if (typeof sheets === 'string') return undefined;
  const [first, second] = sheets.filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)));
  return {
    text: Papa.unparse((first?.data ?? []) as unknown[][], { quotes: true }),
    notices: first && second ? [notice('sheet', { name: excerpt(first.sheet) })] : [],
  };
}
