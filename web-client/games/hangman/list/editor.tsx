/** Where the host opens or pastes a list, and sees how it is read. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Language } from '../../../../shared/games/hangman/view.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { listMessages } from '../i18n/list/messages.ts';
import { NO_AUTOCORRECT } from '../input/hidden-input.tsx';
import { ColumnFields, ColumnQuestion, SheetField } from './columns.tsx';
import { choices, explain, openFile, opening, problem, replace, source, text, write } from './draft.ts';
import { type Chosen, Entries } from './entries.tsx';
import { useList } from './use-list.ts';

/** A browser takes seconds to lay out a dictionary in a text area. */
const MAX_SHOWN_LENGTH = 150_000;

interface Props {
  readonly language: Language;
  readonly unused: boolean;
  use(chosen: Chosen): void;
  close(): void;
}

export function ListEditor({ language, unused, use, close }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  const read = useList(text.value, language, choices.value);
  const list = opening.value || read instanceof Refusal ? null : read;
  const pick = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) void openFile(file);
    // Reset the input, so that picking the same file again fires `change`.
    input.value = '';
  };
  return (
    <div class="own-list" data-unused={unused || undefined}>
      <div class="actions">
        <button ref={first} type="button" class="small" onClick={() => picker.current?.click()}>
          {listMessages.open}
        </button>
        <button type="button" class="small" onClick={close}>
          {listMessages.close}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".txt,.csv,.tsv,.json,.xlsx,.dic,text/*"
        hidden
        onChange={({ currentTarget }) => pick(currentTarget)}
      />
      <Text />
      <SheetField />
      <p class="fault" role="alert">
        {problem.value || (read instanceof Refusal && !opening.value ? explain(read) : null)}
      </p>
      {(opening.value || read === undefined) && <p role="status">{listMessages.reading}</p>}
      {list?.table.isAmbiguous && <ColumnQuestion table={list.table} />}
      {list && !list.table.isAmbiguous && (
        <>
          <ColumnFields table={list.table} />
          <Entries list={list} use={use} />
        </>
      )}
    </div>
  );
}

function Text(): JSX.Element {
  if (text.value.length > MAX_SHOWN_LENGTH) {
    return (
      <div class="actions long">
        <p class="muted">
          {source.value && <bdi>{source.value.name}</bdi>} {listMessages.tooLongToEdit}
        </p>
        <button type="button" class="small" onClick={() => replace('')}>
          {listMessages.clear}
        </button>
      </div>
    );
  }
  const paste = (event: ClipboardEvent): void => {
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
    if (before + after === '') replace(value);
    if (pasted.length <= MAX_SHOWN_LENGTH) return;
    event.preventDefault();
    write(before + pasted + after);
  };
  return (
    <textarea
      rows={3}
      aria-label={listMessages.paste}
      placeholder={listMessages.paste}
      value={text.value}
      onPaste={paste}
      onInput={({ currentTarget }) => write(currentTarget.value)}
      {...NO_AUTOCORRECT}
    />
  );
}
