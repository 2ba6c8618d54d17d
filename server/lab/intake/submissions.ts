/** Turns a platform's export, or a folder, into one entrant for each pupil. */
import { mkdtempSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { tidyLine } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { filesIn, removeQuietly } from '../folders.ts';
import type { NamedEntrant } from '../named-entrant.ts';
import type { PlannedEntrant, PupilSettings } from '../plan-file.ts';
import { findMain, listed, rootOf } from './find-program.ts';
import { type Handed, isZipName, LAYOUT_NAMES, type Pupil, sortByPupil } from './layouts.ts';
import { INTAKE_LIMITS, inMib } from './limits.ts';
import { type Listing, listFolder, listZip } from './listing.ts';
import { unpack, writeItem } from './unpack.ts';

export interface Places {
  /** What the plan's paths are relative to. */
  readonly home: string;
  readonly out: string;
  readonly scratch: string;
}

/** Unpacks into `scratch`, and prints what it finds. Throws a `Failure` only for a fault of the whole export. */
export async function takeIn(planned: PlannedEntrant, path: string, places: Places): Promise<NamedEntrant[]> {
  let listing: Listing | undefined;
  try {
    listing = await listExport(resolve(places.home, path), places);
    const exportName = basename(resolve(places.home, path)).replace(/\.zip$/i, '');
    const { layout, handed, strays } = sortByPupil(listing.items, exportName, planned.layout);
    if (handed.length === 0) throw new Failure('there are no submissions in it');
    if (handed.length > INTAKE_LIMITS.pupils) throw new Failure(`it has over ${INTAKE_LIMITS.pupils} pupils`);
    const names = uniqueNames(handed.map(({ pupil }) => pupil));
    const unknown = planned.pupils?.find((own) => !handed.some(({ pupil }, at) => isFor(own, pupil, names[at])));
    if (unknown) throw new Failure(`no pupil has the name or id "${unknown.pupil}". There are ${listed(names)}`);

    const count = `${handed.length} ${handed.length === 1 ? 'pupil' : 'pupils'}`;
    console.error(tidyLine(`${path}: ${count}, in ${LAYOUT_NAMES[layout]}.`));
    const entrants: NamedEntrant[] = [];
    let bytes = 0;
    for (const [index, one] of handed.entries()) {
      const own = (planned.pupils ?? []).filter((settings) => isFor(settings, one.pupil, names[index]));
      const taken = await entrantOf(one, settingsOf({ ...planned, name: names[index] }, own), places.scratch);
      console.error(`  ${tidyLine(describe(taken.entrant, one.notes))}`);
      entrants.push(taken.entrant);
      bytes += taken.bytes;
      if (bytes > INTAKE_LIMITS.exportBytes) throw tooLarge();
    }
    if (strays.length > 0) console.error(tidyLine(`Left out, as no pupil’s: ${strays.join(', ')}.`));
    return entrants;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!(error instanceof Failure) && !code) throw error;
    throw new Failure(tidyLine(`${path}: ${code === 'ENOENT' ? 'there is no such file or folder' : message}.`));
  } finally {
    listing?.close();
  }
}

function tooLarge(): Failure {
  return new Failure(`it is over ${inMib(INTAKE_LIMITS.exportBytes)} when unpacked`);
}

/** An export that is all there is in a zip or a folder is opened in its place. */
async function listExport(path: string, { out, scratch }: Places): Promise<Listing> {
  const listing = statSync(path).isDirectory()
    ? listFolder(realpathSync(path), [out, scratch])
    : await listZip(path, INTAKE_LIMITS.exportEntries);
  const [only, ...others] = listing.items;
  const name = only?.path.join('/') ?? '';
  if (only?.kind !== 'file' || others.length > 0 || !isZipName(name) || /\/|_\d+_/.test(name)) return listing;
  try {
    if (only.size > INTAKE_LIMITS.exportBytes) throw tooLarge();
    const inner = join(mkdtempSync(join(scratch, 'export-')), 'export.zip');
    await writeItem(only, inner).catch(({ message }) => Promise.reject(new Failure(`${name}: ${message}`)));
    return await listZip(inner, INTAKE_LIMITS.exportEntries);
  } finally {
    listing.close();
  }
}

/** Namesakes are told apart by their ids, or else by a number. */
function uniqueNames(pupils: readonly Pupil[]): string[] {
  const plain = pupils.map(({ name }) => tidyLine(name) || 'unnamed');
  const taken = new Set<string>();
  return plain.map((name, index) => {
    const id = pupils[index]?.id;
    const wanted = id && plain.indexOf(name) !== plain.lastIndexOf(name) ? `${name} (${tidyLine(id)})` : name;
    let unique = wanted;
    for (let count = 2; taken.has(unique); count++) unique = `${wanted} (${count})`;
    taken.add(unique);
    return unique;
  });
}

function isFor(settings: PupilSettings, { name, id }: Pupil, unique: string | undefined): boolean {
  const wanted = settings.pupil.normalize().toLowerCase();
  return [name, id, unique].some((known) => known && tidyLine(known).toLowerCase() === wanted);
}

/** A pupil's own `file` or `language` replaces the class's way to build and run. */
function settingsOf(planned: PlannedEntrant, own: readonly PupilSettings[]): PlannedEntrant & { realName?: string } {
  const changes: Partial<PupilSettings> = Object.assign({}, ...own);
  const { build: _build, command: _command, file: _file, language: _language, ...general } = planned;
  return { ...(changes.file || changes.language ? general : planned), ...changes, realName: changes.name };
}

async function entrantOf(
  { pupil, items }: Handed,
  { realName, ...settings }: ReturnType<typeof settingsOf>,
  scratch: string,
): Promise<{ entrant: NamedEntrant; bytes: number }> {
  const unpacked = mkdtempSync(join(scratch, 'pupil-'));
  const named = {
    ...settings,
    name: tidyLine(settings.name ?? ''),
    pupil: { name: tidyLine(realName ?? pupil.name) || 'unnamed', ...(pupil.id && { id: tidyLine(pupil.id) }) },
  };
  try {
    const bytes = await unpack(items, unpacked);
    if (filesIn(unpacked).length === 0) throw new Failure('the submission is empty');
    const folder = rootOf(unpacked);
    return { bytes, entrant: { ...named, folder, found: settings.command ? undefined : findMain(folder, settings) } };
  } catch (error) {
    // Whatever one pupil's files cause, the rest of the class is graded.
    removeQuietly(unpacked);
    return { bytes: 0, entrant: { ...named, folder: unpacked, failure: tidyLine((error as Error).message) } };
  }
}

function describe({ name, pupil, found, command, failure }: NamedEntrant, notes: readonly string[]): string {
  const who = pupil?.id && !name.includes(pupil.id) ? `${name} (${pupil.id})` : name;
  const what = failure ? `cannot play: ${failure}` : found ? `${found.main.language}, ${found.main.file}` : command;
  const others = found?.passedOver.length ? [`and not ${listed(found.passedOver)}`] : [];
  return `${who}: ${[what, ...others, ...notes].join('; ')}`;
}
