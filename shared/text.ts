const segmenter = new Intl.Segmenter();

/** UTF-16 code units per grapheme: enough for the longest emoji, but not for a long run of combining marks. */
const MAX_UNITS_PER_CHARACTER = 16;

/** Whether `text` has more than `limit` grapheme clusters. */
export function isLongerThan(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  return text.length > limit * MAX_UNITS_PER_CHARACTER || [...segmenter.segment(text)].length > limit;
}

/** The first `limit` grapheme clusters. */
export function clip(text: string, limit: number): string {
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
    .slice(0, limit)
    .join('');
}

/** Collapses text to one trimmed line, without control or bidi characters, which could disturb adjacent text. */
export function tidyLine(text: string): string {
  const line = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(line) ? line : '';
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
