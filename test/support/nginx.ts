import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { folderWith } from './folder.ts';
import { listeningAt } from './ports.ts';
import { findProgram } from './programs.ts';

const shipped = (name) => readFileSync(packageFile('deploy', 'nginx', name), 'utf8');

/** Real nginx on the shipped nginx.conf, in front of some ports. Returns its self-signed certificate. */
export async function startNginx(port: number, nodePorts: number[]) {
  const [node] = shipped('nodes.conf').match(/^server .*$/m);
  const path = folderWith({
    'nginx.conf': shipped('nginx.conf'),
    'site.conf': shipped('site.conf').replace('443', `127.0.0.1:${port}`),
    'nodes.conf': nodePorts.map((own) => node.replace(/\S+:\d+/, `127.0.0.1:${own}`)).join('\n'),
    'tls/fullchain.pem': '',
  });
  // Under root, its workers are another user.
  chmodSync(path(), 0o755);
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', 'privkey.pem'];
  const subject = ['-subj', '/CN=party.test', '-addext', 'subjectAltName=DNS:party.test,IP:127.0.0.1'];
  execFileSync('openssl', ['req', '-x509', ...key, ...subject, '-out', 'fullchain.pem'], {
    cwd: path('tls'),
    stdio: 'pipe',
  });
  const flags = ['-p', path(), '-c', path('nginx.conf'), '-e', 'stderr', '-g', 'daemon off;'];
  const nginx = spawn(findProgram('nginx'), flags, { stdio: 'ignore' });
  const exit = once(nginx, 'exit');
  onTestFinished(async () => {
    nginx.kill();
    await exit;
  });
  await listeningAt(port);
  return readFileSync(path('tls/fullchain.pem'));
}
