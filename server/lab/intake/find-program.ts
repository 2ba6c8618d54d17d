/** Picks the file to run out of a submission. */
import { readFileSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { decodeText } from '../../../shared/decode-text.ts';
import { Failure } from '../../failure.ts';
import { filesIn } from '../folders.ts';
import { canStart, type Language, languageOf, namesUsedBy, type SourceFile } from './languages.ts';
import { INTAKE_LIMITS, inMib } from './limits.ts';

export interface Found {
  readonly main: SourceFile;
  /** Every source file of the submission, `main` included. */
  readonly sources: readonly SourceFile[];
  /** Other files that could have been the program. */
  readonly passedOver: readonly string[];
}

const DOCUMENT = /\.(pdf|docx?|odt|rtf|md|html?|png|jpe?g)$/i;
const SIDE_WORD = /^(tests?|spec|setup|conftest|config|old|backup|cmakefiles)$/;
/** A teacher's file, which a pupil may have left alone or edited in place. */
const GIVEN_WORD = /^(examples?|starter|template)$/;
const RUNS_BY_ITSELF = /__name__\s*==|require\.main/;
const READS_INPUT = /stdin|\binput\s*\(|\bopen\(0|readline|Sync\(\s*0|scanf|getchar|\bcin\b|System\.in/;
/** What a browser adds to the name of a file that it has downloaded before. */
const COPY_MARK = / ?\((\d+)\)(?=\.[^./]+$)/;
const NAMES_SHOWN = 4;

function pathsIn(folder: string): string[] {
  return filesIn(folder).map((path) => path.replaceAll(sep, '/'));
}

/** The deepest folder that holds everything but documents. The program runs there, so that it finds its data files. */
export function rootOf(folder: string): string {
  const [first = [], ...others] = pathsIn(folder)
    .filter((path) => !DOCUMENT.test(path))
    .map((path) => path.split('/').slice(0, -1));
  const parting = first.findIndex((name, depth) => others.some((other) => other[depth] !== name));
  return join(folder, ...(parting < 0 ? first : first.slice(0, parting)));
}

/** Throws a `Failure` that says why, if there is no program or no telling which it is. */
export function findMain(folder: string, told: { file?: string; language?: Language }): Found {
  const paths = pathsIn(folder);
  const own = paths.filter((path) => !path.split('/').includes('node_modules'));
  const sources = own.flatMap((file) => readSource(folder, file, languageOf(file)) ?? []);
  const named = told.file === undefined ? undefined : namedFile(paths, told.file);
  if (named) {
    const main = readSource(folder, named, told.language ?? languageOf(named));
    if (!main) throw new Failure(`${named} is too large, or its language cannot be told. Give it with "language:"`);
    return { main, sources: [main, ...sources.filter(({ file }) => file !== named)], passedOver: [] };
  }
  const inLanguage = sources.filter(({ language }) => language === (told.language ?? language));
  const able = inLanguage.filter(canStart);
  const folders = new Set(own.flatMap((path) => path.split('/').slice(0, -1)));
  const importsOf = (source: SourceFile): string[] =>
    namesUsedBy(source, folders).filter((name) => name !== nameOf(source));
  const used = new Set(sources.filter(({ file }) => !hasWord(file, SIDE_WORD)).flatMap(importsOf));
  const readers = new Set(sources.filter(readsInput).map(nameOf));
  const starts = narrowed(able, [
    (source) => !used.has(nameOf(source)) || (readsInput(source) && RUNS_BY_ITSELF.test(source.text)),
  ]);
  const [main, ...rivals] = narrowed(starts, [
    ({ file }) => !hasWord(file, SIDE_WORD),
    (source) => readsInput(source) || importsOf(source).some((name) => readers.has(name)),
    ({ file }) => !hasWord(file, GIVEN_WORD),
    (source) => !isSuperseded(source, able),
    ({ file }) => hasWord(posix.basename(file), /^final$/),
    ({ file }) => /^(main|__main__|bot|pacman)\./i.test(posix.basename(file).replace(COPY_MARK, '')),
    ({ file }) => hasWord(file, /^final$/),
    readsInput,
  ]);
  if (!main) throw new Failure(whyNone(own, inLanguage, told.language));
  if (rivals.length > 0) {
    const files = listed([main, ...rivals].map(({ file }) => file));
    throw new Failure(`cannot tell which is the program: ${files}. Name it with "file:" in a tournament file`);
  }
  return { main, sources, passedOver: starts.filter((source) => source !== main).map(({ file }) => file) };
}

function nameOf({ file }: SourceFile): string {
  return posix.parse(file).name;
}

function readsInput({ text }: SourceFile): boolean {
  return READS_INPUT.test(text);
}

/** Applies each preference in turn, unless it would leave nothing. */
function narrowed(sources: SourceFile[], preferences: readonly ((source: SourceFile) => boolean)[]): SourceFile[] {
  return preferences.reduce((left, prefers) => (left.some(prefers) ? left.filter(prefers) : left), sources);
}

function readSource(folder: string, file: string, language: Language | undefined): SourceFile | undefined {
  if (!language || statSync(join(folder, file)).size > INTAKE_LIMITS.sourceBytes) return undefined;
  return { file, language, text: decodeText(readFileSync(join(folder, file))) };
}

function namedFile(paths: readonly string[], file: string): string {
  const wanted = posix.normalize(file.replaceAll('\\', '/')).normalize();
  const ending = paths.filter((path) => path.endsWith(`/${wanted}`) || wanted.endsWith(`/${path}`));
  const [found, ...others] = paths.includes(wanted) ? [wanted] : ending;
  if (!found || others.length > 0) throw new Failure(`there is no one file named ${file} among ${listed(paths)}`);
  return found;
}

/** Whether a word of its path marks it as a test, an old version or the like. */
export function isSideFile({ file }: SourceFile): boolean {
  return hasWord(file, SIDE_WORD) || hasWord(file, GIVEN_WORD);
}

function hasWord(path: string, pattern: RegExp): boolean {
  const words = path.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return words.split(/[^a-z]+/).some((word) => pattern.test(word));
}

/** `bot (2).py` supersedes `bot (1).py` and `bot.py`. */
export function isSuperseded({ file }: SourceFile, sources: readonly SourceFile[]): boolean {
  const copy = (path: string): number => Number(COPY_MARK.exec(path)?.[1] ?? 0);
  const plain = file.replace(COPY_MARK, '');
  return sources.some((other) => other.file.replace(COPY_MARK, '') === plain && copy(other.file) > copy(file));
}

function whyNone(paths: readonly string[], sources: readonly SourceFile[], language: Language | undefined): string {
  const files = listed(sources.map(({ file }) => file));
  if (sources.some(({ text }) => text.trim())) return `there is no main function in ${files}`;
  if (sources.length > 0) return `there is nothing in ${files}`;
  const large = paths.find(languageOf);
  if (large && !language) return `${large} is over ${inMib(INTAKE_LIMITS.sourceBytes)}`;
  const advice = paths.some((path) => /\.(rar|7z|tar|t?gz)$/i.test(path)) ? '. Only zips are opened' : '';
  return `there is no ${language ?? 'Python, JavaScript, C, C++ or Java'} program among ${listed(paths) || 'its files'}${advice}`;
}

export function listed(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN;
  return `${names.slice(0, NAMES_SHOWN).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}
