import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { lantern } from '../../support/cli.ts';

const sample = (name) => fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));

test('each command prints the map and its status line, and q quits', async () => {
  const { code, stdout, stderr } = await lantern(['lemmings', sample('open-edge.txt')], '1\r\n\r\nwhat\r\nQ\r\n1\r\n');
  expect(stdout.split('\n')).toEqual([
    ...[
      '############',
      '    >      #',
      '## ####  ###',
      '#          O',
      '############',
      'turn 0, in play 1, saved 0, lost 0',
    ],
    ...[
      '############',
      '     >     #',
      '## ####  ###',
      '#          O',
      '############',
      'turn 1, in play 1, saved 0, lost 0',
    ],
    '',
  ]);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^Type 1 to add.*\n$/)]);
});

test('there is no goal, and the end of input ends it', async () => {
  const { code, stdout } = await lantern(['lemmings', sample('open-edge.txt')], '1\n\n'.repeat(12) + '\n'.repeat(20));
  expect([code, stdout.trimEnd().split('\n').at(-1)]).toEqual([0, 'turn 32, in play 0, saved 12, lost 0']);
});

test.each([
  ['unknown-character.txt', /unknown-character\.txt: Line 2, column 7: "K"/],
  ['missing.txt', /missing\.txt: there is no such file/],
  ['.', /it is a folder/],
])('%s exits 1 with one line', async (name, cause) => {
  const { code, stdout, stderr } = await lantern(['lemmings', sample(name)]);
  expect([code, stdout, stderr.split('\n').length]).toEqual([1, '', 2]);
  expect(stderr).toMatch(cause);
});
