/** The host's own word list in the lobby. The list is read in the browser; the server never sends it back. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { optionsOf } from '../../../../shared/games/hangman/list-file.ts';
import type { HangmanPreview, Language } from '../../../../shared/games/hangman/view.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { Shelf } from '../../../shelf/shelf.tsx';
import { listMessages } from '../i18n/list/messages.ts';
import { edited, openFile, opening, text } from './draft.ts';
import { ListEditor } from './editor.tsx';
import type { Chosen } from './entries.tsx';
import { type Kept, keptOf } from './kept.ts';

export { loadListText } from '../i18n/list/messages.ts';

/** The list that the host last used: how many words it has, how many of them are played, and its copy for the shelf. */
const used = signal<{ all: number; played: number; kept?: Kept } | null>(null);

export function CustomList({ desk }: { desk: Desk<HangmanPreview> }): JSX.Element {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useLayoutEffect(() => {
    if (wasOpen.current) opener.current?.focus();
    wasOpen.current = open;
  }, [open]);
  // Close the editor once the list is in use, because other players may see this screen.
  const use = (chosen: Chosen): void => {
    desk.configure(optionsOf(chosen.sample));
    used.value = { all: chosen.entries.length, played: chosen.sample.length, kept: keptOf(chosen) };
    edited.value = false;
    setOpen(false);
  };
  const drop = async (): Promise<void> => {
    if (!(await desk.confirm({ title: listMessages.drop, action: listMessages.builtIn }))) return;
    desk.configure({ words: null, hints: null });
    edited.value = false;
  };
  const { ownList, words } = desk.preview.value;
  const hasText = /\S/.test(text.value);
  const unused = opening.value !== null || (hasText && (edited.value || (open && !ownList)));
  if (open) {
    const language = desk.options.value.language as Language;
    return <ListEditor language={language} unused={unused} use={use} close={() => setOpen(false)} />;
  }
  const { all = 0, played = 0, kept } = used.value ?? {};
  const take = (file: File): void => {
    void openFile(file, true);
    setOpen(true);
  };
  return (
    <>
      {ownList && words === played && played < all && <p class="muted sampled">{listMessages.sample(played, all)}</p>}
      <div class="actions" data-unused={unused || undefined}>
        <button ref={opener} type="button" class="small" onClick={() => setOpen(true)}>
          {hasText ? listMessages.edit : listMessages.bring}
        </button>
        {ownList && (
          <button type="button" class="small" onClick={drop}>
            {listMessages.builtIn}
          </button>
        )}
        <Shelf kind="words" use={take} kept={kept?.file} />
      </div>
      {kept && kept.words < all && <p class="fault">{listMessages.keptPart(kept.words)}</p>}
    </>
  );
}
