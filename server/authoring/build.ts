/** `lantern build`. Everything is made in memory first, so a build that fails changes no file. */
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../failure.ts';
import { isWithin, type Project } from '../game-project.ts';
import { shortPath } from './bundle.ts';
import { bundleRules } from './rules.ts';
import { assetsIn, bundleScreen, filesIn, findClient } from './screen.ts';

export interface Built {
  /** From the project's folder. */
  readonly written: readonly string[];
  readonly warnings: readonly string[];
}

export async function buildProject(project: Project): Promise<Built> {
  const { folder } = project;
  const { source, exported } = checkedPaths(project);
  const [screen, builtScreen] = [join(dirname(source), 'screen'), join(dirname(exported), 'screen')];
  const client = findClient(screen);
  const rules = await bundleRules(folder, source, exported);
  const script = client ? await bundleScreen(folder, client) : undefined;

  const files = new Map<string, string | Uint8Array>([
    [exported, `${rules.code}\n//# sourceMappingURL=${encodeURIComponent(basename(exported))}.map\n`],
    [`${exported}.map`, rules.map ?? ''],
  ]);
  try {
    if (script) {
      files.set(join(builtScreen, 'client.js'), script.code);
      for (const name of assetsIn(screen)) files.set(join(builtScreen, name), readFileSync(join(screen, name)));
      const stale = filesIn(builtScreen).filter((name) => !files.has(join(builtScreen, name)));
      for (const name of stale) rmSync(join(builtScreen, name));
    }
    for (const [path, content] of files) replaceFile(path, content);
  } catch (error) {
    throw new Failure((error as Error).message);
  }

  const needed = [client ?? join(screen, 'client.ts'), join(screen, 'picture.svg')];
  const lacks = needed.filter((path) => !existsSync(path)).map((path) => shortPath(folder, path));
  return {
    written: [...files.keys()].map((path) => shortPath(folder, path)),
    warnings: [
      ...rules.warnings,
      ...(script?.warnings ?? []),
      ...lacks.map((path) => `there is no ${path}, so only "lantern dev" can show the game.`),
    ],
  };
}

/** The build replaces and removes files, so it must have a folder of its own. */
function checkedPaths({ folder, source, exported }: Project): { source: string; exported: string } {
  const fail = (problem: string): Failure => new Failure(`${join(folder, 'package.json')}: ${problem}`);
  if (!source) throw fail('it has no "source", such as "src/game.ts". A game in plain JavaScript needs no build.');
  if (!exported || !/\.m?js$/.test(exported)) throw fail('its "exports" must name a script, such as "./dist/game.js".');
  const [rules, screen] = [realPath(source), realPath(join(dirname(source), 'screen'))];
  const holdsSources = (output: string): boolean =>
    isWithin(output, rules) || isWithin(output, screen) || isWithin(screen, output);
  const outputs = [dirname(exported), join(dirname(exported), 'screen')].map(realPath);
  if (outputs.some((output) => !isWithin(folder, output) || holdsSources(output))) {
    throw fail('its "exports" must be in a folder of the project that has no sources, as "./dist/game.js" is.');
  }
  return { source, exported };
}

/** Where a path leads through any links, although its last parts may not exist yet. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

/** A server that is running from the folder never reads half a file. */
function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
