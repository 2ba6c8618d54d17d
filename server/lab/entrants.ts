/** Names the entrants that a tournament's file lists. */
import { basename, relative, resolve } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { Contender } from '../games/pacman/headless.ts';
import { foldersMatching } from './folders.ts';
import type { Pupil } from './intake/layouts.ts';
import { type Places, takeIn } from './intake/submissions.ts';
import type { NamedEntrant } from './named-entrant.ts';
import type { PlannedEntrant } from './plan-file.ts';
import type { EntrantSide } from './sides.ts';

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
  /** The commands that built it, for its author to read. */
  readonly builds?: readonly string[];
} & ({ readonly contender: Contender; readonly fingerprint: string } | { readonly failure: string });

export function sideOf({ plays }: PlannedEntrant): EntrantSide {
  return plays === 'ghosts' ? 'ghost' : plays;
}

/** Expands `folders` to an entrant for each match, and `submissions` to one for each pupil. */
export async function nameEntrants(planned: readonly PlannedEntrant[], places: Places): Promise<NamedEntrant[]> {
  const { home, out } = places;
  const inFolders = (entrant: PlannedEntrant): NamedEntrant[] => {
    const { folders, folder, bot, command = '' } = entrant;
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
  };
  const all: NamedEntrant[] = [];
  for (const entrant of planned)
    all.push(...(entrant.submissions ? await takeIn(entrant, entrant.submissions, places) : inFolders(entrant)));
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
