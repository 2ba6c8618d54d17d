/** What `lantern dev` adds to a server. */
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { refuseForeignHosts } from '../net/http/loopback.ts';
import { packageFile } from '../package-files.ts';
import { Tab } from './tab.ts';
import type { Workbench } from './workbench.ts';

/** It runs first in each of the room's pages. In a frame of the dev page, it hands the window over to that. */
export const FRAME_SCRIPT = '<script src="/dev/frame.js"></script>';

const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.woff2': 'font/woff2',
  '.txt': 'text/plain; charset=utf-8',
};

export async function serveDev(app: FastifyInstance, bench: Workbench, isOpen: () => boolean): Promise<void> {
  refuseForeignHosts(app);
  app.addHook('onRequest', async ({ url }, reply) => {
    const policy = String(reply.getHeader('content-security-policy'));
    reply.header(
      'content-security-policy',
      policy.replace("frame-ancestors 'none'", "frame-ancestors 'self';frame-src 'self'"),
    );
    reply.header('x-frame-options', 'SAMEORIGIN');
    if (!isOpen()) return reply.code(503).send('Starting.\n');
    if (url === '/' || url === '/dev') return reply.redirect('/dev/');
  });

  const tab = new Tab(bench);
  app.get<{ Querystring: { again?: string } }>('/dev/ws', { websocket: true }, (socket, { query }) =>
    tab.connect(socket, query.again !== undefined),
  );
  app.get('/dev/frame.js', (_request, reply) => reply.type('text/javascript').send('parent.attachDevice?.(window);'));
  await app.register(fastifyStatic, { root: packageFile('dist', 'dev'), prefix: '/dev/', decorateReply: false });

  app.get<{ Params: { '*': string } }>(`/clients/${bench.game.id}/*`, ({ params: { '*': name } }, reply) => {
    const file = screenFile(bench, name);
    if (!file) return reply.callNotFound();
    const type = TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
    return reply.header('cache-control', 'no-store').type(type).send(file);
  });
}

function screenFile(bench: Workbench, name: string): Buffer | string | undefined {
  if (name === 'client.js' && bench.showsForms) {
    const schema = JSON.stringify(JSON.stringify(bench.inputSchema));
    return `import { formsClient } from '/dev/forms.js';\nexport default formsClient(JSON.parse(${schema}));`;
  }
  const own = bench.sources.screen.get(name);
  return own ?? (name === 'picture.svg' ? readFileSync(packageFile('dist', 'dev', 'lantern.svg')) : undefined);
}
