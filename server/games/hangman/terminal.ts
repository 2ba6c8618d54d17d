/** `lantern hangman`. */
import { allWords } from '../../../shared/games/hangman/deck.ts';
import { EMPTY_FIGURE, figureView, guess, type Secret } from '../../../shared/games/hangman/figure.ts';
import { parseList } from '../../../shared/games/hangman/list-file.ts';
import type { FigureView, Language } from '../../../shared/games/hangman/view.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { isLongerThan } from '../../../shared/text.ts';
import { readWith } from '../../files.ts';
import { inTerminal, type Terminal } from '../terminal.ts';
import { readLibrary } from './word-lists.ts';

/** Digit N marks where miss N draws its stroke. The figure faces the player, so its right side is on the left. */
const GALLOWS = ['  +---+', '  |   |', '  1   |', ' 324  |', ' 6 5  |', '      |', '=======+'];
const STROKES = ['O', '|', '/', '\\', '\\', '/'];

export interface HangmanFlags {
  readonly language: Language;
  /** The path of a word list. */
  readonly words?: string;
  readonly seed: number;
}

export function playHangman({ language, words: file, seed }: HangmanFlags): Promise<void> {
  const words =
    file === undefined ? allWords(readLibrary(), language) : readWith(file, (text) => parseList(text, language));
  return inTerminal((terminal) => play(terminal, { word: Random.fromSeed(seed).pick(words), language }));
}

async function play(terminal: Terminal, secret: Secret): Promise<void> {
  let figure = EMPTY_FIGURE;
  terminal.print(
    'Guess a letter on each line, or the whole word. The sixth miss loses.',
    ...picture(figureView(figure, secret)),
  );
  while (!figureView(figure, secret).fate) {
    const line = await terminal.ask('Guess: ');
    const isWord = isLongerThan(line, 1);
    const next = guess(figure, isWord ? { word: line } : { letter: line }, secret.language);
    if (next instanceof Refusal) terminal.print(next.message);
    else figure = next;
    terminal.print(...picture(figureView(figure, secret)));
  }
  terminal.print(
    figureView(figure, secret).fate === 'solved' ? 'You Win!!!' : `You Lose! the answer was ${secret.word}`,
  );
}

function picture({ masked, misses, wrongWords, parts, fate }: FigureView): string[] {
  const drawn = GALLOWS.map((row) =>
    row.replace(/\d/g, (miss) => (Number(miss) <= parts && STROKES[Number(miss) - 1]) || ' '),
  );
  const gallows =
    fate === 'hanged' ? drawn.with(2, `${drawn[2]}  "Bye"`).with(5, '      | /').with(6, '=   ===+') : drawn;
  return ['', ...gallows, `Word: ${masked}`, `Used: ${[...misses, ...wrongWords].join(' ')}`.trimEnd()];
}
