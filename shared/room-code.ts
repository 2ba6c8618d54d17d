/** Consonants that are hard to take for one another, or for a digit, across a room. */
export const CODE_LETTERS = 'BCDFHJKLMPRSTWXZ';
export const CODE_LENGTH = 4;

/** A code as it was typed, in any case and with spaces, made into a code as it is kept. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

export function isCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((letter) => CODE_LETTERS.includes(letter));
}
