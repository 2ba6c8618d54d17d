import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Registration } from '../../../shared/game.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { screenFolder } from '../../package-files.ts';
import type { RoomRegistry } from '../../rooms/registry.ts';
import type { RoomLocator } from '../room-locator.ts';
import type { Exposure } from './exposure.ts';
import { statusOf } from './refusal.ts';

/** The built browser client. */
export interface Site {
  readonly folder: string;
  readonly html: string;
  /** For each game from another package, by id, the folder of its browser files. */
  readonly screens: ReadonlyMap<string, string>;
  /** Changes whenever the client or one of those screens does. */
  readonly build: string;
}

export function readSite(folder: string, games: readonly Registration[] = []): Site {
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const screens = new Map(games.flatMap(({ id, screen }) => (screen ? [[id, screenFolder(screen)]] : [])));
  // `assets/` need not be read: its files have content hashes in their names, which the files hashed here contain.
  const hash = createHash('sha256').update(html);
  for (const [id, root] of [['', join(folder, 'clients')] as const, ...screens]) {
    for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' }).sort()) {
      const path = join(root, name);
      if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(`${id}/${name}`).update(readFileSync(path));
    }
  }
  return { folder, html, screens, build: hash.digest('hex').slice(0, 12) };
}

interface PageDeps {
  readonly locator: RoomLocator;
  readonly registry: RoomRegistry;
  readonly exposure: Exposure;
}

/** Serves the single-page app at each of its routes, and its static files. */
export async function servePages(
  app: FastifyInstance,
  site: Site,
  { locator, registry, exposure }: PageDeps,
): Promise<void> {
  await serveFiles(app, site);
  const sendPage = pageSender(site);
  for (const path of [
    '/',
    '/replay',
    ...['/records', '/me', '/replay/:id', '/season/:id'].flatMap((one) => [one, `${one}/`]),
  ]) {
    app.get(path, (_request, reply) => sendPage(reply, path));
  }
  // A television's keyboard often capitalizes.
  for (const path of ['/tv', '/Tv', '/TV'].flatMap((name) => [name, `${name}/`])) {
    app.get(path, (request, reply) => {
      const party = registry.party?.room;
      if (!party || !exposure.mayRevealCode(party, request)) return sendPage(reply, path);
      return reply.header('cache-control', 'no-store').redirect(`${rootFrom(path)}r/${party.code}/tv`);
    });
  }
  app.get<{ Params: { '*': string } }>('/r/*', async ({ params, url, ip }, reply) => {
    const room = await locator.checkCode(params['*'].split('/')[0] ?? '', ip);
    const path = url.replace(/\?.*/, '');
    if (!(room instanceof Refusal)) {
      const givesNames = registry.find(room)?.room.settings.friendlyNames;
      return sendPage(reply, path, givesNames ? '<meta name="friendly-names">' : '');
    }
    return sendPage(reply.code(statusOf(room)), path, '<meta name="unknown-room">');
  });
}

export async function serveFiles(app: FastifyInstance, site: Site): Promise<void> {
  const files = { preCompressed: true, decorateReply: false, index: false } as const;
  const hashed = { immutable: true, maxAge: '1y' };
  await app.register(fastifyStatic, { ...files, ...hashed, root: join(site.folder, 'assets'), prefix: '/assets/' });
  await app.register(fastifyStatic, { ...files, root: join(site.folder, 'clients'), prefix: '/clients/' });
  for (const [id, root] of site.screens) {
    await app.register(fastifyStatic, { ...files, root, prefix: `/clients/${id}/`, dotfiles: 'ignore' });
  }
}

/** Returns a function that answers a route's `path` with the page, and adds `head` to it. */
export function pageSender(site: Site): (reply: FastifyReply, path: string, head?: string) => FastifyReply {
  return (reply, path, head = '') => {
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-store')
      .send(
        site.html.replace(
          '<head>',
          `<head><base href="${rootFrom(path)}"><meta name="build" content="${site.build}">${head}`,
        ),
      );
  };
}

/** The server's root as a relative URL, which is correct under any path prefix that a proxy adds. */
function rootFrom(path: string): string {
  return '../'.repeat(path.split('/').length - 2) || './';
}

/** A proxy may pass a base URL's path on or strip it. */
export function withoutBasePath(url: string, baseUrls: readonly URL[]): string {
  const lengths = baseUrls.map(({ pathname }) => (url.startsWith(pathname) ? pathname.length - 1 : 0));
  return url.slice(Math.max(0, ...lengths));
}

/** Takes a malformed escape such as `%E0` literally, so that the request reaches its route, which finds nothing. */
export function escapeIfMalformed(url: string): string {
  return url.replace(/^[^?]*/, (path) => {
    try {
      decodeURIComponent(path);
      return path;
    } catch {
      return path.replaceAll('%', '%25');
    }
  });
}
