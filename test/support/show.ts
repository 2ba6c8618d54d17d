import { vi } from 'vitest';
import { startLantern } from './cli.ts';

/** `lantern tournament class.yaml --show` in a lab's folder, once it listens. */
export async function startShow(lab) {
  const run = startLantern(['tournament', 'class.yaml', '--show'], {}, lab.path());
  const started = () => /http:\/\/127\.0\.0\.1:(\d+)\//.exec(run.stderr) ?? run.child.exitCode !== null;
  const found = await vi.waitUntil(started, { timeout: 40_000, interval: 20 });
  if (found === true) throw new Error(run.stderr);
  return Object.assign(run, { link: found[0], port: Number(found[1]) });
}
