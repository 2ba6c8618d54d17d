import { expect, test } from 'vitest';
import { LogRecorder } from '../../../server/games/pacman/log-recorder.ts';
import { inputAt, isProgramLog, LOG_LIMITS } from '../../../shared/replay/program-log.ts';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { labWith, node } from '../../support/lab.ts';
import { momentsOf } from '../../support/replays.ts';

const BOT = `
const turn = require('node:fs').readFileSync(0, 'utf8').trim().split('\\n').at(-4);
console.error('secret ' + turn);
console.log(turn === '2' ? '?' : 'R');`;

test('a replay has each turn’s input, answer and standard error', async () => {
  const lab = labWith({ 'maze.txt': '#######\n#oPo.H#\n#######\n', 'bot.cjs': BOT });
  const flags = ['-nf', '1', '-f', '1', 'echo L', '--seed', '1', '--max-turns', '3', '--timeout', '10000'];
  await lab.game('-p', node('bot.cjs'), ...flags, '--trace', 't', '--record', 'a.json');
  const replay = parseReplay(lab.read('a.json'));
  const { programs, deaths } = replay.programLog;
  const [{ turns }] = programs;
  expect([replay.format, programs.map(({ seat }) => seat)]).toEqual([1, ['pacman', 'ghost1']]);
  expect(turns.map(({ output, stderr, fault }) => [output, stderr, fault])).toEqual([
    ['R\n', 'secret 1\n', undefined],
    ['?\n', 'secret 2\n', 'bad'],
    ['R\n', 'secret 3\n', undefined],
  ]);
  for (const [index, { turn, change }] of turns.entries()) {
    expect(inputAt(turns, index)).toBe(lab.read(`t/seed1-pacman-000${turn}.in`));
    expect(momentsOf(replay)[change].view.turn).toBe(turn);
  }
  expect(deaths).toEqual([{ turn: 2, change: 1, row: 1, col: 4, ghost: 'ghost1' }]);

  expect(parseReplay(JSON.stringify({ ...replay, programLog: null }))).toMatchObject({
    code: 'replay-bad-field',
    details: { field: 'programLog' },
  });
});

test('a log stops at its limit, and keeps the deaths that come after', () => {
  const views = { length: 0, isCut: false };
  const recorder = new LogRecorder(views);
  const long = 'я'.repeat(9999);
  for (let turn = 1; turn <= 2000; turn++) {
    views.length++;
    recorder.add({ seat: 'pacman', turn, input: 'a\n', output: long, stderr: long });
  }
  const log = recorder.finish([{ seat: 'pacman' }], [{ turn: 2000, row: 1, col: 1, ghost: 'ghost1' }]);
  expect(Buffer.byteLength(JSON.stringify(log)) / LOG_LIMITS.bytes).toBeCloseTo(1);
  expect(log).toMatchObject({ programs: [{ seat: 'pacman' }], deaths: [{ change: 1999 }] });
  expect(isProgramLog(log, 2001)).toBe(true);
});

test.each([
  [{}, true],
  [{ change: 2 }, false],
  [{ lines: 1e9 }, false],
  [{ changed: [[1e9, 'a']] }, false],
  [{ changed: [null] }, false],
  [{ output: 7 }, false],
  [{ stderr: 'x'.repeat(2001) }, false],
  [{ fault: 'constructor' }, false],
])('the reader checks a turn: case %#', (fields, valid) => {
  const turns = [{ turn: 1, change: 0, lines: 1, changed: [[0, 'a']], output: 'L', ...fields }];
  expect(isProgramLog({ programs: [{ seat: 'pacman', turns }], deaths: [] }, 2)).toBe(valid);
});
