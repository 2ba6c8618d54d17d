/** Reads the file of a maze or a map for a command. */
import { drawingText } from '../../shared/drawings/file-text.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { loadWith, printNotices } from '../files.ts';

export const BAD_WORKBOOK = new Refusal(
  'bad-workbook',
  {},
  'this workbook is too large or cannot be read. Save the sheet as CSV.',
);

/** Prints the notices, and throws a `Failure` if it is invalid. */
export function loadDrawing<Drawing>(
  path: string,
  read: (text: string) => { result: Drawing | Refusal; notices: readonly Refusal[] },
  noticeText = ({ message }: Refusal): string => message,
): Promise<{ text: string; drawing: Drawing }> {
  const parse = async (bytes: Uint8Array): Promise<{ text: string; drawing: Drawing } | Refusal> => {
    const file = await drawingText(bytes);
    if (!file) return BAD_WORKBOOK;
    const { result, notices } = read(file.text);
    printNotices(path, [...file.notices, ...notices].map(noticeText));
    return result instanceof Refusal ? result : { text: file.text, drawing: result };
  };
  return loadWith(path, parse, LIMITS.frameBytes);
}
