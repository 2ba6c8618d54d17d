import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { writeCertificate } from './certificate.ts';
import { folderWith } from './folder.ts';
import { listeningAt } from './ports.ts';
import { findProgram } from './programs.ts';

export const HAS_IPV6 = Object.values(networkInterfaces()).some((all) => all.some(({ address }) => address === '::1'));

const shipped = (name) => readFileSync(packageFile('deploy', 'nginx', name), 'utf8');

/** Real nginx on the shipped nginx.conf, in front of some ports. Returns its self-signed certificate. */
export async function startNginx(port: number, nodePorts: number[]) {
  const [node] = shipped('nodes.conf').match(/^server .*$/m);
  const path = folderWith({
    'nginx.conf': shipped('nginx.conf'),
    'site.conf': shipped('site.conf')
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace('listen [::]:443', HAS_IPV6 ? `listen [::1]:${port}` : '#'),
    'nodes.conf': nodePorts.map((own) => node.replace(/\S+:\d+/, `127.0.0.1:${own}`)).join('\n'),
    'tls/fullchain.pem': '',
  });
  // Under root, its workers are another user.
  chmodSync(path(), 0o755);
  writeCertificate(path('tls'));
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
