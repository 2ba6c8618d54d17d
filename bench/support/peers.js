import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const bench = new URL('..', import.meta.url);

/** Colyseus is no dependency of Lantern, so it is installed when it is first needed. */
export async function loadColyseus() {
  if (!existsSync(new URL('node_modules/@colyseus/core', bench))) {
    execSync('npm ci --ignore-scripts --loglevel error', {
      cwd: bench,
      stdio: ['ignore', process.stderr, process.stderr],
    });
  }
  if (Number.parseInt(process.versions.node, 10) < 22) {
    console.error('Colyseus asks for Node 22 or later. It runs on this one, but its makers do not vouch for that.');
  }
  return import('./colyseus.js');
}
