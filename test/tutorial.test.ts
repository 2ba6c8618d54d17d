import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { AUTHORS_PAGES, readPage, writeDocsProject } from '../scripts/docs-project.js';
import { packageFile } from '../server/package-files.ts';
import { lantern } from './support/cli.ts';
import { folderWith } from './support/folder.ts';
import { testProject } from './support/projects.ts';

async function testsOf(read?) {
  const path = folderWith({});
  writeDocsProject(path(), read);
  return { path, ...(await testProject(path())) };
}

test('the code in the authors’ pages has no type errors', async () => {
  const check = promisify(execFile)(process.execPath, [packageFile('scripts', 'check-docs.js')]);
  expect(await check.catch((failure) => failure)).toEqual({ stdout: '', stderr: '' });
});

test('the tutorial’s game passes its tests, builds, and is played by the random bot', async () => {
  const { path, code, text } = await testsOf();
  expect([code, text]).toEqual([0, expect.stringMatching(/Tests +5 passed/)]);
  expect((await lantern(['build'], '', path())).stdout).toContain('dist/screen/client.js');
  const { stdout } = await lantern('simulate --game . --seat player1 random --games 2'.split(' '), '', path());
  expect(stdout).toContain('player1 (random): first in');
}, 180_000);

test('after the change of rule alone, the tests fail on the bot, as the tutorial says', async () => {
  const { code, text } = await testsOf((page) => readPage(page).split('## 4. Test it')[0]);
  expect([code, text]).toEqual([1, expect.stringMatching(/magpie.*repeated/s)]);
}, 180_000);

test('a change that does not fit the template is reported', () => {
  const read = () => '\n```diff\n@@ src/game.ts\n-const NOTHING = 0;\n```';
  expect(() => writeDocsProject(folderWith({})(), read)).toThrow('add-a-game.md:2: src/game.ts has this 0 times');
});

test.each([
  ['library/index.ts', ['game-reference.md', 'library.md']],
  ['client/index.ts', ['library.md']],
  ['library/testing/index.ts', ['testing.md']],
  ['web-client/kit/dom/index.ts', ['kit.md']],
])('every export of %s is in the manual', (entry, pages) => {
  const source = readFileSync(packageFile(entry), 'utf8');
  const statements = [...source.matchAll(/^export (?:type )?\{([^}]*)|^export (?:async )?\w+ (\w+)/gm)];
  const names = statements.flatMap(([, list, one]) => one ?? list.match(/\w+(?= *(,|$))/gm));
  const code = pages
    .map(readPage)
    .join()
    .replace(/^```.*?^```/gms, '')
    .match(/`[^`]+`/g)
    .join();
  expect(names.length).toBeGreaterThan(4);
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(code))).toEqual([]);
});

test.each(AUTHORS_PAGES)('each link in %s leads to something that the package holds', (page) => {
  const { files } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
  const broken = [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, target, anchor]) => {
    const path = packageFile('docs', target || page);
    if (!existsSync(path) || !files.some((shipped) => path.startsWith(packageFile(shipped)))) return true;
    const slugOf = (heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-');
    return (
      anchor &&
      !readFileSync(path, 'utf8')
        .match(/^#+ .*/gm)
        .map(slugOf)
        .includes(anchor)
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
