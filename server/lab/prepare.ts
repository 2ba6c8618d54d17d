/** Copies and builds an entrant, and works out how to run it. */
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { PacmanProgram } from '../games/pacman/program.ts';
import { build } from '../programs/build.ts';
import { findProgram, type SpawnArgs } from '../programs/command.ts';
import { loops } from '../programs/loop-probe.ts';
import type { Confine } from '../programs/sandbox.ts';
import { quoteWord } from '../programs/shell-line.ts';
import { type Entrant, sideOf } from './entrants.ts';
import type { Contest } from './fixtures.ts';
import { copyFolder, filesIn, removeQuietly } from './folders.ts';
import { recipeFor } from './intake/recipes.ts';
import type { NamedEntrant } from './named-entrant.ts';

/** The probe shares the machine with builds, so it waits at least this long for a line, whatever the timeout. */
const MIN_PROBE_WAIT_MS = 4000;

interface BuildOptions {
  /** The temporary folder that holds the copies. */
  readonly scratch: string;
  /** Paths that are not copied: the tournament's file and results, which may be inside an entrant's folder. */
  readonly excluded: readonly string[];
  readonly buildMs: number;
  readonly contest: Contest;
  readonly confine?: Confine;
}

/** Builds in a copy, so that the submitted folder is never changed. */
export async function prepare(entrant: NamedEntrant, options: BuildOptions): Promise<Entrant> {
  const { name, bot, pupil, found, failure } = entrant;
  const source = found && { language: found.main.language, file: tidyLine(found.main.file) };
  const known = { name, side: sideOf(entrant), pupil, source };
  if (bot) return { ...known, contender: bot, fingerprint: bot };
  if (failure) return { ...known, failure };
  if (!existsSync(entrant.folder)) return { ...known, failure: tidyLine(`there is no folder ${entrant.folder}`) };
  const folder = mkdtempSync(join(options.scratch, 'built-'));
  try {
    copyFolder(entrant.folder, folder, options.excluded);
    const settings = [entrant.build, entrant.command ?? source, entrant.letters, entrant.persistent ?? false];
    const files = fingerprintOf(folder, options.confine ? [...settings, 'sandbox'] : settings);
    const { program, builds } = await built(entrant, folder, options);
    if (!pupil || entrant.persistent !== undefined) return { ...known, builds, fingerprint: files, contender: program };
    const persistent = await keepsRunning(program, entrant, options);
    return { ...known, builds, fingerprint: `${files} ${persistent}`, contender: { ...program, persistent } };
  } catch (error) {
    // A missing program, or a folder that cannot be copied, fails this entrant and not the tournament.
    if (!(error instanceof Failure) && !(error as NodeJS.ErrnoException).code) throw error;
    return { ...known, failure: tidyLine((error as Error).message.replaceAll(folder, 'its folder')) };
  }
}

/** Throws a `Failure` if the build fails or the program does not exist. */
async function built(
  entrant: NamedEntrant,
  folder: string,
  { buildMs, confine }: BuildOptions,
): Promise<{ program: PacmanProgram; builds: string[] }> {
  const { found, pupil, letters, persistent = false } = entrant;
  const restricted = (spawnArgs: SpawnArgs): SpawnArgs =>
    confine?.(spawnArgs) ?? (pupil ? { ...spawnArgs, minimalEnv: true } : spawnArgs);
  const recipe = found && recipeFor(found, folder);
  const steps = [
    ...(entrant.build ? [{ file: entrant.build, args: [], shell: true }] : []),
    ...(recipe?.build ? [direct(recipe.build)] : []),
  ];
  for (const step of steps) {
    const failure = await build(restricted(step), folder, buildMs);
    if (failure) throw new Failure(failure);
  }
  const { command, spawnArgs } = recipe
    ? { command: shown(recipe.run), spawnArgs: direct(recipe.run) }
    : findProgram(entrant.command ?? '', { folder, persistent });
  const builds = steps.map(({ file, args, shell }) => (shell ? file : shown([file, ...args])));
  return { program: { command, spawnArgs: restricted(spawnArgs), folder, persistent, letters }, builds };
}

function direct([file = '', ...args]: readonly string[]): SpawnArgs {
  return { file, args, shell: false };
}

/** Quoted, since a reader may paste it into a shell. */
function shown([file = '', ...args]: readonly string[]): string {
  return tidyLine([file.startsWith('.') ? file : basename(file), ...args].map(quoteWord).join(' '));
}

async function keepsRunning(
  { spawnArgs, folder: original, letters }: PacmanProgram,
  entrant: NamedEntrant,
  { scratch, contest }: BuildOptions,
): Promise<boolean> {
  const { turnText, firstTurnMs } = contest.sampleTurns(sideOf(entrant), letters);
  const copies = mkdtempSync(join(scratch, 'probe-'));
  const freshFolder = (): string => {
    const folder = mkdtempSync(join(copies, 'try-'));
    copyFolder(original, folder);
    return folder;
  };
  const result = await loops({ spawnArgs, freshFolder, turnText, waitMs: Math.max(firstTurnMs, MIN_PROBE_WAIT_MS) });
  removeQuietly(copies);
  return result;
}

/** A hash of the entrant's files and settings. A resumed run plays its matches again if this has changed. */
function fingerprintOf(folder: string, settings: readonly unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const path of filesIn(folder)) hash.update(`\0${path}\0`).update(readFileSync(join(folder, path)));
  return hash.digest('base64url');
}
