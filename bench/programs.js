// What a turn with a program costs, beside starting that program alone on the same input. The two take turns, so that
// both meet the same noise. It needs a C compiler and Python, for the example bots.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playLabMatch } from '../dist/server/games/pacman/headless.js';
import { findPacmanProgram } from '../dist/server/games/pacman/program.js';
import { packageFile } from '../dist/server/package-files.js';
import { pacman } from '../dist/shared/games/pacman/game.js';
import { median } from './support/figures.js';
import { machine } from './support/machine.js';

const ROUNDS = 5;
const folder = mkdtempSync(join(tmpdir(), 'lantern-bench-'));
const example = (name) => packageFile('examples', 'bots', name);
execFileSync('cc', ['-O2', '-w', '-o', join(folder, 'starter'), example('starter.c')]);
const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();

function play(words, maxTurns, more = {}) {
  const program = findPacmanProgram(words.join(' '), {
    folder,
    letters: 'LRUDN',
    persistent: more.persistent ?? false,
  });
  const options = pacman.options.parse({ ghosts: 2, maxTurns, timeout: 10_000 });
  return playLabMatch({ options, contenders: [program, 'smart-random', 'smart-random'], seed: 1, trace: more.trace });
}

async function startAlone([file, ...args], input) {
  const child = spawn(file, args, { cwd: folder });
  child.stdout.resume();
  child.stderr.resume();
  child.stdin.end(input);
  await once(child, 'close');
}

async function msOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const rows = {};
for (const [name, words, maxTurns] of [
  ['C', ['./starter'], 200],
  ['Python', [python, example('starter.py')], 60],
  ['JavaScript', [process.execPath, example('starter.mjs')], 30],
]) {
  const { turns } = await play(words, maxTurns, { trace: folder });
  const traced = (turn) => readFileSync(join(folder, `seed1-pacman-${String(turn + 1).padStart(4, '0')}.in`));
  const inputs = Array.from({ length: turns }, (_, turn) => traced(turn));
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const alone = await msOf(async () => {
      for (const input of inputs) await startAlone(words, input);
    });
    rounds.push({
      alone,
      turn: await msOf(() => play(words, maxTurns)),
      kept: await msOf(() => play(words, maxTurns, { persistent: true })),
    });
  }
  const perTurn = (key) => Number((median(rounds.map((round) => round[key])) / turns).toFixed(2));
  const ratio = Number(median(rounds.map(({ turn, alone }) => turn / alone)).toFixed(2));
  rows[name] = { 'alone ms': perTurn('alone'), 'a turn ms': perTurn('turn'), ratio, 'persistent ms': perTurn('kept') };
}
rmSync(folder, { recursive: true });
console.log(`Medians of ${ROUNDS} rounds on ${machine}.`);
console.table(rows);
