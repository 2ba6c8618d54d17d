import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PORT = 18_080;

/** The shipped nginx.conf in front of some ports, without TLS. */
export async function startNginx(ports) {
  const folder = mkdtempSync(join(tmpdir(), 'lantern-bench-'));
  chmodSync(folder, 0o755);
  copyFileSync(new URL('../../deploy/nginx/nginx.conf', import.meta.url), join(folder, 'nginx.conf'));
  writeFileSync(join(folder, 'site.conf'), `listen 127.0.0.1:${PORT};`);
  writeFileSync(join(folder, 'nodes.conf'), ports.map((port) => `server 127.0.0.1:${port} max_fails=0;`).join('\n'));
  const flags = ['-p', folder, '-c', join(folder, 'nginx.conf'), '-e', 'stderr', '-g', 'daemon off;'];
  const nginx = spawn('/usr/sbin/nginx', flags, { stdio: 'inherit' });
  const exit = once(nginx, 'exit');
  await sleep(500);
  return {
    base: new URL(`http://127.0.0.1:${PORT}/games/`),
    workers: () => readFileSync(`/proc/${nginx.pid}/task/${nginx.pid}/children`, 'utf8').trim().split(' '),
    async stop() {
      nginx.kill();
      await exit;
      rmSync(folder, { recursive: true });
    },
  };
}
