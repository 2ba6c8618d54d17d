/** Parsers for the values of flags. Commander reports what they throw as a usage error. */
import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option } from 'commander';
import { parseDocument } from 'yaml';
import type { z } from 'zod';
import { baseUrlSchema, integerSchema, textSchema } from '../settings.ts';

export function parseWith<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (!result.success) throw new InvalidArgumentError(result.error.issues[0]?.message ?? '');
  return result.data;
}

/** NaN unless `text` is plain digits. `Number` alone would accept "", "1e3" and "0x10". */
export function digitsToNumber(text: string): number {
  return /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => parseWith(integerSchema(min, max), digitsToNumber(text));
}

export function nonEmptyText(text: string): string {
  return parseWith(textSchema, text);
}

export function baseUrl(text: string): URL {
  return new URL(parseWith(baseUrlSchema, text));
}

/** One of `choices`, typed in any case. */
export function oneOf<Choice extends string | number>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((one) => String(one) === text.trim().toLowerCase());
    if (choice === undefined) throw new InvalidArgumentError(`Give one of ${choices.join(', ')}.`);
    return choice;
  };
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed and the same moves give the same game')
    .argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .default(randomInt(2 ** 48 - 1), 'random');
}

export function gameOption(description: string): Option {
  return new Option('--game <path-or-package>', description).argParser((text, earlier: string[] = []) => [
    ...earlier,
    nonEmptyText(text),
  ]);
}

export function columnOption(): Option {
  return new Option(
    '--column <name>',
    'the column of a word list that has the words: its header, its number from 1, or all',
  );
}

/** YAML includes JSON, and can read it without the inner quotes that Windows shells drop, once each colon has a space. */
export function gameOptions(text: string): object {
  const document = parseDocument(text.includes('"') ? text : text.replaceAll(':', ': '));
  const options = document.errors.length === 0 && document.toJS();
  if (options?.constructor !== Object) throw new InvalidArgumentError('Give an object, such as "{rules: versus}".');
  return options;
}
