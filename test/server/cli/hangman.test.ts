import { expect, test } from 'vitest';
import { lantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { wordAt } from '../../support/word-files.ts';

const play = (list, input) => lantern(['hangman', '--language', 'ES', '--words', folderWith({ list })('list')], input);

test('a word is won from a pipe, and what is no guess costs nothing', async () => {
  const { code, stdout } = await play('Palabras:\r\nárbol\r\n', 'a\nA\n7\n\nx\no\u0301\narbol');
  expect(stdout.match(/^Word: .*/gm).map((line) => line.slice(6))).toEqual([
    '*****',
    ...Array(5).fill('Á****'),
    'Á**O*',
    'ÁRBOL',
  ]);
  for (const why of ['A has been tried', '"7" is not a letter', 'Type a letter']) expect(stdout).toContain(why);
  expect([code, stdout.split('\n').slice(-3)]).toEqual([0, ['Used: X', 'You Win!!!', '']]);
});

test('the figure is drawn part by part, and the sixth miss loses', async () => {
  const { stdout } = await play('niño', 'a\nb\nc\nd\ne\nf\n');
  const figures = [...stdout.matchAll(/ {2}\| {3}\|\n(.{5}).*\n(.{5}).*\n(.{5})/g)].map((rows) =>
    rows.slice(1).join('').replaceAll(' ', ''),
  );
  expect(figures).toEqual(['', 'O', 'O|', 'O/|', 'O/|\\', 'O/|\\\\', 'O/|\\/\\']);
  expect(stdout).toMatch(/"Bye".*Used: A B C D E F\nYou Lose! the answer was NIÑO\n$/s);
});

test('a seed picks the same built-in word, and the end of input ends it cleanly', async () => {
  const run = () => lantern(['hangman', '--language', 'ru', '--seed', '3'], 'а\nо\n');
  const [one, other] = await Promise.all([run(), run()]);
  expect(one).toEqual(other);
  expect(one).toMatchObject({ code: 0, stderr: '', stdout: expect.not.stringMatching(/You (Win|Lose)/) });
});

test('an entry that cannot be played is left out with a notice, and a list with no other exits 1', async () => {
  const mixed = await play('casa\nstraße', 'casa');
  expect([mixed.code, mixed.stderr]).toEqual([0, expect.stringMatching(/^notice: .*Line 2: "straße" has "ß".*\n$/)]);
  expect(mixed.stdout).toContain('You Win!!!');
  const { code, stderr } = await play('straße', '');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: .*Line 1: "straße" has "ß".*\n$/)]);
});

test('--column picks the words of a table, which come with their clue and category', async () => {
  const list = folderWith({ list: 'Tema;Inglés;Español\nhogar;house;casa' })('list');
  const { stdout } = await lantern(['hangman', '--words', list, '--column', 'español'], 'casa');
  expect(stdout).toMatch(/^Category: hogar\nClue: house\n.*You Win!!!/ms);
});

test('a dictionary is played as a sample', async () => {
  const { code, stderr } = await play(Array.from({ length: 100_000 }, (_, index) => wordAt(index)).join('\n'), '');
  expect([code, stderr]).toEqual([0, expect.stringMatching(/100000 words .* sample of 5000/)]);
});
