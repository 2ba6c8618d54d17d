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
