/** The word as tiles, as large as its box allows. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { HangmanView } from '../../../../shared/games/hangman/view.ts';
import { exposeSize } from '../../../kit/canvas.ts';
import { memo } from '../../../kit/memo.tsx';
import { messages } from '../i18n/messages.ts';

/** A longer word is split, because more tiles in a row are too small on a phone. */
const MAX_PIECE_LENGTH = 15;
const LINE_COUNTS = [1, 2, 3, 4];
/** A tile's height with the gap under it, in tile widths. */
const LINE_HEIGHT = 1.4;

/** A run of characters that stays on one line. `start` is its index in the masked word. */
type Piece = { readonly text: string; readonly start: number; readonly continues: boolean };

export function MaskedWord({ view }: { view: HangmanView }): JSX.Element {
  const pieces = piecesOf(view.masked);
  // Guesses change the letters, but not the pieces' lengths.
  const fit = useMemo(() => tileWidth(pieces), [pieces.map(({ text }) => text.length).join()]);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => exposeSize(box.current as HTMLDivElement), []);
  return (
    <div ref={box} class="mask" role="img" aria-label={describeMask(view)} data-fate={view.fate}>
      <div class="tiles display" lang={view.language} style={{ '--fit': fit }}>
        {pieces.map(({ text, start, continues }) => (
          <span key={start} class={continues ? 'piece runs-on' : 'piece'}>
            {[...text].map((character, index) => (
              <Tile
                key={start + index}
                character={character}
                answer={view.word?.[start + index]}
                stillGuessing={view.stage === 'guessing'}
              />
            ))}
          </span>
        ))}
      </div>
    </div>
  );
}

/** While the word is still being guessed, only a replay has the `answer`. */
const Tile = memo(
  ({
    character,
    answer,
    stillGuessing,
  }: {
    character: string;
    answer?: string;
    stillGuessing: boolean;
  }): JSX.Element => {
    if (character === '*' && answer && stillGuessing) return <span class="tile blank secret">{answer}</span>;
    if (character === '*') return <span class={answer ? 'tile missed' : 'tile blank'}>{answer}</span>;
    return <span class={/\p{L}/u.test(character) ? 'tile found' : 'tile'}>{character}</span>;
  },
);

export function describeMask({ masked, word }: HangmanView): string {
  const names: Record<string, string> = { '*': messages.mask.blank, ' ': messages.mask.space };
  return word
    ? messages.mask.told(word)
    : messages.mask.spelt([...masked].map((character) => names[character] ?? character));
}

function piecesOf(masked: string): Piece[] {
  return [...masked.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
    const count = Math.ceil(word.length / MAX_PIECE_LENGTH);
    const size = Math.ceil(word.length / count);
    return Array.from({ length: count }, (_, piece) => ({
      text: word.slice(piece * size, (piece + 1) * size),
      start: index + piece * size,
      continues: piece < count - 1,
    }));
  });
}

/**
 * Returns a CSS length: the widest tile over every line count. CSS picks it, because the box's size is not known here.
 */
function tileWidth(pieces: readonly Piece[]): string {
  const widths = LINE_COUNTS.map((lines) => {
    let columns = Math.max(1, ...pieces.map(({ text }) => text.length));
    while (linesNeeded(pieces, columns) > lines) columns++;
    return `min(0.99 * var(--box-width) / ${columns}, var(--box-height) / ${lines * LINE_HEIGHT})`;
  });
  return `max(${widths.join(', ')})`;
}

function linesNeeded(pieces: readonly Piece[], columns: number): number {
  let [lines, used] = [1, 0];
  for (const { text } of pieces) {
    if (used + text.length > columns) [lines, used] = [lines + 1, 0];
    used += text.length + 1;
  }
  return lines;
}
