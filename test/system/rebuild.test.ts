import { appendFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder.ts';
import { checkoutIn, run } from '../support/installs.ts';

test('the files that a server runs from are untouched by npx, by a build of the same sources, and by one that fails', async () => {
  const path = folderWith({});
  const tree = checkoutIn(path('checkout'));
  // npm links the checkout into an empty cache, as it does the first time.
  const npx = (cache) => run('npx', ['--offline', 'lantern', '--version'], tree, { npm_config_cache: path(cache) });
  const files = () =>
    readdirSync(join(tree, 'dist'), { recursive: true }).map((name) => {
      const { ino, mtimeMs } = statSync(join(tree, 'dist', name));
      return { name, ino, mtimeMs };
    });

  expect((await npx('first')).stdout).toMatch(/^\d+\.\d+\.\d+$/m);
  const built = files();
  await run('npm', ['run', 'build'], tree);
  expect(files()).toEqual(built);

  appendFileSync(join(tree, 'server', 'tokens.ts'), 'export const half: number = "written";');
  expect((await npx('second')).stdout).toMatch(/^\d+\.\d+\.\d+$/m);
  await expect(run('npm', ['run', 'build'], tree)).rejects.toThrow('tsc');
  expect(files()).toEqual(built);
  expect(readdirSync(tree).filter((name) => name.startsWith('.build'))).toEqual([]);
}, 300_000);
