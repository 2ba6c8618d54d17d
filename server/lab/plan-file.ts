/** A tournament's YAML file. docs/tournaments.md describes it. */
import { isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { Refusal } from '../../shared/refusal.ts';
import { DEFAULT_LETTERS, readLetters } from '../games/pacman/program-format.ts';
import { MOST_GHOSTS } from '../games/pacman/tournament.ts';
import { scaleSchema } from './grades/grade-scale.ts';
import { LANGUAGES } from './intake/languages.ts';
import { LAYOUTS } from './intake/layouts.ts';

const MAX_SEEDS = 10_000;

/** Every scalar is read as text, so that a student named 007 or No keeps that name. */
const text = z.string('give one line of text here').trim().min(1, 'this is empty');
const word = text.toLowerCase();

function whole(least: number, most: number): z.ZodType<number, string> {
  const within = (typed: string): boolean => /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most;
  return text.refine(within, `give a whole number from ${least} to ${most}`).transform(Number);
}

/** A list, one value, or values with commas between them. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const split = (value: unknown): unknown => (typeof value === 'string' ? value.split(',') : value);
  return z.preprocess(split, z.array(item, 'give a list here').min(1, 'this list is empty'));
}

/** A single number is a count of seeds, so it must not be read as a list of one. */
const seedList = z
  .unknown()
  .refine((value) => typeof value !== 'string' || value.includes(','), { abort: true })
  .pipe(listOf(whole(0, Number.MAX_SAFE_INTEGER)));

const letters = text.transform(readLetters).pipe(z.string('give five different letters'));
const layout = word.pipe(z.enum(LAYOUTS, `give one of ${LAYOUTS.join(', ')}`));
const language = word
  .transform((typed) => LANGUAGES.find((known) => known.toLowerCase() === typed))
  .pipe(z.enum(LANGUAGES, `give one of ${LANGUAGES.join(', ')}`));

/** The keys that an entrant and one of its pupils share. */
const program = {
  name: text.optional(),
  build: text.optional(),
  command: text.optional(),
  file: text.optional(),
  language: language.optional(),
  persistent: word.pipe(z.stringbool('give true or false')).optional(),
};

const pupil = z.strictObject(
  { pupil: text, ...program, letters: letters.optional() },
  {
    error: ({ code }) => (code === 'invalid_type' ? 'give "pupil:" and a name or an id' : undefined),
  },
);

const entrant = z
  .strictObject({
    ...program,
    plays: word.pipe(z.enum(['pacman', 'ghost', 'ghosts', 'player'], 'give pacman or ghost')).default('pacman'),
    bot: word.optional(),
    folder: text.optional(),
    folders: text.optional(),
    submissions: text.optional(),
    layout: layout.optional(),
    pupils: z.array(pupil, 'give a list, with "- pupil:" before each name').optional(),
    letters: letters.default(DEFAULT_LETTERS),
  })
  .refine(
    ({ bot, command, submissions }) => submissions || !bot !== !command,
    'give an entrant either a command or a bot, or submissions',
  )
  .refine(
    ({ submissions, bot, folder, folders, name }) => !submissions || !(bot || folder || folders || name),
    'with submissions, give no bot, folder, folders or name',
  )
  .refine(
    (keys) => keys.submissions || !(keys.layout || keys.pupils || keys.file || keys.language),
    'layout, pupils, file and language go with submissions',
  )
  .refine(({ folders, folder, name }) => !folders || !(folder || name), 'with folders, give no folder and no name');

const plan = z.strictObject(
  {
    title: text.optional(),
    entrants: z.array(entrant, 'give a list of entrants').min(1, 'this list is empty'),
    game: text.optional(),
    options: z.record(z.string(), z.unknown(), 'give the game’s options, such as { variant: castle }').optional(),
    players: whole(1, 64).optional(),
    mazes: listOf(text).default(['classic']),
    seeds: z.union([whole(1, MAX_SEEDS), seedList], `give a count up to ${MAX_SEEDS}, or a list of seeds`).default(10),
    ghosts: z
      .union([whole(0, MOST_GHOSTS), listOf(word.regex(/\D/))], `give a count up to ${MOST_GHOSTS}, or a list of bots`)
      .optional(),
    timeout: whole(1, 60_000).optional(),
    maxturns: whole(1, 1_000_000).optional(),
    grades: scaleSchema.optional(),
    buildtimeout: whole(1, 3600).default(120),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'the file must have "entrants:" and a list of them' : undefined) },
);

export type TournamentPlan = z.infer<typeof plan>;
export type PlannedEntrant = z.infer<typeof entrant>;
export type PupilSettings = z.infer<typeof pupil>;

/** For the flags that set what a key would. */
export const PLAN_VALUES = { ...plan.shape, letters, layout };

/** The plan of a zip or a folder that is given with no file. */
export function planForExport(submissions: string): TournamentPlan {
  const defaults = plan.parse({ entrants: [{ submissions: '.' }] });
  return { ...defaults, entrants: defaults.entrants.map((one) => ({ ...one, submissions })) };
}

export function parsePlan(file: string): TournamentPlan | Refusal {
  const lines = new LineCounter();
  // Text that was copied from a web page has no-break spaces.
  const source = file.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const document = parseDocument(source, { schema: 'failsafe', lineCounter: lines, prettyErrors: false });
  const fault = (offset: number, problem: string): Refusal => {
    const { line, col: column } = lines.linePos(offset);
    return new Refusal('bad-plan', { line, column }, `Line ${line}, column ${column}: ${problem}.`);
  };
  const [error] = document.errors;
  if (error)
    return fault(
      error.pos[0],
      `${error.message}. (In YAML a title needs a # before it, and text with ": " needs quotes)`,
    );
  // `max-turns`, `maxTurns` and `Max_Turns` are one key.
  visit(document, {
    Pair(_place, { key }) {
      if (isScalar(key)) key.value = String(key.value).toLowerCase().replace(/[-_ ]/g, '');
    },
  });
  let json: unknown;
  try {
    json = document.toJS();
  } catch (broken) {
    return fault(0, `${(broken as Error).message}. (A value that begins with * needs quotes)`);
  }
  const parsed = plan.safeParse(withTypedOptions(json, source));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const path = [...(issue?.path ?? []), ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
  const node = path.map((_, cut) => document.getIn(path.slice(0, path.length - cut), true)).find(isNode);
  const key = path.findLast((step) => typeof step === 'string');
  return fault(node?.range?.[0] ?? 0, `${key ? `${String(key)}: ` : ''}${issue?.message}`);
}

/** A game's options are read again as ordinary YAML, which keeps their numbers, their booleans and the case of their keys. */
function withTypedOptions(json: unknown, source: string): unknown {
  if (typeof json !== 'object' || json === null || !('options' in json)) return json;
  const typed = Object.entries(parseDocument(source).toJS());
  return { ...json, options: typed.find(([key]) => key.toLowerCase() === 'options')?.[1] ?? {} };
}
