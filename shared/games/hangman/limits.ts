export const HANGMAN_LIMITS = {
  /** In the option `words`. A longer list is played as a sample. */
  listWords: 5000,
  /** In UTF-16 code units, after normalization. */
  wordLength: 40,
  clueLength: 120,
  categoryLength: 40,
  /** What a file or a pasted text may hold. Its lines include blank ones and repeats. */
  fileWords: 100_000,
  fileLines: 300_000,
  fileBytes: 4 * 1024 * 1024,
  /** The XML in an .xlsx file, and the cells of the rectangle that holds a sheet's values. */
  unzippedBytes: 48 * 1024 * 1024,
  sheetCells: 4_000_000,
} as const;
