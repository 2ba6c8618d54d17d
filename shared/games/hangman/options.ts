import { z } from 'zod';
import { listSchema } from '../../list-schema.ts';
import { LANGUAGES, type Language, MODES, type Mode } from './view.ts';

export type Options = {
  readonly mode: Mode;
  readonly language: Language;
  readonly category: string;
  readonly rounds: number;
  /** Seconds for a turn, when more than one person plays. */
  readonly seconds: number;
  /** The host's own list. */
  readonly words?: readonly string[];
};

export function optionsWith(categories: readonly string[]): z.ZodType<Options> {
  return z.strictObject({
    mode: z.enum(MODES).default('together'),
    language: z.enum(LANGUAGES).default('en'),
    category: z.enum(['all', ...categories]).default('all'),
    rounds: z.int().min(1).max(50).default(5),
    seconds: z.int().min(1).max(300).default(20),
    words: listSchema(z.array(z.string())).optional().meta({ private: true }),
  });
}
