// A whole `lantern tournament` of thirty working programs, beside feeding the same programs their traced inputs directly,
// as many at once. Every program answers one turn and exits, and all make the same moves. It needs Python, cc and a JDK.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { findMain } from '../dist/server/lab/intake/find-program.js';
import { recipeFor } from '../dist/server/lab/intake/recipes.js';
import { forEachConcurrently } from '../dist/server/lab/worker-pool.js';
import { packageFile } from '../dist/server/package-files.js';
import { minimalEnvironment } from '../dist/server/programs/environment.js';
import { machine } from './support/machine.js';

const [PUPILS, SEEDS, TURNS] = [30, 2, 50];
const JOBS = availableParallelism();
/** Each reads its whole input, and picks a move by the input's length. */
const PROGRAMS = Object.entries({
  'bot.py': 'import sys\nprint("LRUD"[len(sys.stdin.read()) % 4])',
  'bot.js': `console.log('LRUD'[require('fs').readFileSync(0).length % 4])`,
  'bot.c':
    '#include <stdio.h>\nint main(void) { int n = 0; while (getchar() != EOF) n++; printf("%c\\n", "LRUD"[n % 4]); }',
  'Bot.java': `public class Bot { public static void main(String[] a) throws Exception {
    System.out.println("LRUD".charAt(System.in.readAllBytes().length % 4)); } }`,
});

const folder = mkdtempSync(join(tmpdir(), 'lantern-bench-'));
const lantern = (...args) =>
  execFileSync(process.execPath, [packageFile('dist', 'server', 'cli', 'main.js'), ...args], {
    cwd: folder,
    stdio: 'pipe',
  });

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const built = PROGRAMS.map(([file, text], index) => {
  const cwd = join(folder, String(index));
  mkdirSync(cwd);
  writeFileSync(join(cwd, file), text);
  const { build, run } = recipeFor(findMain(cwd, {}), cwd);
  if (build) execFileSync(build[0], build.slice(1), { cwd });
  return { cwd, run };
});
const pupils = Array.from({ length: PUPILS }, (_, index) => index % PROGRAMS.length);
const files = pupils.map((kind, id) => [
  `Pupil ${id}_${id}_assignsubmission_file/${PROGRAMS[kind][0]}`,
  strToU8(PROGRAMS[kind][1]),
]);
writeFileSync(join(folder, 'export.zip'), zipSync(Object.fromEntries(files)));

const GHOSTS = 4;
const limits = ['--max-turns', String(TURNS)];
const tracing = [
  '-p',
  '2/.lantern/bot',
  '-nf',
  String(GHOSTS),
  '--games',
  String(SEEDS),
  '--seed',
  '1',
  '--trace',
  'trace',
];
lantern('pacman', ...tracing, ...limits);
const traced = (seed) =>
  readdirSync(join(folder, 'trace'))
    .filter((name) => name.startsWith(`seed${seed}-`) && name.endsWith('.in'))
    .map((name) => readFileSync(join(folder, 'trace', name)));
const matches = Array.from({ length: SEEDS }, (_, index) => traced(index + 1)).flatMap((inputs) =>
  pupils.map((kind) => ({ ...built[kind], inputs })),
);

const feed = () =>
  forEachConcurrently(matches, JOBS, async ({ cwd, run: [file, ...args], inputs }) => {
    const env = minimalEnvironment(cwd);
    for (const input of inputs) {
      const child = spawn(file, args, { cwd, env });
      child.stdout.resume();
      child.stderr.resume();
      child.stdin.end(input);
      await once(child, 'close');
    }
  });
// Feeding is timed before and after the tournament, so that a drift in the machine's speed cancels out.
const before = await secondsOf(feed);
// The ghosts are those that `lantern pacman` traced.
const ghosts = Array(GHOSTS).fill('smart-random').join();
const whole = await secondsOf(() =>
  lantern('tournament', 'export.zip', '--seeds', String(SEEDS), '--ghosts', ghosts, ...limits),
);
const after = await secondsOf(feed);
const direct = (before + after) / 2;

const reports = readFileSync(join(folder, 'export-results', 'matches.jsonl'), 'utf8');
const played = [...reports.matchAll(/"turns":(\d+)/g)].reduce((sum, [, turns]) => sum + Number(turns), 0);
const fed = matches.reduce((sum, { inputs }) => sum + inputs.length, 0);
rmSync(folder, { recursive: true });
console.log(`${PUPILS} programs, ${JOBS} at once, on ${machine}.`);
console.table({
  'fed directly': { turns: fed, seconds: Number(direct.toFixed(1)) },
  tournament: { turns: played, seconds: Number(whole.toFixed(1)), ratio: Number((whole / direct).toFixed(2)) },
});
