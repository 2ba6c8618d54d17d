/** The list that the host is working on. It is module state, so that it survives a match, which unmounts the lobby. */
import { batch, signal } from '@preact/signals';
import { type Choices, checkListSize } from '../../../../shared/games/hangman/list-file.ts';
import { type Sheet, sheetsOf } from '../../../../shared/games/hangman/sheets-file.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { refusalText } from '../../../kit/refusals.ts';
import { listMessages } from '../i18n/list/messages.ts';
import { messages } from '../i18n/messages.ts';

export const text = signal('');
/** The file that the text came from, and which of its sheets. */
export const source = signal<{ name: string; sheets: readonly Sheet[]; sheet: number; isShelved: boolean } | null>(
  null,
);
export const choices = signal<Choices>({});
/** The words that are struck out. */
export const excluded = signal<ReadonlySet<string>>(new Set());
/** Whether the list has changed since the host last chose between it and the built-in words. */
export const edited = signal(false);
/** The file that is being opened. */
export const opening = signal<File | null>(null);
/** Why the last file or paste was not taken. The list before it is still there. */
export const problem = signal('');

export const explain = (refusal: Refusal): string => refusalText(refusal, messages.refusals);

export function write(written: string): void {
  const firstLine = (list: string): string => list.slice(0, 200).split('\n', 1).join();
  batch(() => {
    // Another first line may mean other columns.
    if (firstLine(written) !== firstLine(text.value)) choices.value = {};
    if (!written.trim()) source.value = null;
    text.value = written;
    edited.value = true;
    opening.value = null;
    problem.value = '';
  });
}

/** Begins another list, without what was chosen for the one before. */
export function replace(written: string, from: typeof source.value = null): void {
  batch(() => {
    write(written);
    source.value = from;
    choices.value = {};
    excluded.value = new Set();
  });
}

export function choose(changes: Choices): void {
  batch(() => {
    choices.value = { ...choices.value, ...changes };
    edited.value = true;
  });
}

export function toggle(word: string): void {
  const next = new Set(excluded.value);
  if (!next.delete(word)) next.add(word);
  excluded.value = next;
  edited.value = true;
}

export async function openFile(file: File, isShelved = false): Promise<void> {
  opening.value = file;
  problem.value = '';
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  const read = async (): Promise<Sheet[] | Refusal> => sheetsOf(new Uint8Array(await file.arrayBuffer()), pause);
  const sheets = checkListSize(file.size) ?? (await read().catch(() => undefined));
  // The host may have typed, or opened another file, meanwhile.
  if (opening.value !== file) return;
  opening.value = null;
  if (!sheets) problem.value = listMessages.unreadable;
  else if (sheets instanceof Refusal) problem.value = explain(sheets);
  else if (!sheets[0]?.text.trim()) problem.value = messages.refusals['list-empty']();
  else replace(sheets[0].text, { name: file.name, sheets, sheet: 0, isShelved });
}
