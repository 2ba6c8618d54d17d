import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));

/** Starts the built `lantern`. The output gathers in `stdout` and `stderr`, and `exit` resolves to the exit code. */
export function startLantern(args: string[], env = {}, cwd?: string) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: { ...process.env, ...env } });
  const run = { child, stdout: '', stderr: '', exit: once(child, 'close').then(([code]) => code) };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      run[stream] += text;
    });
  }
  onTestFinished(() => void child.kill());
  return run;
}

/** Runs `lantern` to its end, with `input` piped in. */
export async function lantern(args: string[], input = '', cwd?: string) {
  const run = startLantern(args, {}, cwd);
  run.child.stdin.end(input);
  const code = await run.exit;
  return { code, stdout: run.stdout, stderr: run.stderr };
}
