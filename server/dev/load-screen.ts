/** A screen's files, in memory, as a server would have them after a build. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Registration } from '../../shared/game.ts';
import { assetsIn, bundleScreen, filesIn, findClient } from '../authoring/screen.ts';
import { screenFolder } from '../package-files.ts';
import { dataUrl } from './load-rules.ts';
import type { ReadFiles } from './read-files.ts';
import type { SourceMaps } from './source-maps.ts';
import type { Target } from './target.ts';

/** By path in the folder. A game with no screen yet has no `client.js`. */
export type ScreenFiles = ReadonlyMap<string, Buffer>;

export async function loadScreen(
  { folder, isBuilt }: Target,
  { id, screen }: Pick<Registration, 'id' | 'screen'>,
  read: ReadFiles,
  maps: SourceMaps,
): Promise<ScreenFiles> {
  if (!screen) return new Map();
  const root = screenFolder(screen);
  const all = filesIn(root);
  for (const name of ['client.js', ...all]) read.add(join(root, name));
  const client = findClient(root);
  const isBundled = client !== undefined && (isBuilt || !client.endsWith('.js'));
  const files = new Map((isBundled ? assetsIn(root) : all).map((name) => [name, readFileSync(join(root, name))]));
  if (isBundled) {
    const { code, map = '' } = await bundleScreen(folder, client, { plugins: [read.plugin] });
    maps.addBundle(`/clients/${id}/client.js`, map);
    files.set('client.js', Buffer.from(`${code}\n//# sourceMappingURL=${dataUrl('application/json', map)}`));
  } else {
    for (const name of all) maps.addFile(`/clients/${id}/${name}`, join(root, name));
  }
  return files;
}

export function isSameScreen(one: ScreenFiles, other: ScreenFiles): boolean {
  return one.size === other.size && [...one].every(([name, bytes]) => other.get(name)?.equals(bytes));
}
