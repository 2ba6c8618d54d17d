import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `imports` in package.json maps `#package` to that file, so this works from both the sources and dist/. */
const root = dirname(createRequire(import.meta.url).resolve('#package'));

/** The path of a file that is shipped with Lantern. */
export function packageFile(...path: string[]): string {
  return join(root, ...path);
}

/** The path of a registration's `screen`, which is in the game's own package. */
export function screenFolder(screen: string): string {
  return screen.startsWith('file:') ? fileURLToPath(screen) : resolve(screen);
}
