import { expect, test } from 'vitest';
import { labWith, node } from '../../support/lab.ts';

/** Saves what it reads as `WHO-TURN.txt`, and plays the letter for that turn from its argument. */
const RECORDER = `
const { readFileSync, writeFileSync } = require('node:fs');
const input = readFileSync(0);
const [turn, , who] = input.toString().trim().split('\\n').slice(-4);
writeFileSync(who + '-' + turn + '.txt', input);
console.log(' \\n' + process.argv[2][turn - 1] + 'ight');`;

const recorder = (moves) => node(`record.cjs ${moves}`);

test('a program reads these very bytes: at first, as a ghost, and under power', async () => {
  const lab = labWith({ 'maze.txt': '4 7\n#######\n#PoOoo#\n#DHH###\n#######\n', 'record.cjs': RECORDER });
  await lab.game(
    '-p',
    recorder('rRu'),
    '-nf',
    '2',
    '-f',
    '1',
    recorder('LNN'),
    '-f',
    '2',
    recorder('NDN'),
    '--max-turns',
    '3',
  );
  expect(lab.read('0-1.txt')).toBe('4 7\n#######\n#PoOoo#\n#DHH###\n#######\n1 1\n2\n2 2\n2 3\n0\n1\n3\n0\nN\n');
  expect(lab.read('1-2.txt')).toBe('4 7\n#######\n#P.Ooo#\n#DHH###\n#######\n1 2\n2\n2 1\n2 3\n0\n2\n3\n1\nL\n');
  expect(lab.read('0-3.txt')).toBe('4 7\n#######\n#P..oo#\n#DHH###\n#######\n1 3\n2\n2 1\n2 3\n40\n3\n3\n0\nR\n');
  // A move into a wall is still reported as the last move.
  expect(lab.read('2-3.txt')).toBe('4 7\n#######\n#P..oo#\n#DHH###\n#######\n1 3\n2\n2 1\n2 3\n40\n3\n3\n2\nD\n');
});

test('a program reads these very bytes after a death, in letters of its own', async () => {
  const lab = labWith({ 'maze.txt': '3 7\n#######\n#oPo.H#\n#######\n', 'record.cjs': RECORDER });
  const game = await lab.game(
    '--letters',
    'edcbn',
    '-p',
    recorder('DNN'),
    '-nf',
    '1',
    '-f',
    '1',
    recorder('EEN'),
    '--max-turns',
    '3',
  );
  expect(lab.read('1-2.txt')).toBe('3 7\n#######\n#oP..H#\n#######\n1 3\n1\n1 4\n0\n2\n3\n1\nE\n');
  expect(lab.read('0-3.txt')).toBe('3 7\n#######\n#oP..H#\n#######\n1 2\n1\n1 5\n0\n3\n2\n0\nN\n');
  expect(game).toMatchObject({
    result: 'unfinished',
    lives: 2,
    turns: 3,
    score: 10,
    programs: [{ bad: 0 }, { bad: 0 }],
  });
});

test('a trace has each turn’s input and answer', async () => {
  const lab = labWith({ 'record.cjs': RECORDER });
  await lab.game('-p', recorder('RRRRR'), '--seed', '7', '--trace', 'out/turns');
  expect(lab.read('out/turns/seed7-pacman-0004.in')).toBe(lab.read('0-4.txt'));
  expect(lab.read('out/turns/seed7-pacman-0004.out')).toBe(' \nRight\n');
});
