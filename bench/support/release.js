import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of a build of this commit, which is made on first use. Undefined in a clone that lacks the commit. */
export function buildOf(commit) {
  const folder = join(import.meta.dirname, '..', '.releases', commit);
  if (existsSync(join(folder, 'dist', 'server', 'server.js'))) return folder;
  const cwd = join(import.meta.dirname, '..', '..');
  if (spawnSync('git', ['cat-file', '-e', commit], { cwd }).status !== 0) {
    console.error(`This clone does not have ${commit}, which is left out.`);
    return undefined;
  }
  console.error(`Building ${commit} in ${folder}.`);
  const input = execFileSync('git', ['archive', commit], { cwd, maxBuffer: 2 ** 28 });
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execSync('npm ci', { cwd: folder, stdio: 'pipe' });
  return folder;
}
