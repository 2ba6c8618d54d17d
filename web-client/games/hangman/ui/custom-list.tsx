/** The editor for the host's own word list. The list is parsed in the browser; the server never sends it back. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Entry, readList, type WordList } from '../../../../shared/games/hangman/list-file.ts';
import type { HangmanPreview, Language } from '../../../../shared/games/hangman/view.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { refusalText } from '../../../kit/refusals.ts';
import { messages } from '../i18n/messages.ts';
import { NO_AUTOCORRECT } from '../input/hidden-input.tsx';

/** How many entries are rendered at first, so that a list of thousands stays fast. */
const PAGE_SIZE = 200;

// Module state, so that the list survives a match, which unmounts the lobby.
const text = signal('');
const excluded = signal<ReadonlySet<string>>(new Set());
/** Whether the list has changed since the host last chose between it and the built-in words. */
const edited = signal(false);

/** Upper case, so that an excluded entry stays excluded when a change of language makes it invalid. */
const keyOf = ({ word }: Entry): string => word.toUpperCase();
const explain = (refusal: Refusal): string => refusalText(refusal, messages.refusals);

export function CustomList({ desk }: { desk: Desk<HangmanPreview> }): JSX.Element {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useLayoutEffect(() => {
    if (wasOpen.current) opener.current?.focus();
    wasOpen.current = open;
  }, [open]);
  // Close the editor once the list is in use, because other players may see this screen.
  const use = (list: string[]): void => {
    desk.configure({ words: list });
    edited.value = false;
    setOpen(false);
  };
  const drop = async (): Promise<void> => {
    if (!(await desk.confirm({ title: messages.list.drop, action: messages.list.builtIn }))) return;
    desk.configure({ words: null });
    edited.value = false;
  };
  const { ownList } = desk.preview.value;
  const unused = text.value.trim() !== '' && (edited.value || (open && !ownList));
  if (open) {
    const language = desk.options.value.language as Language;
    return <ListEditor language={language} unused={unused} use={use} close={() => setOpen(false)} />;
  }
  return (
    <div class="actions" data-unused={unused || undefined}>
      <button ref={opener} type="button" class="small" onClick={() => setOpen(true)}>
        {text.value ? messages.list.edit : messages.list.bring}
      </button>
      {ownList && (
        <button type="button" class="small" onClick={drop}>
          {messages.list.builtIn}
        </button>
      )}
    </div>
  );
}

function ListEditor({
  language,
  unused,
  use,
  close,
}: {
  language: Language;
  unused: boolean;
  use(list: string[]): void;
  close(): void;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  const [problem, setProblem] = useState('');
  const list = useMemo(() => (text.value.trim() ? readList(text.value, language) : null), [text.value, language]);
  const write = (written: string): void => {
    text.value = written;
    edited.value = true;
    setProblem('');
  };
  const openFile = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file && file.size > LIMITS.frameBytes) setProblem(messages.list.tooLarge(LIMITS.frameBytes / 1024));
    else file?.text().then(write, () => setProblem(messages.list.unreadable));
    // Reset the input, so that picking the same file again fires `change`.
    input.value = '';
  };
  return (
    <div class="own-list" data-unused={unused || undefined}>
      <div class="actions">
        <button ref={first} type="button" class="small" onClick={() => picker.current?.click()}>
          {messages.list.open}
        </button>
        <button type="button" class="small" onClick={close}>
          {messages.list.close}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".txt,.csv,.tsv,text/*"
        hidden
        onChange={({ currentTarget }) => openFile(currentTarget)}
      />
      <textarea
        rows={3}
        aria-label={messages.list.paste}
        placeholder={messages.list.paste}
        value={text.value}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        {...NO_AUTOCORRECT}
      />
      <p class="fault" role="alert">
        {problem || (list instanceof Refusal ? explain(list) : null)}
      </p>
      {list && !(list instanceof Refusal) && <Entries list={list} use={use} />}
    </div>
  );
}

function Entries({ list: { title, entries }, use }: { list: WordList; use(list: string[]): void }): JSX.Element {
  const [shown, setShown] = useState(PAGE_SIZE);
  const kept = entries.filter((entry) => !excluded.value.has(keyOf(entry)));
  const faulty = kept.filter(({ fault }) => fault);
  const faultsFirst = [...entries.filter(({ fault }) => fault), ...entries.filter(({ fault }) => !fault)];
  const toggle = (some: readonly Entry[]): void => {
    const next = new Set(excluded.value);
    for (const key of new Set(some.map(keyOf))) if (!next.delete(key)) next.add(key);
    excluded.value = next;
    edited.value = true;
  };
  return (
    <>
      {title && <h3>{messages.list.title(title)}</h3>}
      <p class="muted">{messages.list.hint}</p>
      <ul class="word-entries">
        {faultsFirst.slice(0, shown).map((entry) => (
          <li
            key={entry.word}
            class={entry.fault ? 'fault' : undefined}
            data-excluded={excluded.value.has(keyOf(entry))}
          >
            <button
              type="button"
              class="small"
              aria-pressed={excluded.value.has(keyOf(entry))}
              onClick={() => toggle([entry])}
            >
              <bdi>{entry.word}</bdi>
            </button>
            {entry.fault && explain(entry.fault)}
          </li>
        ))}
      </ul>
      <div class="actions">
        {entries.length > shown && (
          <button type="button" class="small" onClick={() => setShown(shown * 2)}>
            {messages.list.more(entries.length - shown)}
          </button>
        )}
        {faulty.length > 0 && (
          <button type="button" class="small" onClick={() => toggle(faulty)}>
            {messages.list.faults(faulty.length)}
          </button>
        )}
        <button
          type="button"
          class="small primary"
          disabled={faulty.length > 0 || kept.length === 0}
          onClick={() => use(kept.map(({ word }) => word))}
        >
          {messages.list.use(kept.length - faulty.length)}
        </button>
      </div>
    </>
  );
}
