import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../server/package-files.ts';
import { folderWith } from './support/folder.ts';

const BIOME = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
const ARCHITECTURE = readFileSync(packageFile('docs', 'architecture.md'), 'utf8');

const quoted = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, name]) => name);
const section = (title) => ARCHITECTURE.split(/^## /m).find((text) => text.startsWith(title));

/** From the table of folders: each folder, and what else it may import. */
const ROWS = [...section('Folders').matchAll(/^\| `(.+?)` \|.*\|(.*)\|$/gm)].map(([, folder, others]) => ({
  folder,
  others: quoted(others),
}));

/** Lints these files with the project's rules, and returns the rule and the line of each finding. */
function lint(files) {
  const { linter, overrides } = JSON.parse(readFileSync(packageFile('biome.json'), 'utf8'));
  const cwd = folderWith({ ...files, 'biome.json': JSON.stringify({ linter, overrides }), 'package.json': '{}' })();
  const flags = ['lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [BIOME, ...flags], { cwd, encoding: 'utf8' });
  return [...stdout.matchAll(/\/(\w+),file=[^,]+,line=(\d+)/g)].map(([, rule, line]) => ({ rule, line: Number(line) }));
}

/** Lints one file, and returns the lines that use a restricted import, global or property. */
function refusedLines(file, lines) {
  const findings = lint({ [file]: lines.join('') }).filter(({ rule }) => rule.includes('Restricted'));
  return lines.filter((_, index) => findings.some(({ line }) => line === index + 1));
}

function importing(file, target) {
  const path = posix.relative(posix.dirname(file), target);
  return `export { thing } from '${path.startsWith('.') ? path : `./${path}`}';\n`;
}

test('the table of folders has every folder of the server', () => {
  const entries = readdirSync(packageFile('server'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(ROWS.map(({ folder }) => folder)).toEqual(
    expect.arrayContaining(entries.map(({ name }) => `server/${name}/`)),
  );
});

test.each(ROWS)('the linter lets $folder import what the table says, and nothing else', ({ folder, others }) => {
  const isIn = (target, parent) => target.startsWith(parent) && (!target.includes('NAME') || parent.includes('NAME'));
  const own = folder === 'server/cli/commands/' ? 'server/cli/' : folder;
  const targets = ROWS.map((row) => row.folder).filter((target) => target !== folder);
  const forbidden = targets.filter((target) => ![own, 'shared/', ...others].some((parent) => isIn(target, parent)));
  const fileIn = (place) => (place.endsWith('/') ? `${place}file.ts` : place);
  const line = (target) => importing(fileIn(folder), fileIn(target));
  expect(refusedLines(fileIn(folder), targets.map(line))).toEqual(forbidden.map(line));
});

test.each([
  'shared/',
  'shared/games/one/bots/',
  'server/matches/state/',
  'server/rooms/state/',
  'server/rooms/party/',
  'server/rooms/tables/',
])('the linter keeps %s pure', (folder) => {
  const impure = [
    "import { readFileSync } from 'node:fs';\n",
    `import { SystemClock } from '${posix.relative(folder, 'server/clock.ts')}';\n`,
    ...['Date.now()', 'performance.now()', 'Math.random()', 'setTimeout(f)', 'process.exit()'].map(
      (call) => `${call};\n`,
    ),
  ];
  expect(refusedLines(`${folder}file.ts`, [...impure, 'Math.floor(1.5);\n'])).toEqual(impure);
});

test.each([
  ['shared/games/one/game.ts', ['shared/games/one/maps/map.ts'], ['shared/games/two/game.ts']],
  ['shared/games/one/bots/bot.ts', ['shared/games/one/maps/map.ts'], ['shared/games/two/game.ts']],
  ...['client.ts', 'art/draw.ts'].map((file) => [
    `web-client/games/one/${file}`,
    ['view', 'refusals', 'limits', 'map-file'].map((name) => `shared/games/one/${name}.ts`),
    ['shared/games/one/game.ts', 'shared/games/one/bots/bot.ts', 'web-client/games/two/client.ts'],
  ]),
])('the linter keeps %s from other games, and a screen from the rules', (file, allowed, forbidden) => {
  const line = (target) => importing(file, target);
  expect(refusedLines(file, [...allowed, ...forbidden].map(line))).toEqual(forbidden.map(line));
});

test('the linter refuses an import cycle, even of types', () => {
  const file = (own, other) => `import type { ${other} } from './${other}.ts';\nexport type ${own} = ${other}[];\n`;
  const findings = lint({ 'server/A.ts': file('A', 'B'), 'server/B.ts': file('B', 'A') });
  expect(findings.map(({ rule }) => rule)).toContain('noImportCycles');
});

test('every file that the key press passes through exists, as does every path in the table of changes', () => {
  const named = quoted(section('One key press') + section('Where to make a change'));
  const paths = named.filter((name) => /\/./.test(name) && !name.includes('NAME'));
  expect(paths.length).toBeGreaterThan(40);
  expect(paths.filter((path) => !existsSync(packageFile(path)))).toEqual([]);
});
