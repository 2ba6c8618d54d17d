import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pacmanFormat } from '../../../server/games/pacman/program-format.ts';
import { excerptOf, faultLines } from '../../../server/programs/report.ts';
import { stderrPrinter } from '../../../server/programs/stderr-printer.ts';
import { labWith, node } from '../../support/lab.ts';
import { PRELUDE } from './scripts.ts';

describe.each([
  ['started for each turn', []],
  ['persistent', ['--persistent']],
])('a program that is %s', (_, mode) => {
  async function play(answer) {
    const lab = labWith({ 'bot.cjs': `${PRELUDE}onTurns((turn) => { ${answer} })`, 't/seed1-pacman-0002.err': 'old' });
    const flags = ['--seed', '1', '--max-turns', '3', '--timeout', '10000', '--trace', 't', ...mode];
    return { lab, ...(await lab.game('-p', node('bot.cjs'), ...flags)) };
  }

  test('has its standard error shown as text, and traced, turn by turn', async () => {
    const { lab, stderr } = await play(
      `if (turn !== 2) fs.writeSync(2, '  \\x1bat ' + turn + '\\n'); console.log('R')`,
    );
    expect(stderr).toBe('[pacman, turn 1]    at 1\n[pacman, turn 3]    at 3\n');
    expect(lab.read('t/seed1-pacman-0003.err')).toBe('  \x1bat 3\n');
    expect(existsSync(lab.path('t/seed1-pacman-0002.err'))).toBe(false);
  });

  test.each([
    ['Debug: thinking\\nL', 'D', 0],
    ['R\\nL', 'R', 30],
  ])('and prints %s is warned once, and plays %s', async (output, move, score) => {
    const game = await play(`console.log('${output}')`);
    expect(game).toMatchObject({ score, programs: [{ late: 0, bad: 0 }] });
    expect(game.stderr.split('\n')).toEqual([
      `In turn 1, pacman printed more than its move: "${output}".`,
      `  Only "${move}" was read as its answer. Print anything else to standard error.`,
      '',
    ]);
  });
});

test('a report from an older journal has no warning', () => {
  const report = { seat: 'pacman', command: 'bot', late: 0, bad: 0, firstUnknown: null, firstTrouble: null };
  expect(faultLines(report, pacmanFormat('LRUDN'))).toEqual([]);
});

test('quoted output is short, and has no control character', () => {
  expect(excerptOf(`D\x1b[2J\r\n${'x'.repeat(999)}`)).toBe(`D [2J\\n${'x'.repeat(73)}…`);
});

test('standard error is shown up to a limit for a line, a turn and a match', () => {
  const lines = [];
  const print = stderrPrinter((line) => lines.push(line));
  const stderr = (turn) => `${turn}${'x'.repeat(300)}\n`.repeat(50);
  for (let turn = 1; turn <= 100; turn++) print({ seat: 'pacman', turn, stderr: stderr(turn) });
  expect(lines[1]).toBe(`[pacman, turn 1] 1${'x'.repeat(199)}…`);
  expect(lines[41]).toMatch(/turn 2\] \(earlier lines are not shown/);
  expect(lines.slice(2000)).toEqual([expect.stringContaining('no more is shown')]);
});
