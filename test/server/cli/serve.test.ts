import { chmodSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { lantern, preloading, startLantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { serve } from '../../support/site.ts';

async function started(args, env = {}) {
  const run = startLantern(args, env);
  await vi.waitUntil(() => run.stdout.includes('\n') && run.stderr.includes('Ctrl-C'), { timeout: 20_000 });
  return { run, log: JSON.parse(run.stdout) };
}

test('by default it listens on all adapters, logs JSON, shows a link, and stops when told', async () => {
  const { run, log } = await started(['--port', '0']);
  expect(log).toMatchObject({ level: 30, msg: expect.stringContaining(`:${log.port}/`) });
  expect(run.stderr).toContain(`http://localhost:${log.port}/`);
  expect((await fetch(`http://127.0.0.1:${log.port}/healthz`)).status).toBe(200);
  run.child.kill('SIGTERM');
  expect(await run.exit).toBe(process.platform === 'win32' ? null : 0);
});

test('variables stand in for flags, and the public URL is the one to scan', async () => {
  const env = { PORT: '0', LANTERN_HOST: '127.0.0.1', LANTERN_PUBLIC_URL: 'https://example.org/games' };
  const { run, log } = await started(['serve'], env);
  expect(log.port).not.toBe(3000);
  expect(log.links).toEqual(['https://example.org/games/']);
  expect(run.stderr).toMatch(/[▀▄█ ]{25}\n\n.*https:\/\/example\.org\/games\//);
});

/** A terminal on macOS, where the launcher is the `open` on the path. */
const DESKTOP = `if (require('node:worker_threads').isMainThread) {
  process.stdout.isTTY = true;
  Object.defineProperty(process, 'platform', { value: 'darwin' });
}`;

test.skipIf(process.platform === 'win32').each([
  ['is missing', 'other', 0o755],
  ['may not be run', 'open', 0o644],
  ['finds no browser', 'open', 0o755],
])('when the browser’s launcher %s, the link is printed and the server goes on', async (_, name, mode) => {
  const path = folderWith({ [name]: '#!/bin/sh\nexit 3\n' });
  chmodSync(path(name), mode);
  const env = { ...preloading(DESKTOP), PATH: path(), SSH_CONNECTION: undefined };
  const run = startLantern(['--port', '0', '--host', '127.0.0.1'], env);
  const advice = /^No browser would open\. Open (\S+) yourself\.\n$/;
  await expect.poll(() => run.stderr).toMatch(advice);
  expect((await fetch(`${advice.exec(run.stderr)[1]}healthz`)).status).toBe(200);
});

test('a port that is taken gets one line that says what to try', async () => {
  const { port } = await serve();
  const { code, stderr } = await lantern(['--host', '127.0.0.1', '--port', String(port)]);
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`^error: port ${port} is taken.*--port \\d+\\.\\n$`));
});

test.each([
  [['--port', 'eighty'], /whole number/],
  [['--public-url', 'example.org'], /Give a URL/],
  [['--max-rooms', '1e3'], /whole number from 1 to 32768/],
  [['--node-url', 'https://example.org'], /plain HTTP/],
  [['--trust-proxy', 'nginx'], /Give IP addresses/],
  [['--colour'], /unknown option/],
  [['dance'], /unknown command 'dance'/],
])('%j is a usage error', async (args, cause) => {
  const { code, stderr } = await lantern(args);
  expect([code, stderr.trim().split('\n').length]).toEqual([2, 1]);
  expect(stderr).toMatch(cause);
});

test('a bad database URL is a usage error that does not print its password', async () => {
  const { code, stdout, stderr } = await lantern(['--database', 'mysql://ann:hunter2@127.0.0.1/lantern']);
  expect(code).toBe(2);
  expect(stderr).toMatch(/--database.*postgres:/);
  expect(stdout + stderr).not.toContain('hunter2');
});

test('-h lists every flag', async () => {
  const { code, stdout } = await lantern(['-h']);
  expect(code).toBe(0);
  for (const flag of ['port', 'host', 'public-url', 'max-rooms', 'max-per-address', 'no-open']) {
    expect(stdout).toContain(`--${flag}`);
  }
});
