/** Writes commands for a person to paste into a Unix shell or PowerShell. */
import { tidyLine } from '../../shared/text.ts';
import type { Program } from './command.ts';

const BARE = /^[\w./:=+-]+$/;
/** PowerShell reads curly quotes as straight ones. */
const SINGLE_QUOTES = /['‘-‛]/;
const ACTIVE_IN_DOUBLE_QUOTES = /["“-„$`\\!]/;
/** What a terminal would act on. A line end is harmless, and `$(…)` would drop it. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;
const SPECIAL = new RegExp(`(${SINGLE_QUOTES.source}+|${UNPRINTABLE.source})`, 'u');

/** A word with both kinds of quote, or a control character, is right only in a Unix shell. */
export function quoteWord(word: string): string {
  if (BARE.test(word)) return word;
  if (!SPECIAL.test(word)) return `'${word}'`;
  if (!UNPRINTABLE.test(word) && !ACTIVE_IN_DOUBLE_QUOTES.test(word)) return `"${word}"`;
  return word.split(SPECIAL).filter(Boolean).map(quotePart).join('');
}

/** The usual `\'` is avoided, because PowerShell would take the text after it for code. */
function quotePart(part: string): string {
  if (SINGLE_QUOTES.test(part)) return `"${part}"`;
  if (!UNPRINTABLE.test(part)) return `'${part}'`;
  return `"$(printf '${[...Buffer.from(part)].map((byte) => `\\${byte.toString(8)}`).join('')}')"`;
}

/** A `lantern` command, started as this one was. `--no-install` keeps npx from fetching another package of that name. */
export function lanternLine(words: readonly string[]): string {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script = '' } = process.env;
  const start = event === 'npx' && /^['"]?lantern\b/.test(script) ? 'npx --no-install lantern' : 'lantern';
  return [start, ...words.map(quoteWord)].join(' ');
}

/** A program's command as it was typed. `command` is tidied for display, which loses repeated spaces inside quotes. */
export function commandOf({ command, spawnArgs }: Program): string {
  return spawnArgs.shell && tidyLine(spawnArgs.file) === command ? spawnArgs.file : command;
}
