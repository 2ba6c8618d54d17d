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
  writeCertificate(path('tls'));
  await run(path, port);
  return readFileSync(path('tls/fullchain.pem'));
}

/** Real nginx in a tunnel's place. `location` is its one block, and `tls` gives it a self-signed certificate. */
export async function startTunnel(port: number, location: string, tls = false) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const certificate = 'ssl; ssl_certificate fullchain.pem; ssl_certificate_key privkey.pem';
  const server = `server { listen 127.0.0.1:${port} ${tls ? certificate : ''}; ${location} }`;
  const path = folderWith({
    'nginx.conf': `pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')} ${server} }`,
  });
  if (tls) writeCertificate(path());
  await run(path, port);
}

async function run(path: (name?: string) => string, port: number) {
  // Under root, its workers are another user.
  chmodSync(path(), 0o755);
  const flags = ['-p', path(), '-c', path('nginx.conf'), '-e', 'stderr', '-g', 'daemon off;'];
  const nginx = spawn(findProgram('nginx'), flags, { stdio: 'ignore' });
  const exit = once(nginx, 'exit');
  onTestFinished(async () => {
    nginx.kill();
    await exit;
  });
  await listeningAt(port);
}
