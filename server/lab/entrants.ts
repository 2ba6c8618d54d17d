/** Names, copies and builds the entrants that a tournament's file lists. */
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { Contender } from '../games/pacman/headless.ts';
import { findPacmanProgram } from '../games/pacman/program.ts';
import { checkBot, type EntrantSide } from '../games/pacman/tournament.ts';
import { build } from '../programs/build.ts';
import { copyFolder, filesIn, foldersMatching } from './folders.ts';
import type { PlannedEntrant } from './plan-file.ts';

/** As the platform's export names them. An entrant's own `name` is unique, and a pupil's may not be. */
export interface Pupil {
  readonly name: string;
  readonly id?: string;
}

/** The program that was found in a submission. `file` is relative to the submission. */
export interface Source {
  readonly language: string;
  readonly file: string;
}

/** A program's `folder` is the copy in which it was built. An entrant that cannot play has a `failure`. */
export type Entrant = {
  readonly name: string;
  readonly side: EntrantSide;
  readonly pupil?: Pupil;
  readonly source?: Source;
} & ({ readonly contender: Contender; readonly fingerprint: string } | { readonly failure: string });

type NamedEntrant = PlannedEntrant & { readonly name: string; readonly folder: string };

interface BuildOptions {
  /** The temporary folder that holds the copies. */
  readonly scratch: string;
  /** Paths that are not copied: the tournament's file and results, which may be inside an entrant's folder. */
  readonly excluded: readonly string[];
  readonly buildMs: number;
}

function sideOf({ plays }: PlannedEntrant): EntrantSide {
  return plays === 'pacman' ? 'pacman' : 'ghost';
}

/** Expands each `folders` pattern to one entrant for each match. Paths are relative to `home`, the file's folder. */
export function nameEntrants(planned: readonly PlannedEntrant[], home: string, out: string): NamedEntrant[] {
  const all = planned.flatMap((entrant): NamedEntrant[] => {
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
  const duplicate = all.find((one, index) =>
    all.slice(0, index).some((other) => other.name === one.name && sideOf(other) === sideOf(one)),
  );
  if (duplicate) throw new Failure(`two entrants are named "${duplicate.name}". Give one of them another name.`);
  return all;
}

/** The folder's base name or, if another matched folder has the same one, its relative path. */
function shortName(path: string, paths: readonly string[], home: string): string {
  return paths.filter((other) => basename(other) === basename(path)).length > 1 ? relative(home, path) : basename(path);
}

/** Builds in a copy, so that the submitted folder is never changed. */
export async function prepare(entrant: NamedEntrant, { scratch, excluded, buildMs }: BuildOptions): Promise<Entrant> {
  const { name, bot, command = '', letters, persistent } = entrant;
  const side = sideOf(entrant);
  if (bot) return { name, side, contender: bot, fingerprint: bot };
  if (!existsSync(entrant.folder)) return { name, side, failure: tidyLine(`there is no folder ${entrant.folder}`) };
  const folder = mkdtempSync(join(scratch, 'built-'));
  try {
    copyFolder(entrant.folder, folder, excluded);
    const fingerprint = fingerprintOf(folder, [entrant.build, command, letters, persistent]);
    const failure = entrant.build && (await build(entrant.build, folder, buildMs));
    if (failure) return { name, side, failure };
    return { name, side, fingerprint, contender: findPacmanProgram(command, { folder, letters, persistent }) };
  } catch (error) {
    // A missing program, or a folder that cannot be copied, fails this entrant and not the tournament.
    if (!(error instanceof Failure) && !(error as NodeJS.ErrnoException).code) throw error;
    return { name, side, failure: tidyLine((error as Error).message.replaceAll(folder, 'its folder')) };
  }
}

/** A hash of the entrant's files and settings. A resumed run plays its matches again if this has changed. */
function fingerprintOf(folder: string, settings: readonly unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const path of filesIn(folder)) hash.update(`\0${path}\0`).update(readFileSync(join(folder, path)));
  return hash.digest('base64url');
}
