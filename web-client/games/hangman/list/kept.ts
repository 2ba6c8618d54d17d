/** A list as it goes on the host's shelf. */
import { HANGMAN_LIMITS } from '../../../../shared/games/hangman/limits.ts';
import { formatList } from '../../../../shared/games/hangman/list-file.ts';
import { language } from '../../../kit/language.ts';
import { listMessages } from '../i18n/list/messages.ts';
import { text as draft, source } from './draft.ts';
import type { Chosen } from './entries.tsx';

export interface Kept {
  readonly file: { readonly name: string; readonly text: string };
  /** How many entries it holds. A list from a workbook or a code page can outgrow the limit as UTF-8. */
  readonly words: number;
}

const NEWLINE = 10;

/** A list that came from a shelf is kept again only if its text has been changed. */
export function keptOf({ title, entries }: Chosen): Kept | undefined {
  if (source.value?.isShelved && source.value.sheets[source.value.sheet]?.text === draft.value) return undefined;
  const name = nameOfSource() || title || listMessages.untitled(new Date().toLocaleDateString(language));
  const text = formatList(entries);
  const bytes = new TextEncoder().encode(text);
  if (bytes.length <= HANGMAN_LIMITS.fileBytes) return { file: { name, text }, words: entries.length };
  const start = new TextDecoder().decode(bytes.subarray(0, bytes.lastIndexOf(NEWLINE, HANGMAN_LIMITS.fileBytes - 1)));
  return { file: { name, text: start }, words: start.split('\n').length - 1 };
}

function nameOfSource(): string {
  const { name = '', sheets = [], sheet = 0 } = source.value ?? {};
  const stem = name.replace(/\.(txt|csv|tsv|json|xlsx|dic)$/i, '');
  return sheets.length > 1 ? `${stem} (${sheets[sheet]?.name})` : stem;
}
