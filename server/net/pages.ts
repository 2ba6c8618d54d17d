import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { Refusal } from '../../shared/refusal.ts';
import type { Doorman } from './doorman.ts';
import { statusOf } from './http-refusal.ts';

/** The built browser client. */
export interface Site {
  readonly folder: string;
  readonly html: string;
  /** Changes whenever the client does. */
  readonly build: string;
}

export function readSite(folder: string): Site {
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  // These name every other file by its hash.
  const hash = createHash('sha256').update(html);
  for (const name of readdirSync(join(folder, 'clients')).sort())
    hash.update(readFileSync(join(folder, 'clients', name)));
  return { folder, html, build: hash.digest('hex').slice(0, 12) };
}

/** The one page, at each of its addresses, and the files that it loads. */
export async function servePages(app: FastifyInstance, site: Site, doorman: Doorman): Promise<void> {
  const files = { preCompressed: true, decorateReply: false, index: false } as const;
  const hashed = { immutable: true, maxAge: '1y' };
  await app.register(fastifyStatic, { ...files, ...hashed, root: join(site.folder, 'assets'), prefix: '/assets/' });
  await app.register(fastifyStatic, { ...files, root: join(site.folder, 'clients'), prefix: '/clients/' });

  /** The base is relative to the page's own address, so it holds under whatever path a proxy adds. */
  const sendPage = (reply: FastifyReply, path: string): FastifyReply => {
    const base = '../'.repeat(path.split('/').length - 2) || './';
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-store')
      .send(site.html.replace('<head>', `<head><base href="${base}"><meta name="build" content="${site.build}">`));
  };

  for (const path of ['/', '/records', '/records/', '/replay', '/replay/:id', '/replay/:id/']) {
    app.get(path, (_request, reply) => sendPage(reply, path));
  }
  for (const path of ['/r/:code', '/r/:code/', '/r/:code/tv', '/r/:code/tv/']) {
    app.get<{ Params: { code: string } }>(path, async ({ params, ip }, reply) => {
      const room = await doorman.checkCode(params.code, ip);
      return sendPage(reply.code(room instanceof Refusal ? statusOf(room) : 200), path);
    });
  }
}
