const segmenter = /* @__PURE__ */ new Intl.Segmenter();

/** UTF-16 code units per grapheme: enough for the longest emoji, but not for a long run of combining marks. */
const MAX_UNITS_PER_CHARACTER = 16;

/** The segmenter copies its whole input for each grapheme, so it is given about this many code units at a time. */
const WINDOW = 64;

/** `tidyLine` reads no further, in code units. It is twice what the longest chat line can have. */
const MAX_LINE_UNITS = 16_000;

/** Whether `text` has more than `limit` grapheme clusters. */
export function isLongerThan(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  return text.length > limit * MAX_UNITS_PER_CHARACTER || clip(text, limit).length < text.length;
}

/** The first `limit` grapheme clusters. The time that it takes does not depend on the rest of the text. */
export function clip(text: string, limit: number): string {
  let [end, count, size] = [0, 0, WINDOW];
  while (end < text.length && count < limit) {
    const start = end;
    const splitsPair = (text.codePointAt(start + size - 1) ?? 0) > 0xffff;
    const stop = start + size + (splitsPair ? 1 : 0);
    for (const { index, segment } of segmenter.segment(text.slice(start, stop))) {
      const next = start + index + segment.length;
      // The last grapheme of a window may go on in the next.
      if (count === limit || (next === stop && stop < text.length)) break;
      end = next;
      count++;
    }
    size = end === start ? 2 * size : WINDOW;
  }
  return text.slice(0, end);
}

/**
 * Collapses text to one trimmed line, without control or bidi characters, which could disturb adjacent text. The blank
 * Braille pattern and the null notehead count as spaces, and a line with nothing visible is empty.
 */
export function tidyLine(text: string): string {
  const line = text
    .slice(0, MAX_LINE_UNITS)
    .replace(/[\s\p{Cc}\u2800\u{1d159}]+/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .trim();
  return /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/u.test(line) ? line : '';
}

/**
 * The lines of a maze or a map, without the no-break spaces that a word processor or a web page puts in. No valid file
 * comes near 2,000 lines, so the rest are not read.
 */
export function linesOf(file: string): string[] {
  return file
    .replace(/^\ufeff/, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r\n|\r|\n/, 2000);
}

/** Quotes a character for an error message. Invisible and control characters are written as U+XXXX. */
export function nameOf(character: string, quote = '"'): string {
  const number = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${number}` : quote + character + quote;
}

/** A short id for unnamed content, such as a custom maze: `#` and its FNV-1a hash. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `#${(hash >>> 0).toString(16).padStart(8, '0')}`;
}
