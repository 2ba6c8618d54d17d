import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { playLabMatch } from '../../../server/games/pacman/headless.ts';
import { findPacmanProgram } from '../../../server/games/pacman/program.ts';
import { pacman } from '../../../shared/games/pacman/game.ts';
import { fakeTimers } from '../../support/fake-timers.ts';
import { CORRIDOR, isRunning, labWith, node } from '../../support/lab.ts';
import { PRELUDE, pidsIn } from './scripts.ts';

/** The script calls `stall()` in a turn that it will not answer in time. */
const STALL = `const stall = () => { fs.appendFileSync('stalls', '.'); hang(); };`;

/** Polling moves fake timers on by a few ms, and must not reach this. */
const TIMEOUT_MS = 3_600_000;

/** Plays five turns with real processes on fake timers. A turn's time runs out only once the script has stalled. */
async function play(script, { stalls, persistent = false }) {
  fakeTimers('setTimeout', 'clearTimeout');
  const lab = labWith({ 'bot.cjs': PRELUDE + STALL + script });
  const program = findPacmanProgram(node('bot.cjs'), { folder: lab.path(), letters: 'LRUDN', persistent });
  const options = { ...pacman.options.parse({ maze: CORRIDOR, ghosts: 0, maxTurns: 5 }), timeout: TIMEOUT_MS };
  const playing = playLabMatch({ options, contenders: [program], seed: 1 });
  const stalled = () => (existsSync(lab.path('stalls')) ? lab.read('stalls').length : 0);
  for (let count = 1; count <= stalls; count++) {
    await expect.poll(stalled, { interval: 5 }).toBe(count);
    vi.runOnlyPendingTimers();
  }
  const { result, turns, programs } = await playing;
  await expect.poll(() => pidsIn(lab).filter(isRunning)).toEqual([]);
  return { result, turns, ...programs[0], runs: pidsIn(lab).length };
}

describe('a program that is started for each turn', () => {
  test('and hangs is late every time, and has five times as long in its first turn', async () => {
    expect(await play('stall()', { stalls: 5 })).toMatchObject({
      result: 'unfinished',
      late: 5,
      bad: 0,
      firstTrouble: { turn: 1, ending: `was still running after ${5 * TIMEOUT_MS} ms, and was ended` },
    });
  });

  test('and is late once has its last move repeated', async () => {
    const game = await play(`turn() === 2 ? stall() : console.log('R')`, { stalls: 1 });
    expect(game).toMatchObject({ result: 'pacman', turns: 5, late: 1, bad: 0 });
  });

  test('and hangs after its answer is not late', async () => {
    const game = await play(`fs.writeSync(1, 'R'); if (turn() === 1) stall()`, { stalls: 1 });
    expect(game).toMatchObject({ result: 'pacman', turns: 5, late: 0, bad: 0 });
  });
});

describe('a persistent program', () => {
  test('does not have a late answer taken for the next turn’s', async () => {
    const script = `onTurns((turn) => turn === 2 ? stall() : console.log(turn === 3 ? 'L\\nR' : 'R'))`;
    const game = await play(script, { stalls: 1, persistent: true });
    expect(game).toMatchObject({ result: 'pacman', turns: 5, late: 1, runs: 1 });
  });

  test('that skips an answer is started afresh after three late turns, and is then on time', async () => {
    const script = `let behind = false;
      onTurns((turn) => { if (turn === 1) behind = true; else fs.writeSync(1, 'N\\n'); if (behind) stall(); })`;
    expect(await play(script, { stalls: 3, persistent: true })).toMatchObject({ runs: 2, late: 3, bad: 0 });
  });

  test('that hangs is late every time, and the match ends', async () => {
    const game = await play('onTurns(stall)', { stalls: 5, persistent: true });
    expect(game).toMatchObject({ result: 'unfinished', late: 5, runs: 2 });
  });
});
