import { z } from 'zod';
import { listSchema } from '../../list-schema.ts';
import { HANGMAN_LIMITS } from './limits.ts';
import { type Hints, LANGUAGES, type Language, MODES, type Mode } from './view.ts';

export type Options = {
  readonly mode: Mode;
  readonly language: Language;
  readonly category: string;
  readonly rounds: number;
  /** Seconds for a turn, when more than one person plays. */
  readonly seconds: number;
  /** The host's own list. */
  readonly words?: readonly string[];
  readonly hints?: Hints;
};

export function optionsWith(categories: readonly string[]): z.ZodType<Options> {
  return z.strictObject({
    mode: z.enum(MODES).default('together'),
    language: z.enum(LANGUAGES).default('en'),
    category: z.enum(['all', ...categories]).default('all'),
    rounds: z.int().min(1).max(50).default(5),
    seconds: z.int().min(1).max(300).default(20),
    words: listSchema(z.array(z.string())).optional().meta({ private: true }),
    hints: z
      .strictObject({
        clues: textsByWord(HANGMAN_LIMITS.clueLength).optional(),
        categories: textsByWord(HANGMAN_LIMITS.categoryLength).optional(),
      })
      .optional()
      .meta({ private: true }),
  });
}

/** Reports only its first bad text, for the same reason as `listSchema`. */
function textsByWord(length: number): z.ZodType<Record<string, string>> {
  const isBad = ([, text]: [string, unknown]): boolean => typeof text !== 'string' || text.length > length;
  return z.preprocess(
    (value) => {
      const bad = Object.entries(value && typeof value === 'object' ? value : {}).find(isBad);
      return bad ? Object.fromEntries([bad]) : value;
    },
    z.record(z.string(), z.string().max(length)),
  );
}
