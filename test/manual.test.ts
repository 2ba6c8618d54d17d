import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../server/package-files.ts';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...['examples/last-light', 'examples/moth-dash', 'template'].map((folder) => `${folder}/README.md`),
  ...readdirSync(packageFile('docs')).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

/** The lines of shell blocks without their comments, and the npm commands in the text. */
const COMMANDS = PAGES.flatMap((page) => {
  const text = readFileSync(packageFile(page), 'utf8');
  const blocks = [...text.matchAll(/^```sh\n(.*?)^```/gms)].flatMap(([, block]) => block.split('\n'));
  return [...blocks.map((line) => line.replace(/ +#.*/, '')), ...(text.match(/(?<=`)np[mx] [^`]+/g) ?? [])];
});

test('the README gives the commands to install, run and test', () => {
  expect(COMMANDS.slice(0, 3)).toEqual(['npm ci', 'npm start', 'npm test']);
});

test.each([
  ['&& or ||, which it cannot parse', /&&|\|\|/],
  ['<, which it cannot parse, or >, with which it writes UTF-16', / [<>]/],
  ['a backslash to continue a line', /\\$/],
  ['a variable before the command', /^(export )?\w+=/],
  ['a bare --, which npm’s script for it drops', /^np[mx] .* -- /],
  ['a program that only Unix has', /(^|\| )(printf|grep|sed|head|tail|touch|chmod) /],
])('for PowerShell 5.1, no command in the manual has %s', (_, pattern) => {
  expect(COMMANDS.filter((command) => pattern.test(command))).toEqual([]);
});
