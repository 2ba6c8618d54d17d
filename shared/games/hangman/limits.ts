export const HANGMAN_LIMITS = {
  listWords: 5000,
  /** In UTF-16 code units, after normalization. */
  wordLength: 40,
} as const;
