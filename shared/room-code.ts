/** Consonants that are hard to confuse with each other, or with a digit, from across a room. */
export const CODE_LETTERS = 'BCDFHJKLMPRSTWXZ';
export const CODE_LENGTH = 4;

/** Half of all codes, so that drawing a free one stays quick. */
export const MOST_ROOMS = CODE_LETTERS.length ** CODE_LENGTH / 2;

/** Normalizes a typed code: upper case, without spaces or hyphens. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

export function isCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((letter) => CODE_LETTERS.includes(letter));
}
