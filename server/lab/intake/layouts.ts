/** Tells from the names in a platform's export whose files are whose. */
import { parse } from 'node:path';
import { languageOf } from './languages.ts';
import type { Item } from './listing.ts';

export const LAYOUTS = ['moodle', 'canvas', 'github', 'plain'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const LAYOUT_NAMES: Readonly<Record<Layout, string>> = {
  moodle: 'Moodle’s layout',
  canvas: 'Canvas’s layout',
  github: 'GitHub Classroom’s layout',
  plain: 'a folder or a file for each pupil',
};

/** As the platform's export names them. An entrant's own `name` is unique, and a pupil's may not be. */
export interface Pupil {
  readonly name: string;
  readonly id?: string;
}

export interface Handed {
  readonly pupil: Pupil;
  /** Their paths are relative to the submission, with the platform's additions removed. */
  readonly items: Item[];
  readonly notes: string[];
}

export interface Sorted {
  readonly layout: Layout;
  readonly handed: readonly Handed[];
  /** Names at the top of the export that belong to no pupil. */
  readonly strays: readonly string[];
}

interface Claim {
  readonly pupil: Pupil;
  readonly path: readonly string[];
  readonly late?: boolean;
  /** Of two files with one path, that with the higher number is the later. */
  readonly upload?: number;
}

/** `Ada Lovelace_12345_assignsubmission_file`, as a folder or before a file's name. */
const MOODLE = /^(.+?)_(\d+)_assignsubmission(?:_[a-z]+)?(?:_(.*))?$/;
/** `lovelaceada_LATE_123_456_bot-1.py`: the pupil's id, the upload's id, and a count of uploads of that name. */
const CANVAS = /^(.+?)(_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/;
const RESUBMITTED = /(?<=.)-\d{1,2}(?=\.\w+$)/;
const MAX_WRAPPERS = 3;
const ARCHIVE = /\.(zip|rar|7z|tar|t?gz)$/i;
/** A teacher's or a platform's own files. */
const PAPERWORK = /^(\.|readme|index\.)|\.(ya?ml|csv|xlsx|txt|md|json)$/i;

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function sortByPupil(all: readonly Item[], exportName: string, chosen?: Layout): Sorted {
  const { items, wrapper } = chosen === 'plain' ? { items: all, wrapper: exportName } : unwrapped(all, exportName);
  const prefix = assignmentPrefix(items, wrapper);
  const layout = chosen ?? detect(items, prefix);
  const onlyFiles = layout === 'plain' && !items.some(isInFolder);
  const claims = new Map<string, { item: Item; claim: Claim }[]>();
  const strays = new Set<string>();
  for (const item of items) {
    const claim =
      (layout === 'moodle' ? moodleClaim(item) : undefined) ??
      (layout === 'canvas' ? canvasClaim(item) : undefined) ??
      plainClaim(item, layout === 'github' ? prefix : undefined, onlyFiles);
    if (!claim) {
      strays.add(topOf(item));
      continue;
    }
    const key = JSON.stringify(claim.pupil);
    if (!claims.has(key)) claims.set(key, []);
    claims.get(key)?.push({ item, claim });
  }
  const handed = [...claims.keys()].sort().map((key) => gather(JSON.parse(key), claims.get(key) ?? []));
  return { layout, handed, strays: [...strays] };
}

function topOf({ path }: Item): string {
  return path[0] ?? '';
}

function isInFolder({ path, kind }: Item): boolean {
  return path.length > 1 || kind === 'folder';
}

/** Steps into a folder that holds the whole class, as when an export was unzipped and zipped again. */
function unwrapped(items: readonly Item[], wrapper: string, depth = 0): { items: readonly Item[]; wrapper: string } {
  const work = items.filter((item) => isInFolder(item) || !PAPERWORK.test(topOf(item)));
  const [top = '', ...others] = new Set(work.map(topOf));
  if (others.length > 0 || top === '..' || MOODLE.test(top) || depth === MAX_WRAPPERS) return { items, wrapper };
  const inner = work.filter(({ path }) => path.length > 1).map((item) => ({ ...item, path: item.path.slice(1) }));
  const programs = inner.filter((item) => languageOf(topOf(item)));
  const isClass =
    programs.length > 1 ||
    inner.some((item) => CANVAS.test(topOf(item)) || MOODLE.test(topOf(item))) ||
    (programs.length === 0 && inner.some((item) => isInFolder(item) || isZipName(topOf(item))));
  return isClass ? unwrapped(inner, top, depth + 1) : { items, wrapper };
}

function detect(items: readonly Item[], prefix: string): Layout {
  if (items.some(moodleClaim)) return 'moodle';
  if (items.some((item) => !isInFolder(item) && canvasClaim(item))) return 'canvas';
  return prefix ? 'github' : 'plain';
}

/** Classroom names each repository ASSIGNMENT-USERNAME, and clones them into ASSIGNMENT-submissions. */
function assignmentPrefix(items: readonly Item[], wrapper: string): string {
  const folders = [...new Set(items.filter(isInFolder).map(topOf))];
  const fits = (prefix: string): boolean =>
    folders.every((name) => name.startsWith(prefix)) && folders.some((name) => /\D/.test(name.slice(prefix.length)));
  const named = /^(.+-)submissions$/.exec(wrapper)?.[1];
  if (named && fits(named)) return named;
  const [first = ''] = folders.length > 1 ? folders : [];
  return [...first.matchAll(/-/g)].map(({ index }) => first.slice(0, index + 1)).findLast(fits) ?? '';
}

/** The pupil that a Moodle folder of this name belongs to. */
export function moodlePupil(folder: string): Pupil | undefined {
  const [, name, id] = MOODLE.exec(folder) ?? [];
  return name ? { name, id } : undefined;
}

function moodleClaim(item: Item): Claim | undefined {
  const [, name, id, file] = MOODLE.exec(topOf(item)) ?? [];
  return name ? { pupil: { name, id }, path: [...(file ? [file] : []), ...item.path.slice(1)] } : undefined;
}

function canvasClaim(item: Item): Claim | undefined {
  const [, name, late, id, upload, file, page = ''] = CANVAS.exec(topOf(item)) ?? [];
  if (!name) return undefined;
  const path = [file?.replace(RESUBMITTED, '') ?? page, ...item.path.slice(1)];
  return { pupil: { name, id }, path, late: Boolean(late), upload: Number(upload ?? 0) };
}

function plainClaim(item: Item, prefix: string | undefined, onlyFiles: boolean): Claim | undefined {
  const top = topOf(item);
  if (top === '..') return undefined;
  if (isInFolder(item) || item.kind === 'link') {
    const name = top.slice(prefix?.length) || top;
    return { pupil: prefix === undefined ? { name } : { name, id: name }, path: item.path.slice(1) };
  }
  const isWork = languageOf(top) || ARCHIVE.test(top) || (onlyFiles && !PAPERWORK.test(top));
  return isWork ? { pupil: { name: parse(top).name }, path: item.path } : undefined;
}

function gather(pupil: Pupil, claims: readonly { item: Item; claim: Claim }[]): Handed {
  const inOrder = claims.toSorted((one, other) => (one.claim.upload ?? 0) - (other.claim.upload ?? 0));
  const latest = new Map(inOrder.map(({ claim }) => [claim.path.join('/'), claim]));
  const kept = inOrder.filter(({ claim }) => claim.upload === undefined || latest.get(claim.path.join('/')) === claim);
  const notes = [
    ...(claims.some(({ claim }) => claim.late) ? ['marked late'] : []),
    ...(kept.length < claims.length ? ['the latest upload'] : []),
  ];
  return { pupil, notes, items: kept.map(({ item, claim }) => ({ ...item, path: claim.path })) };
}
