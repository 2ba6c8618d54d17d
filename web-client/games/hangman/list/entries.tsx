/** What was read of a list, with what was left out, and the button that puts it to use. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Entry, sampleOf, type WordList } from '../../../../shared/games/hangman/list-file.ts';
import { Random } from '../../../../shared/random.ts';
import { listMessages } from '../i18n/list/messages.ts';
import { choose, excluded, explain, source, toggle } from './draft.ts';

/** How many more entries are rendered at a time, so that a list of thousands stays fast. */
const PAGE_SIZE = 200;
/** The rest of the entries that cannot be played are only counted. */
const MAX_FAULTS_SHOWN = 50;

export interface Chosen {
  readonly title: string | null;
  /** All that can be played and are not struck out. */
  readonly entries: readonly Entry[];
  /** As many of them as a room can hold. */
  readonly sample: readonly Entry[];
}

export function Entries({ list, use }: { list: WordList; use(chosen: Chosen): void }): JSX.Element {
  const [shown, setShown] = useState(PAGE_SIZE);
  const struck = excluded.value;
  const playable = useMemo(() => list.entries.filter(({ fault }) => !fault), [list]);
  const chosen = useMemo((): Chosen => {
    const entries = playable.filter(({ word }) => !struck.has(word));
    return { title: list.title, entries, sample: sampleOf(entries, Random.fromSeed(Math.random() * 2 ** 53)) };
  }, [list, playable, struck]);
  const { entries, sample } = chosen;
  // Under the text and the columns the button would be out of sight, and the host would press Start instead.
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => void (source.value && button.current?.scrollIntoView({ block: 'center' })), [source.value]);
  return (
    <>
      <Notices list={list} />
      {sample.length < entries.length && <p>{listMessages.sample(sample.length, entries.length)}</p>}
      <button
        ref={button}
        type="button"
        class="small primary"
        disabled={sample.length === 0}
        onClick={() => use(chosen)}
      >
        {listMessages.use(sample.length)}
      </button>
      {playable.length > 0 && <p class="muted">{listMessages.hint}</p>}
      <ul class="word-entries">
        {playable.slice(0, shown).map(({ word, clue, category }) => (
          <li key={word} class={clue || category ? 'hinted' : undefined}>
            <button type="button" class="small" aria-pressed={struck.has(word)} onClick={() => toggle(word)}>
              <bdi>{word}</bdi>
            </button>
            {(clue || category) && <bdi class="muted">{[category, clue].filter(Boolean).join(' · ')}</bdi>}
          </li>
        ))}
      </ul>
      {playable.length > shown && (
        <button type="button" class="small" onClick={() => setShown(shown + PAGE_SIZE)}>
          {listMessages.more(playable.length - shown)}
        </button>
      )}
    </>
  );
}

function Notices({ list }: { list: WordList }): JSX.Element {
  const { title, isTitleGuessed, skipped, bracketed, shortened } = list;
  const faults = useMemo(() => list.entries.flatMap(({ fault }) => fault ?? []), [list]);
  return (
    <>
      {title && (
        <div class="actions long">
          <h3>{listMessages.title(title)}</h3>
          {isTitleGuessed && (
            <button type="button" class="small" onClick={() => choose({ firstIsWord: true })}>
              {listMessages.notTitle}
            </button>
          )}
        </div>
      )}
      {skipped.length > 0 && <p class="muted">{listMessages.skipped(skipped.join(', '))}</p>}
      {bracketed > 0 && <p class="muted">{listMessages.bracketed(bracketed)}</p>}
      {shortened > 0 && <p class="muted">{listMessages.shortened(shortened)}</p>}
      {faults.length > 0 && (
        <>
          <p class="fault">{listMessages.leftOut(faults.length)}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard. */}
          <ul class="left-out" tabIndex={0}>
            {faults.slice(0, MAX_FAULTS_SHOWN).map((fault, index) => (
              <li key={index}>{explain(fault)}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
