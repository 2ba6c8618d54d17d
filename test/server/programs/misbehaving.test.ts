import { chmodSync, existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { startLantern } from '../../support/cli.ts';
import { isRunning, labWith, node } from '../../support/lab.ts';
import { PRELUDE, pidsIn } from './scripts.ts';

async function play(script, ...flags) {
  const lab = labWith({ 'bot.cjs': PRELUDE + script });
  const game = await lab.game('-p', node('bot.cjs'), '--max-turns', '5', ...flags);
  const pids = pidsIn(lab);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  return { ...game, ...game.programs[0], runs: pids.length };
}

/** Long enough that a slow machine makes nothing late. */
const PATIENT = ['--timeout', '10000'];

describe('a program that is started for each turn', () => {
  test('and never answers is reported as late', async () => {
    const lab = labWith({ 'bot.cjs': 'setInterval(() => {}, 1000)' });
    const game = await lab.game('-p', node('bot.cjs'), '--timeout', '20', '--max-turns', '2');
    expect(game).toMatchObject({ result: 'unfinished', programs: [{ late: 2, bad: 0 }] });
    expect(game.stderr).toMatch(/turn 1, pacman was still running after 100 ms.*\n.*2 late/);
  });

  test('and crashes has its status and the end of its errors reported, as text', async () => {
    const game = await play(
      `if (turn() === 1) console.log('R'); else { console.error('\\x1b[2Jno such key'); process.exit(3); }`,
      ...PATIENT,
    );
    expect(game).toMatchObject({ result: 'pacman', late: 0, bad: 4 });
    expect(game.stderr).toMatch(
      /turn 2, pacman exited with status 3\.\n.*standard error ended:\n +\[2Jno such key\n.*repeats.*\n.*4 bad/,
    );
  });

  test('and floods is cut off, with its answer kept', async () => {
    const game = await play(
      `for (;;) { try { fs.writeSync(1, 'R'.repeat(9999)); fs.writeSync(2, 'x'.repeat(9999)); } catch {} }`,
      ...PATIENT,
    );
    expect(game).toMatchObject({ result: 'pacman', late: 0, bad: 0 });
    expect(game.stderr).toMatch(/printed over 64 KiB/);
    expect(game.stderr.length).toBeLessThan(5000);
  });

  test('and leaves a child that holds its output open is not waited for', async () => {
    expect(await play(`fork({ stdio: 'inherit' }); console.log('R')`, ...PATIENT)).toMatchObject({
      result: 'pacman',
      late: 0,
      runs: 10,
    });
  });

  test.runIf(process.platform === 'linux')('and starts a daemon leaves none behind', async () => {
    expect(await play(`fork({ stdio: 'inherit', detached: true }); console.log('R')`, ...PATIENT)).toMatchObject({
      result: 'pacman',
      runs: 10,
    });
  });

  test('and never reads its input plays on, even on the largest maze', async () => {
    const lab = labWith({ 'maze.txt': `Poo${'#'.repeat(125)}\n${`${'#'.repeat(128)}\n`.repeat(127)}` });
    expect(await lab.game('-p', 'echo R', ...PATIENT)).toMatchObject({ result: 'pacman', stderr: '' });
  });

  test('and has other letters is shown its first answer, and the flag for them', async () => {
    const game = await play(`console.log('Este')`, ...PATIENT);
    expect(game).toMatchObject({ score: 0, bad: 5 });
    expect(game.stderr).toMatch(/turn 1, pacman answered "E".*\n.*--letters/);
  });

  test('may save its notes after it has answered', async () => {
    const script = `console.log(turn() === 1 || fs.existsSync('notes') ? 'R' : 'L'); setTimeout(() => fs.writeFileSync('notes', ''), 100)`;
    expect(await play(script, ...PATIENT)).toMatchObject({ result: 'pacman', turns: 5 });
  });
});

describe('a persistent program', () => {
  test('is started once, and answers a line for each turn', async () => {
    const game = await play(`onTurns(() => console.log('\\nright\\r')); hang()`, '--persistent', ...PATIENT);
    expect(game).toMatchObject({ result: 'pacman', runs: 1, late: 0, bad: 0, stderr: '' });
  });

  test('that exits after each answer loses no turn', async () => {
    expect(await labWith().game('-p', 'echo R', '--persistent', ...PATIENT)).toMatchObject({
      result: 'pacman',
      programs: [{ late: 0, bad: 0 }],
    });
  });

  test('that crashes is started again', async () => {
    const game = await play(
      `onTurns((turn) => turn === 2 ? process.exit(9) : console.log('R'))`,
      '--persistent',
      ...PATIENT,
    );
    expect(game).toMatchObject({
      result: 'pacman',
      runs: 2,
      bad: 1,
      stderr: expect.stringMatching(/turn 2, pacman exited with status 9/),
    });
  });

  test('that floods finishes the match with a report', async () => {
    const script = `for (;;) { try { fs.writeSync(1, 'R'.repeat(9999)); } catch {} }`;
    expect((await play(script, '--persistent', ...PATIENT)).stderr).toMatch(/printed over 64 KiB/);
  });
});

test.skipIf(process.platform === 'win32').each([
  ['Ctrl-C', 'SIGINT', 130],
  ['Ctrl-\\', 'SIGQUIT', 131],
  ['closing the terminal', 'SIGHUP', 129],
  ['an uncaught error', 'SIGUSR2', 1],
])('%s ends a program and its child', async (_, signal, status) => {
  const lab = labWith({
    'bot.cjs': `${PRELUDE}fork({}); fs.writeFileSync('ready', ''); hang()`,
    'fault.cjs': `process.on('SIGUSR2', () => { throw new Error('A fault.'); })`,
  });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(lab.path('fault.cjs'))}` };
  const run = startLantern(['pacman', '--headless', '-p', node('bot.cjs'), ...PATIENT], env, lab.path());
  await vi.waitUntil(() => existsSync(lab.path('ready')), { timeout: 20_000 });
  const pids = pidsIn(lab);
  expect(pids.map(isRunning)).toEqual([true, true]);
  run.child.kill(signal);
  expect(await run.exit).toBe(status);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

test.each([
  ['no-such-program --fast', 'no-such-program'],
  ['./absent', './absent'],
  [node('absent.js'), 'absent.js'],
])('the missing program %s is reported once, before the match', async (command, name) => {
  const { code, stdout, stderr } = await labWith().pacman('--games', '3', '-p', command);
  expect([code, stdout, stderr.split('\n').length]).toEqual([1, '', 2]);
  expect(stderr).toContain(`"${name}" was not found`);
});

test.skipIf(process.platform === 'win32').each([
  ['bot.py', /Write \.\/bot\.py, or .*python3 bot\.py/],
  ['./bot.py', /chmod \+x/],
  ['./windows.sh', /Windows line end/],
  ['./bots', /is a folder/],
])('%s is there but would not start, which is said before the match', async (command, advice) => {
  const lab = labWith({ 'bot.py': '', 'windows.sh': '#!/bin/sh\r\necho R\r\n', 'bots/one': '' });
  chmodSync(lab.path('windows.sh'), 0o755);
  expect(await lab.pacman('--headless', '-p', command)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(advice),
  });
});

test('a command with quotes and spaces runs as a shell would run it', async () => {
  const lab = labWith({ 'my bots/the bot.cjs': `console.log(process.argv[2] === 'go right' ? 'R' : 'L')` });
  expect((await lab.game('-p', node('"my bots/the bot.cjs" "go right"'), ...PATIENT)).result).toBe('pacman');
  expect((await lab.game('-p', `cd "my bots" && ${node('"the bot.cjs" "go right"')}`, ...PATIENT)).result).toBe(
    'pacman',
  );
});
