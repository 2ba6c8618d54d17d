/** Reading a game's package.json. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../shared/refusal.ts';
import { Failure } from './failure.ts';
import { readWith } from './files.ts';

/** Its paths are absolute. */
export interface Project {
  readonly folder: string;
  /** The module that is built. A game in plain JavaScript has none. */
  readonly source: string | undefined;
  /** The module that a server imports. */
  readonly exported: string | undefined;
}

const manifestSchema = z.object({ source: z.string(), main: z.string(), exports: z.unknown() }).partial();
const CONDITIONS = ['.', 'node', 'import', 'default'];

/** A package that has been built may come without its sources. */
export function readProject(path: string, { needsSource = true } = {}): Project {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Failure(`${path} is not a folder.`);
  const folder = realpathSync(path);
  const file = join(folder, 'package.json');
  if (!existsSync(file))
    throw new Failure(
      `${folder} has no package.json. Use a game’s own folder, or write one with "lantern new FOLDER".`,
    );
  const { source, main, exports } = readWith(file, parseManifest);
  const exported = targetOf(exports) ?? main;
  if (needsSource && source && !existsSync(resolve(folder, source))) {
    throw new Failure(`${file}: its "source" is ${source}, and there is no such file.`);
  }
  return { folder, source: source && resolve(folder, source), exported: exported && resolve(folder, exported) };
}

function parseManifest(text: string): z.output<typeof manifestSchema> | Refusal {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch (error) {
    const problem =
      error instanceof SyntaxError ? error.message : 'it must be an object, whose "source" and "main" are paths.';
    return new Refusal('bad-manifest', {}, problem);
  }
}

/** The file that Node's `import` of the package leads to. */
function targetOf(exports: unknown): string | undefined {
  if (typeof exports === 'string') return exports;
  const [, inner] = Object.entries(exports ?? {}).find(([key]) => CONDITIONS.includes(key)) ?? [];
  return inner === undefined ? undefined : targetOf(inner);
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
