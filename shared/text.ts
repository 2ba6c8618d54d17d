const segmenter = new Intl.Segmenter();

/** Enough for the longest emoji. A tower of accents on one letter does not pass for one character. */
const MOST_UNITS_PER_CHARACTER = 16;

/** Whether `text` has more than `limit` characters as people count them. */
export function isLongerThan(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  return text.length > limit * MOST_UNITS_PER_CHARACTER || [...segmenter.segment(text)].length > limit;
}

/** The first `limit` characters, as people count them. */
export function clip(text: string, limit: number): string {
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
    .slice(0, limit)
    .join('');
}

/** One trimmed line, without the control and direction characters that could disturb the text around it. */
export function tidyLine(text: string): string {
  const line = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(line) ? line : '';
}

/** A character for a message. One that cannot be seen, or that a terminal would obey, is named by its number. */
export function nameOf(character: string, quote = '"'): string {
  const number = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${number}` : quote + character + quote;
}

/** A short name for a text that has none, such as a host's own maze: `#` and its FNV-1a hash. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `#${(hash >>> 0).toString(16).padStart(8, '0')}`;
}
