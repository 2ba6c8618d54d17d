/** Bundling a game's rules in memory, and importing them. Each edit makes a new module. */
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolve as resolveImport } from 'import-meta-resolve';
import type { Plugin } from 'rolldown';
import { z } from 'zod';
import type { Registration } from '../../shared/game.ts';
import { BadImport, type Bundle, isPackage, shortPath } from '../authoring/bundle.ts';
import { bundleRules } from '../authoring/rules.ts';
import { Failure } from '../failure.ts';
import { Games } from '../game-catalogue.ts';
import { GAMES } from '../games/built-in.ts';
import { checkGames } from '../games/check-games.ts';
import { gamesIn, shareLantern } from '../games/load-games.ts';
import type { ReadFiles } from './read-files.ts';
import type { SourceMaps } from './source-maps.ts';
import type { Target } from './target.ts';

let imports = 0;

export function bundleTarget(target: Target, read: ReadFiles): Promise<Bundle> {
  const { folder, entry } = target;
  return bundleRules(folder, entry, join(folder, 'rules.js'), [read.plugin, packagesByUrl(folder), ownMeta(target)]);
}

/** Returns the first game that the bundle exports. Throws if that could not be offered. */
export async function importRules(target: Target, { code, map = '' }: Bundle, maps: SourceMaps): Promise<Registration> {
  const name = `lantern-rules-${++imports}.js`;
  maps.addBundle(name, map);
  shareLantern();
  // The inline map is for a debugger.
  const inlineMap = JSON.stringify({ ...JSON.parse(map), sourceRoot: `${pathToFileURL(target.folder).href}/` });
  const script = `${code}\n//# sourceURL=${name}\n//# sourceMappingURL=${dataUrl('application/json', inlineMap)}`;
  const [game] = gamesIn(await import(dataUrl('text/javascript', script)));
  if (!game) {
    const file = shortPath(target.folder, target.entry);
    throw new Failure(`${file} exports no game. Export what register(id, titles, rules, screen) returns.`);
  }
  checkGames([game], GAMES, { needsScreen: false });
  // These throw if a schema cannot be made into a form.
  new Games([game]);
  inputSchemaOf(game);
  return game;
}

export function inputSchemaOf({ rules }: Registration): object {
  return z.toJSONSchema(rules.input, { io: 'input', unrepresentable: 'any' });
}

export function dataUrl(type: string, text: string): string {
  return `data:${type};base64,${Buffer.from(text).toString('base64')}`;
}

/** A module that is not in a folder cannot import a package by name. Lantern itself comes through `shareLantern`. */
function packagesByUrl(folder: string): Plugin {
  return {
    name: 'packages-by-url',
    async resolveId(specifier, importer) {
      if (!importer || !isPackage(specifier) || isBuiltin(specifier) || /^lantern-arcade(\/|$)/.test(specifier)) return;
      const found = await this.resolve(specifier, importer);
      if (found && !found.external) return found;
      try {
        return { id: resolveImport(specifier, pathToFileURL(importer).href), external: true };
      } catch {
        throw new BadImport(folder, importer, specifier, `"${specifier}" cannot be found. Is it installed?`);
      }
    },
  };
}

/** Points `import.meta` at the sources. A build is one file, so there every module has that of the entry. */
function ownMeta({ entry, isBuilt }: Target): Plugin {
  return {
    name: 'own-meta',
    transform(code, id) {
      if (!code.includes('import.meta') || !/\.m?[jt]sx?$/.test(id)) return;
      const filename = isBuilt ? entry : id;
      const meta = JSON.stringify({ url: pathToFileURL(filename).href, filename, dirname: dirname(filename) });
      // The call is as long as what it replaces, so the source map still holds.
      const replaced = code.replaceAll('import.meta', '__ownMeta()');
      return { code: `${replaced}\nfunction __ownMeta() { return ${meta}; }`, map: null };
    },
  };
}
