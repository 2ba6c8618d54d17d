import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** `imports` in package.json maps `#package` to that file, so this works from both the sources and dist/. */
const root = dirname(createRequire(import.meta.url).resolve('#package'));

/** The path of a file that is shipped with Lantern. */
export function packageFile(...path: string[]): string {
  return join(root, ...path);
}
