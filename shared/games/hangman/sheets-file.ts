/** The texts in a word list's file, whatever its format. */
import type { Refusal } from '../../refusal.ts';
import { checkListSize } from './list-file.ts';
import type { Sheet } from './workbook-file.ts';

export type { Sheet };

/** Whether the bytes start as a zip file does, or as the older format of Excel, which is refused with advice. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return ['80,75,3,4', '208,207,17,224'].includes(bytes.subarray(0, 4).join());
}

/** A text file is one sheet with no name. Each library is large, and is loaded only for a file that needs it. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[] | Refusal> {
  const tooLarge = checkListSize(bytes.length);
  if (tooLarge) return tooLarge;
  if (isWorkbook(bytes)) return (await import('./workbook-file.ts')).readSheets(bytes);
  return [{ name: '', text: (await import('../../decode-text.ts')).decodeText(bytes) }];
}
