/** `lantern hangman`. */
import { allWords } from '../../../shared/games/hangman/deck.ts';
import { EMPTY_FIGURE, figureView, guess, type Secret } from '../../../shared/games/hangman/figure.ts';
import { withoutWord } from '../../../shared/games/hangman/hints.ts';
import { HANGMAN_LIMITS } from '../../../shared/games/hangman/limits.ts';
import type { Entry } from '../../../shared/games/hangman/list-file.ts';
import { sheetsOf } from '../../../shared/games/hangman/sheets-file.ts';
import type { FigureView, Language } from '../../../shared/games/hangman/view.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { isLongerThan } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { loadWith, printNotices } from '../../files.ts';
import { inTerminal, type Terminal } from '../terminal.ts';
import { type ListFlags, type OwnList, readOwnList } from './own-list.ts';
import { readLibrary } from './word-lists.ts';

/** Digit N marks where miss N draws its stroke. The figure faces the player, so its right side is on the left. */
const GALLOWS = ['  +---+', '  |   |', '  1   |', ' 324  |', ' 6 5  |', '      |', '=======+'];
const STROKES = ['O', '|', '/', '\\', '\\', '/'];

type Drawn = Omit<Entry, 'fault'>;

export interface HangmanFlags {
  readonly language: Language;
  /** The path of a word list. */
  readonly words?: string;
  readonly column?: string;
  readonly seed: number;
}

export async function playHangman({ language, words: file, column, seed }: HangmanFlags): Promise<void> {
  if (file === undefined && column !== undefined) throw new Failure('--column needs a list, which --words names.');
  const entries: readonly Drawn[] =
    file === undefined
      ? allWords(readLibrary(), language).map((word) => ({ word }))
      : await loadEntries(file, { language, column }, seed);
  const { word, clue = '', category = '' } = Random.fromSeed(seed).pick(entries);
  const hints = Object.entries({ Category: withoutWord(category, word), Clue: withoutWord(clue, word) });
  const shown = hints.flatMap(([label, text]) => (text ? `${label}: ${text}` : []));
  return inTerminal((terminal) => play(terminal, { word, language }, shown));
}

async function loadEntries(path: string, flags: ListFlags, seed: number): Promise<readonly Entry[]> {
  const read = async (bytes: Uint8Array): Promise<OwnList | Refusal> => {
    const sheets = await sheetsOf(bytes);
    return sheets instanceof Refusal ? sheets : readOwnList(sheets, flags, Random.fromSeed(seed));
  };
  const { sample, notices } = await loadWith(path, read, HANGMAN_LIMITS.fileBytes);
  printNotices(path, notices);
  return sample;
}

async function play(terminal: Terminal, secret: Secret, hints: readonly string[]): Promise<void> {
  let figure = EMPTY_FIGURE;
  terminal.print(
    'Guess a letter on each line, or the whole word. The sixth miss loses.',
    ...hints,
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
