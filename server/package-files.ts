import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** package.json maps this name to itself, so the folder is found from the sources and from the build alike. */
const root = dirname(createRequire(import.meta.url).resolve('#package'));

/** The path of a file that is shipped with Lantern. */
export function packageFile(...path: string[]): string {
  return join(root, ...path);
}
