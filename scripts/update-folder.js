import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

function isSameFile(one, other) {
  return existsSync(other) && statSync(other).isFile() && readFileSync(one).equals(readFileSync(other));
}

/**
 * Makes `target` hold what `source` does, by moving files out of `source`. A file that is the same is not touched, and
 * one that differs is replaced by a rename, so a reader never finds either missing or half written.
 */
export function updateFolder(target, source) {
  const names = new Set(readdirSync(source, { recursive: true }));
  mkdirSync(target, { recursive: true });
  const stale = readdirSync(target, { recursive: true }).filter((name) => !names.has(name));
  const files = [...names].filter((name) => statSync(join(source, name)).isFile());
  // Where names ignore case, a stale name may be that of a new file, so the stale ones go first.
  for (const name of stale) rmSync(join(target, name), { recursive: true, force: true });
  for (const name of files) {
    const [from, to] = [join(source, name), join(target, name)];
    if (isSameFile(from, to) && statSync(from).mode === statSync(to).mode) continue;
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  }
}
