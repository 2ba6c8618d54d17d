import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { expect, test } from 'vitest';
import { buildProject } from '../../../server/authoring/build.ts';
import { BROWSERS, filesIn } from '../../../server/authoring/screen.ts';
import { readProject } from '../../../server/game-project.ts';
import { lantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';

const manifest = (fields = {}) =>
  JSON.stringify({ type: 'module', source: 'src/game.ts', exports: './dist/game.js', ...fields });

const PROJECT = {
  'package.json': manifest(),
  'tsconfig.json': JSON.stringify({
    compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'ui', paths: { '@/*': ['./src/*'] } },
  }),
  'node_modules/ui/package.json': '{ "type": "module", "exports": { "./jsx-runtime": "./jsx.js" } }',
  'node_modules/ui/jsx.js': 'export const jsx = (tag) => "drawn by ui: " + tag;',
  'src/game.ts': `import { z } from 'lantern-arcade';\nimport { word } from '@/word.ts';\nexport default [z, word];`,
  'src/word.ts': `export const word: string = 'swordfish';`,
  'src/screen/client.tsx': `import { late } from './late.ts';\n// A private remark.\nexport default [<p />, late];`,
  'src/screen/late.ts': 'export class late { static { globalThis.seen ??= 1; } }',
  'src/screen/old.js.map': '{}',
  'src/screen/Board.vue': '',
  'src/screen/#client.tsx#': '',
  'src/screen/.env': 'KEY=1',
  'src/screen/picture.svg': '<svg/>',
  'src/screen/art/card.svg': '<svg/>',
};

const build = async (path) => buildProject(readProject(path()));
const contents = (folder) => filesIn(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]);

test('it bundles the rules without their packages, and the screen with its own but no sources', async () => {
  const path = folderWith(PROJECT);
  expect(await lantern(['build'], '', path())).toMatchObject({ code: 0, stderr: '' });
  expect(readdirSync(path('dist/screen'))).toEqual(['art', 'client.js', 'picture.svg']);
  const read = (name) => readFileSync(path(`dist/${name}`), 'utf8');
  expect(read('game.js')).toMatch(/from "lantern-arcade".*swordfish.*sourceMappingURL=game.js.map/s);
  expect(JSON.parse(read('game.js.map')).sources).toEqual(['../src/word.ts', '../src/game.ts']);
  expect(read('screen/client.js')).toContain('drawn by ui');
  expect(read('screen/client.js')).not.toMatch(/import|remark|sourceMappingURL|static ?\{/);
});

test('a file that has left the screen leaves the build', async () => {
  const path = folderWith(PROJECT);
  await build(path);
  rmSync(path('src/screen/picture.svg'));
  expect((await build(path)).warnings).toEqual([expect.stringContaining('no src/screen/picture.svg')]);
  expect(filesIn(path('dist/screen'))).toEqual(['art/card.svg', 'client.js']);
});

test.each([
  ['src/word.ts', '\nexport const word = ;', /^src\/word.ts:2:21: Unexpected token/],
  ['src/word.ts', `\nexport { word } from './gone.ts';`, /^src\/word.ts:2:22: ".\/gone.ts" cannot be found.$/],
  ['src/screen/late.ts', `\nexport { late } from 'absent';`, /^src\/screen\/late.ts:2:22: .* Is it installed\?$/],
  ['src/screen/late.ts', `\nimport './a.css';`, /^src\/screen\/late.ts:2: a style sheet cannot/],
  ['src/screen/late.ts', `export { default as late } from '../game.ts';`, /^src\/game.ts:1: .*import type/],
])('a mistake in %s is named, and the last build stays: %j', async (file, text, message) => {
  const path = folderWith(PROJECT);
  await build(path);
  const before = contents(path('dist'));
  writeFileSync(path('src/word.ts'), `export const word = 'another';`);
  writeFileSync(path(file), text);
  await expect(build(path)).rejects.toThrow(message);
  expect(contents(path('dist'))).toEqual(before);
});

test.each([
  ['{', /package.json: .*JSON/],
  [manifest({ source: undefined }), /no "source"/],
  [manifest({ source: 'src/gone.ts' }), /no such file/],
  [manifest({ exports: undefined }), /must name a script/],
  ...['./game.js', './src/game.js', './src/screen/a/game.js', '../game.js'].map((exports) => [
    manifest({ exports }),
    /a folder of the project that has no sources/,
  ]),
])('the package.json %s is refused', async (text, message) => {
  await expect(build(folderWith({ ...PROJECT, 'package.json': text }))).rejects.toThrow(message);
});

test('an output folder that is a link to the sources is refused', async () => {
  const path = folderWith({ ...PROJECT, 'dist/game.js': '' });
  symlinkSync(path('src/screen'), path('dist/screen'), 'junction');
  await expect(build(path)).rejects.toThrow(/has no sources/);
  expect(filesIn(path('src/screen'))).toContain('client.tsx');
});

test('`exports` may have conditions', async () => {
  const exports = { '.': { types: './game.d.ts', default: './out/main.js' } };
  const { written } = await build(folderWith({ ...PROJECT, 'package.json': manifest({ exports }) }));
  expect(written).toEqual(expect.arrayContaining(['out/main.js', 'out/screen/client.js']));
});

test('a project that has no Lantern of its own gets the kit of this one', async () => {
  const path = folderWith({ ...PROJECT, 'src/screen/client.tsx': `export { badge } from 'lantern-arcade/kit';` });
  await build(path);
  expect(readFileSync(path('dist/screen/client.js'), 'utf8')).not.toContain('lantern-arcade/kit');
});

test('a screen is built for the same browsers as the page', () => {
  expect(BROWSERS).toEqual(browserslistToEsbuild());
});
