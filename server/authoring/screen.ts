/** A screen's folder: the script that is bundled, and the files that are served beside it. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';
import { packageFile } from '../package-files.ts';
import { BadImport, type Bundle, bundle } from './bundle.ts';

/** The browsers of .browserslistrc, which is not in the package. A test keeps the two alike. */
export const BROWSERS = ['chrome85', 'edge85', 'firefox102', 'ios15', 'safari15'];

const CLIENTS = ['client.ts', 'client.tsx', 'client.js', 'client.jsx'];
const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|md|map|tsbuildinfo|snap|orig|bak)$|[~#]$|(^|\/)[jt]sconfig[^/]*\.json$/i;

export function findClient(screen: string): string | undefined {
  return CLIENTS.map((name) => join(screen, name)).find((path) => existsSync(path));
}

/** The files in a folder and below it, as paths with `/`, but for dotfiles and node_modules. */
export function filesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    if (name.startsWith('.') || name === 'node_modules') return [];
    if (entry.isDirectory()) return filesIn(join(folder, name)).map((inner) => `${name}/${inner}`);
    return statSync(join(folder, name), { throwIfNoEntry: false })?.isFile() ? [name] : [];
  });
}

/** The files that are published as they are. */
export function assetsIn(screen: string): string[] {
  return filesIn(screen).filter((name) => !SOURCE.test(name));
}

/** With `debugging`, the script is left readable and has a source map, whose paths lead from `folder`. */
export function bundleScreen(folder: string, client: string, debugging?: { plugins: Plugin[] }): Promise<Bundle> {
  const mode = JSON.stringify(debugging ? 'development' : 'production');
  return bundle(
    {
      cwd: folder,
      input: client,
      platform: 'browser',
      transform: { target: BROWSERS, define: { 'process.env.NODE_ENV': mode } },
      plugins: [browserImports(folder), ...(debugging?.plugins ?? [])],
    },
    { dir: folder, minify: !debugging, sourcemap: debugging ? 'hidden' : false, comments: { legal: true } },
  );
}

/** Explains the imports that would otherwise fail deep inside a package. */
function browserImports(folder: string): Plugin {
  return {
    name: 'browser-imports',
    async resolveId(specifier, importer) {
      const why = importer && whyNotInBrowser(specifier);
      if (why) throw new BadImport(folder, importer, specifier, why);
      if (!specifier.startsWith('lantern-arcade/')) return null;
      // A project that has no Lantern of its own gets the kit of this one.
      return (await this.resolve(specifier, importer)) ?? this.resolve(specifier, packageFile('package.json'));
    },
  };
}

function whyNotInBrowser(specifier: string): string | undefined {
  if (specifier === 'lantern-arcade') {
    return 'the screen leads to this import of "lantern-arcade", which is the server. In a screen, take from it and from the rules with "import type" only.';
  }
  if (specifier.endsWith('.css')) return 'a style sheet cannot be imported. Name it in the client\'s "styles".';
  return specifier.startsWith('node:') && isBuiltin(specifier) ? `a browser has no "${specifier}".` : undefined;
}
