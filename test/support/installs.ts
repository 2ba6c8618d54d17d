import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { packageFile } from '../../server/package-files.ts';

/** `npm run test:system --ignore-scripts` passes its flag on in this variable, and packing needs the build script. */
const env = { ...process.env, npm_config_ignore_scripts: undefined };

export const run = (command: string, args: string[], cwd: string, own = {}) =>
  promisify(execFile)(command, args, { cwd, env: { ...env, ...own } });

/** Packing builds, so it is done in a copy, and never under the tests that use the checkout's dist/. */
function copyOfTree(folder: string) {
  const filter = (path) => !['node_modules', 'dist', '.git'].includes(basename(path));
  cpSync(packageFile(), folder, { recursive: true, filter });
  return folder;
}

async function install(folder: string, ...packages: string[]) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', '--install-links', ...packages], folder);
  return folder;
}

/** A checkout that has its dependencies, and is not built. */
export function checkoutIn(folder: string) {
  symlinkSync(packageFile('node_modules'), join(copyOfTree(folder), 'node_modules'), 'junction');
  return folder;
}

/** Installs the tarball and the example game, from a tree that also holds `litter`. */
export async function fromTarball(scratch: string, litter: string[]) {
  const tree = checkoutIn(join(scratch, 'packed'));
  for (const path of litter) cpSync(packageFile('LICENSE'), join(tree, path));
  const { stdout } = await run('npm', ['pack', '--silent'], tree);
  const tarball = join(tree, stdout.trim().split('\n').at(-1));
  return install(join(scratch, 'from-tarball'), tarball, join(tree, 'examples', 'last-light'));
}

export async function fromGit(scratch: string) {
  const tree = copyOfTree(join(scratch, 'repository'));
  const settings = ['user.name=Test', 'user.email=test@party.test', 'commit.gpgsign=false'].flatMap((one) => [
    '-c',
    one,
  ]);
  for (const words of ['init', 'add .', 'commit --quiet --message Test']) {
    await run('git', [...settings, ...words.split(' ')], tree);
  }
  return install(join(scratch, 'from-git'), `git+${pathToFileURL(tree)}`);
}
