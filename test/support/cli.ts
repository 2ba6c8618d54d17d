import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { folderWith } from './folder.ts';

export const MAIN = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));

/** Starts the built `lantern`. The output gathers in `stdout` and `stderr`, and `exit` resolves to the exit code. */
export function startLantern(args: string[], env = {}, cwd?: string) {
  // A data folder of its own, so that the user's is never touched.
  const own = { LANTERN_DATA: folderWith({})(), LANTERN_MAX_LOAD: '100' };
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: { ...process.env, ...own, ...env } });
  const run = { child, stdout: '', stderr: '', exit: once(child, 'close').then(([code]) => code) };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      run[stream] += text;
    });
  }
  onTestFinished(async () => {
    child.kill();
    // A process that the test has stopped with SIGSTOP cannot exit.
    if (process.platform !== 'win32') child.kill('SIGCONT');
    await run.exit;
  });
  return run;
}

/** The variables that make Node run this CommonJS before the program, in each thread. */
export function preloading(script: string) {
  return { NODE_OPTIONS: `--require ${JSON.stringify(folderWith({ 'first.cjs': script })('first.cjs'))}` };
}

/** Runs `lantern` to its end, with `input` piped in. */
export async function lantern(args: string[], input = '', cwd?: string) {
  const run = startLantern(args, {}, cwd);
  run.child.stdin.end(input);
  const code = await run.exit;
  return { code, stdout: run.stdout, stderr: run.stderr };
}

/** `lantern serve` on loopback, once it listens. */
export async function serveCommand(flags: string[] = [], env = {}) {
  const run = startLantern(['serve', '--port', '0', '--host', '127.0.0.1', ...flags], env);
  const started = () => /"port":(\d+)/.exec(run.stdout) ?? run.child.exitCode !== null;
  const found = await vi.waitUntil(started, { timeout: 40_000, interval: 20 });
  if (found === true) throw new Error(run.stderr);
  return Object.assign(run, { port: Number(found[1]), localLink: `http://127.0.0.1:${found[1]}/` });
}
