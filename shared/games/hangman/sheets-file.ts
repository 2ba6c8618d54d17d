/** The texts in a word list's file, whatever its format. */
import { isWorkbook } from '../../is-workbook.ts';
import type { Refusal } from '../../refusal.ts';
import type { Pause } from '../../workbook.ts';
import { checkListSize } from './list-file.ts';
import type { Sheet } from './workbook-file.ts';

export type { Sheet };

/** A text file is one sheet with no name. Each library is large, and is loaded only for a file that needs it. */
export async function sheetsOf(bytes: Uint8Array, pause: Pause = async () => {}): Promise<Sheet[] | Refusal> {
  const tooLarge = checkListSize(bytes.length);
  if (tooLarge) return tooLarge;
  if (isWorkbook(bytes)) return (await import('./workbook-file.ts')).readSheets(bytes, pause);
  return [{ name: '', text: (await import('../../decode-text.ts')).decodeText(bytes) }];
}
