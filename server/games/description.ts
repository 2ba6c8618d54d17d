/** What `lantern check` says of a file that can be used. */
export interface Description {
  /** Follows the name of the kind, as in "a word list, with 3 words." */
  readonly summary: string;
  /** What was assumed or left out, a sentence or two each. */
  readonly notices?: readonly string[];
  /** Part of the file cannot be used, so the command exits 1. */
  readonly isFaulty?: boolean;
}
