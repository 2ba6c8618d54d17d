/** Turns a mean score into a grade, on a scale that is set against built-in bots. docs/grading.md describes it. */
import { z } from 'zod';
import { tidyLine } from '../../../shared/text.ts';

export interface Mark {
  /** A built-in bot, or null for a score of 0. */
  readonly bot: string | null;
  readonly grade: number;
}

/** A mark with its bot's mean score in this tournament. */
export interface MeasuredMark extends Mark {
  readonly mean: number;
}

/** From the worst grade, which is that of a score of 0, to the best. */
export type Scale = readonly Mark[];

export const PACMAN_SCALE: Scale = [
  { bot: null, grade: 0 },
  { bot: 'smart-random', grade: 5 },
  { bot: 'expert', grade: 10 },
];

const FORM = 'give bots and their grades, as in "smart-random=5, expert=9.5"';

/** A tournament's file drops the hyphens from its keys. */
const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** Reads `bot=grade, bot=grade`, or a YAML mapping. */
export const scaleSchema: z.ZodType<Scale> = z.unknown().transform((given, context) => {
  const scale = parseScale(given);
  if (typeof scale !== 'string') return scale;
  context.addIssue(scale);
  return z.NEVER;
});

/** Returns what is wrong as a string. */
function parseScale(given: unknown): Scale | string {
  const marks: Mark[] = [];
  for (const [key, grade, ...rest] of pairsOf(given)) {
    if (typeof key !== 'string' || typeof grade !== 'string' || rest.length > 0) return FORM;
    if (!/^\d{1,6}(\.\d{1,2})?$/.test(grade.trim())) return FORM;
    const bot = plain(key) === '0' ? null : tidyLine(key);
    if (bot === '') return FORM;
    if (marks.some((mark) => plain(mark.bot ?? '0') === plain(key))) return `${bot ?? 0} has two grades`;
    marks.push({ bot, grade: Number(grade) });
  }
  const zero = marks.find(({ bot }) => bot === null) ?? { bot: null, grade: 0 };
  const bots = marks.filter(({ bot }) => bot !== null);
  if (bots.length === 0) return FORM;
  const rises = bots.every(({ grade }) => grade >= zero.grade);
  if (!rises && bots.some(({ grade }) => grade > zero.grade)) return 'a score of 0 must have the worst grade';
  if (bots.every(({ grade }) => grade === zero.grade)) return 'give a bot a better grade than that of a score of 0';
  return [zero, ...bots.sort((one, other) => (rises ? 1 : -1) * (one.grade - other.grade))];
}

/** The scale with each name that is one of `bots` spelled as it is there. */
export function spelledAs(bots: readonly string[], scale: Scale): Scale {
  return scale.map(({ bot, grade }) => ({
    bot: bot && (bots.find((name) => plain(name) === plain(bot)) ?? bot),
    grade,
  }));
}

function pairsOf(given: unknown): unknown[][] {
  if (typeof given === 'string') return given.split(',').map((pair) => pair.split(/[=:]/));
  return Object.entries(given ?? {});
}

/**
 * Leaves out each bot that scored nothing, or as much as one with a better grade, so that a higher score never gets a worse
 * grade. Returns no marks if those that are left tell no two scores apart.
 */
export function usableMarks(marks: readonly MeasuredMark[]): MeasuredMark[] {
  const scoring = marks.filter(({ bot, mean }) => bot === null || mean > 0);
  const usable = scoring.filter((mark, index) =>
    scoring.slice(index + 1).every(({ mean, grade }) => mean > mark.mean || grade === mark.grade),
  );
  return new Set(usable.map(({ grade }) => grade)).size > 1 ? usable : [];
}

/** Linear between two marks, level beyond the last, and rounded to hundredths. */
export function gradeOf(mean: number, marks: readonly MeasuredMark[]): number {
  const rising = usableMarks(marks).sort((one, other) => one.mean - other.mean);
  const below = rising.findLast((mark) => mark.mean <= mean);
  const above = rising.find((mark) => mark.mean > mean);
  if (!below || !above) return (below ?? above)?.grade ?? 0;
  const share = (mean - below.mean) / (above.mean - below.mean);
  return Number((below.grade + share * (above.grade - below.grade)).toFixed(2));
}

export function markText({ bot, mean, grade }: MeasuredMark): string {
  return `${bot ? `${bot}'s mean of ${mean.toFixed(1)}` : 'a score of 0'} is ${grade}`;
}
