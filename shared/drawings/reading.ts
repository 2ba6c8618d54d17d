/** What the readers of mazes and of maps give besides the drawing itself. */
import { Refusal } from '../refusal.ts';
import { linesOf } from '../text.ts';
import type { Line } from './lines.ts';
import { excerpt, type IsKnown } from './margins.ts';
import { notice } from './notices.ts';

/** The tile that each of a file's unknown characters stands for. */
export type Legend = Readonly<Record<string, string>>;

/** A character that the notation lacks, how often it occurs, and the first line that has it. */
export type Unknown = { readonly character: string; readonly count: number; readonly line: number };

export interface Reading<Drawing> {
  readonly result: Drawing | Refusal;
  /** What the reader decided for itself. Like refusals, they have a code for a browser to translate. */
  readonly notices: readonly Refusal[];
  /** Those that a legend covers too, in reading order. */
  readonly unknown: readonly Unknown[];
}

const MOST_QUOTED_LINES = 5;
/** A file with more kinds of unknown character is not a drawing. */
const MOST_UNKNOWN = 24;
/** The most lines that an earlier release could take for a title. */
const MOST_TITLE_LINES = 20;

export function lineNotices(code: 'title' | 'skipped', lines: readonly Line[]): Refusal[] {
  const rest = lines.slice(MOST_QUOTED_LINES);
  return [
    ...lines.slice(0, MOST_QUOTED_LINES).map(({ number, text }) => notice(code, { line: number, text: excerpt(text) })),
    ...rest.slice(-1).map(({ number }) => notice('more-skipped', { count: rest.length, line: number })),
  ];
}

/** Empty if a legend cannot mend the rows: they have a control character, such as a tab, or are no drawing at all. */
export function unknownIn(rows: readonly Line[], isKnown: IsKnown): Unknown[] {
  const found = new Map<string, Unknown>();
  for (const { number, text } of rows) {
    for (const character of text.trimEnd()) {
      if (isKnown(character)) continue;
      const { count = 0, line = number } = found.get(character) ?? {};
      found.set(character, { character, count: count + 1, line });
      if (found.size > MOST_UNKNOWN || /\p{Cc}/u.test(character)) return [];
    }
  }
  return [...found.values()];
}

/**
 * For a text that a room has accepted already. An earlier release took some odd top rows for titles, and a room that it
 * stored must still play, so the lines that are now refused are left out.
 */
export function asAccepted<Value>(file: string, parse: (file: string) => Value | Refusal): Value | Refusal {
  let result = parse(file);
  const texts = result instanceof Refusal ? linesOf(file) : [];
  for (let left = MOST_TITLE_LINES; left > 0 && result instanceof Refusal && result.details.line; left--) {
    texts[Number(result.details.line) - 1] = '';
    result = parse(texts.join('\n'));
  }
  return result;
}
