import { basename, dirname } from 'node:path';
import type { Plugin } from 'rolldown';
import { type Bundle, bundle, isPackage } from './bundle.ts';

/** Packages are imported when the game is loaded, so that its `z` is that of the Lantern beside it. */
const externalPackages: Plugin = {
  name: 'external-packages',
  async resolveId(specifier, importer) {
    if (!importer || !isPackage(specifier)) return null;
    // An alias from the `paths` of tsconfig.json looks like a package, and leads to a source.
    const found = await this.resolve(specifier, importer);
    const isAlias = found && !found.external && /\.[cm]?tsx?$/.test(found.id) && !found.id.includes('node_modules');
    return isAlias ? found : { id: specifier, external: true };
  },
};

/** Bundles a game's rules for Node. The paths in the source map lead from `output`, which is not written. */
export function bundleRules(folder: string, source: string, output: string, plugins: Plugin[] = []): Promise<Bundle> {
  return bundle(
    {
      cwd: folder,
      input: source,
      platform: 'node',
      transform: { target: 'node20.19' },
      plugins: [...plugins, externalPackages],
    },
    { dir: dirname(output), entryFileNames: basename(output), sourcemap: 'hidden' },
  );
}
