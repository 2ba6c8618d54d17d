/** From the file's entrants to ones that are ready to play. */
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { seatsFor } from '../../shared/games/pacman/seats.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { Contender } from '../games/pacman/headless.ts';
import { findProgram } from '../programs/program-player.ts';
import { build } from './build.ts';
import { copyFolder, filesIn, foldersMatching } from './folders.ts';
import type { PlannedEntrant } from './plan-file.ts';

export type Side = 'pacman' | 'ghost';

/** A program's folder is its own built copy. An entrant that cannot play has a `failure` instead. */
export type Entrant = { readonly name: string; readonly side: Side } & (
  | { readonly contender: Contender; readonly fingerprint: string }
  | { readonly failure: string }
);

type Named = PlannedEntrant & { readonly name: string; readonly folder: string };

interface Workshop {
  /** Where copies are made. */
  readonly scratch: string;
  /** The tournament's own file and results, which may lie inside an entrant's folder and are no part of it. */
  readonly notTheirs: readonly string[];
  readonly buildMs: number;
}

function sideOf({ plays }: PlannedEntrant): Side {
  return plays === 'pacman' ? 'pacman' : 'ghost';
}

export function checkBot(bot: string, side: Side): string {
  const bots = seatsFor(1)[side === 'pacman' ? 0 : 1]?.bots ?? [];
  if (bots.includes(bot)) return bot;
  throw new Failure(tidyLine(`no built-in bot named "${bot}" plays ${side}. These do: ${bots.join(', ')}.`));
}

/** One for each folder that a pattern matches. Paths are relative to `home`, the file's folder. */
export function nameEntrants(planned: readonly PlannedEntrant[], home: string, out: string): Named[] {
  const all = planned.flatMap((entrant): Named[] => {
    const { folders, folder, bot, command = '' } = entrant;
    if (bot) checkBot(bot, sideOf(entrant));
    if (!folders) {
      const name = entrant.name ?? bot ?? (folder ? basename(resolve(home, folder)) : command);
      return [{ ...entrant, name: tidyLine(name), folder: resolve(home, folder ?? '.') }];
    }
    const found = foldersMatching(folders, home).filter((path) => path !== out);
    if (found.length === 0) throw new Failure(tidyLine(`no folder matches "${folders}".`));
    return found.map((path, _index, paths) => ({
      ...entrant,
      folder: path,
      name: tidyLine(shortName(path, paths, home)),
    }));
  });
  const twin = all.find((one, index) =>
    all.slice(0, index).some((other) => other.name === one.name && sideOf(other) === sideOf(one)),
  );
  if (twin) throw new Failure(`two entrants are named "${twin.name}". Give one of them another name.`);
  return all;
}

/** A folder's own name, unless others that were matched share it. */
function shortName(path: string, paths: readonly string[], home: string): string {
  return paths.filter((other) => basename(other) === basename(path)).length > 1 ? relative(home, path) : basename(path);
}

/** Builds in a copy, so that what was handed in is never changed. */
export async function prepare(entrant: Named, { scratch, notTheirs, buildMs }: Workshop): Promise<Entrant> {
  const { name, bot, command = '', letters, persistent } = entrant;
  const side = sideOf(entrant);
  if (bot) return { name, side, contender: bot, fingerprint: bot };
  if (!existsSync(entrant.folder)) return { name, side, failure: tidyLine(`there is no folder ${entrant.folder}`) };
  const folder = mkdtempSync(join(scratch, 'built-'));
  try {
    copyFolder(entrant.folder, folder, notTheirs);
    const fingerprint = fingerprintOf(folder, [entrant.build, command, letters, persistent]);
    const failure = entrant.build && (await build(entrant.build, folder, buildMs));
    if (failure) return { name, side, failure };
    return { name, side, fingerprint, contender: findProgram(command, { folder, letters, persistent }) };
  } catch (error) {
    // A missing program, or a folder that cannot be copied, is this entrant's trouble alone.
    if (!(error instanceof Failure) && !(error as NodeJS.ErrnoException).code) throw error;
    return { name, side, failure: tidyLine((error as Error).message.replaceAll(folder, 'its folder')) };
  }
}

/** Changes when the entrant does, so that a resumed run plays its matches again. */
function fingerprintOf(folder: string, settings: readonly unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const path of filesIn(folder)) hash.update(`\0${path}\0`).update(readFileSync(join(folder, path)));
  return hash.digest('base64url');
}
