/** Reads an .xlsx file. Its libraries are large, so a page imports it only for a file that `isWorkbook` accepts. */
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';

export type WorkbookLimits = { readonly unzippedBytes: number; readonly sheetCells: number };
export type Worksheet = { readonly sheet: string; readonly data: readonly (readonly unknown[])[] };
/** Is awaited between parts of the work, so that a page can draw. */
export type Pause = () => Promise<unknown>;

export async function readWorksheets(
  bytes: Uint8Array,
  limits: WorkbookLimits,
  { trim = true, pause }: { trim?: boolean; pause?: Pause } = {},
): Promise<Worksheet[] | 'too-large' | 'unreadable'> {
  try {
    const files = unzipWithinLimits(bytes, limits);
    await pause?.();
    // The reader has no limits of its own, so it is given what passed these. Uncompressed, that needs no worker thread.
    return files ? await readWorkbook(zipSync(files, { level: 0 }).buffer as ArrayBuffer, { trim }) : 'too-large';
  } catch {
    return 'unreadable';
  }
}

function unzipWithinLimits(bytes: Uint8Array, limits: WorkbookLimits): Record<string, Uint8Array> | undefined {
  const isXml = (name: string): boolean => /\.xml(\.rels)?$/.test(name);
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (isXml(name)) total += Math.max(size, originalSize);
      return false;
    },
  });
  if (total > limits.unzippedBytes) return undefined;
  // No file is unzipped to more than the size that it declares.
  const files = unzipSync(bytes, { filter: ({ name }) => isXml(name) });
  const sheets = Object.entries(files).filter(([name]) => name.includes('worksheets/'));
  const cells = sheets.reduce((sum, [, xml]) => sum + areaOf(strFromU8(xml)), 0);
  return cells > limits.sheetCells ? undefined : files;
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
