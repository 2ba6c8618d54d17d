/** `lantern new`: the files of template/ under a new name, and a tarball of this Lantern for them to depend on. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import spawn from 'cross-spawn';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { packageFile } from '../package-files.ts';
import { filesIn } from './screen.ts';

/** What the template calls itself. */
const TEMPLATE = { id: 'lone-number', title: 'Lone Number' };
const MAX_ID_LENGTH = 32;
const MAX_TITLE_LENGTH = 40;

export interface GameName {
  readonly id: string;
  readonly title: string;
}

/** Both are safe to put in source text: the title has only letters, digits and spaces. */
export function nameAfter(folder: string, takenIds: readonly string[]): GameName {
  const words = folder
    .normalize()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? ['my', 'game'];
  const title = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ');
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const wanted = plain.match(/[a-z\d]+/g)?.join('-') ?? 'my-game';
  const isTaken = [...takenIds, ...Object.keys(manifestFor('', '').devDependencies)].includes(wanted);
  const id = isTaken || /^\d/.test(wanted) ? `my-${wanted}` : wanted;
  return { id: id.slice(0, MAX_ID_LENGTH).replace(/-$/, ''), title: [...title].slice(0, MAX_TITLE_LENGTH).join('') };
}

/** The folder may exist, if it holds only dotfiles, as a new repository does. No file is overwritten. */
export function writeProject(path: string, takenIds: readonly string[]): GameName {
  const folder = resolve(path);
  const name = nameAfter(basename(folder), takenIds);
  try {
    const isFree = !existsSync(folder) || (statSync(folder).isDirectory() && readdirSync(folder).every(isDotfile));
    if (!isFree) throw new Failure(tidyLine(`${folder} is in use, and is left as it is. Name a new or empty folder.`));
    const tarball = packLantern();
    const files = new Map<string, string | Buffer>([
      ...filesIn(packageFile('template')).map((file) => [file, renamed(file, name)] as const),
      ['package.json', `${JSON.stringify(manifestFor(name.id, `vendor/${tarball.name}`), null, 2)}\n`],
      ['.gitignore', 'node_modules/\ndist/\n'],
      [`vendor/${tarball.name}`, tarball.bytes],
    ]);
    for (const [file, content] of files) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      if (!existsSync(join(folder, file))) writeFileSync(join(folder, file), content);
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
    throw new Failure(tidyLine(`${folder} cannot be written: ${(error as Error).message}`));
  }
  return name;
}

function isDotfile(name: string): boolean {
  return name.startsWith('.');
}

function renamed(file: string, { id, title }: GameName): string {
  const text = readFileSync(packageFile('template', file), 'utf8');
  return text.replaceAll(TEMPLATE.id, id).replaceAll(TEMPLATE.title, title);
}

interface Manifest {
  readonly devDependencies: Readonly<Record<string, string>>;
  readonly [key: string]: unknown;
}

function ownManifest(): Manifest & { readonly files: readonly string[] } {
  return JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
}

function manifestFor(id: string, tarball: string): Manifest {
  const { engines, allowScripts, devDependencies } = ownManifest();
  const { typescript = '*', vitest = '*' } = devDependencies;
  return {
    name: id,
    version: '0.1.0',
    private: true,
    type: 'module',
    source: 'src/game.ts',
    exports: './dist/game.js',
    files: ['dist'],
    scripts: {
      dev: 'lantern dev',
      test: 'vitest run --testTimeout 60000',
      build: 'tsc && lantern build',
      party: 'npm run build && lantern party --game .',
      prepack: 'npm run build',
    },
    engines,
    allowScripts,
    devDependencies: { 'lantern-arcade': `file:${tarball}`, typescript, vitest },
  };
}

/**
 * A tarball, because a link to this copy would break when npx clears its cache or the project moves. It is packed from a
 * copy without `scripts`, since npm runs `prepare`, which needs the sources.
 */
function packLantern(): { name: string; bytes: Buffer } {
  const { scripts: _, ...manifest } = ownManifest();
  const copy = mkdtempSync(join(tmpdir(), 'lantern-pack-'));
  try {
    const shipped = ['README.md', 'LICENSE', ...manifest.files].filter((path) => existsSync(packageFile(path)));
    const filter = (_from: string, to: string): boolean => basename(to) !== 'node_modules';
    for (const path of shipped) cpSync(packageFile(path), join(copy, path), { recursive: true, filter });
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest, null, 2));
    const { error, stderr } = spawn.sync('npm', ['pack', '--loglevel', 'error'], { cwd: copy, encoding: 'utf8' });
    const name = readdirSync(copy).find((file) => file.endsWith('.tgz'));
    if (!name) throw new Failure(tidyLine(`npm could not pack Lantern for the project: ${error?.message ?? stderr}`));
    return { name, bytes: readFileSync(join(copy, name)) };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
