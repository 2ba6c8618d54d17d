import type { FastifyInstance } from 'fastify';
import type { ServerInfo } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Games } from '../../game-catalogue.ts';
import type { Finder } from '../../nodes/finder.ts';
import type { RoomDeps } from '../../rooms/deps.ts';
import type { RoomRegistry } from '../../rooms/registry.ts';
import type { RoomLocator } from '../room-locator.ts';
import { deviceOf, readJson } from './device-routes.ts';
import { sendRefusal } from './refusal.ts';
import type { Visitor } from './visitors.ts';

interface ApiDeps extends Pick<RoomDeps, 'solvedBy'> {
  readonly registry: RoomRegistry;
  readonly finder: Finder;
  readonly locator: RoomLocator;
  readonly games: Games;
  readonly hasPassword: boolean;
  addressesFor(visitor: Visitor): Pick<ServerInfo, 'link' | 'links' | 'invite' | 'ownLinks'>;
  findDemo(game: string, options: unknown): Promise<string | undefined>;
}

export function serveApi(
  app: FastifyInstance,
  { registry, finder, locator, games, hasPassword, addressesFor, findDemo, solvedBy }: ApiDeps,
): void {
  // Any content type is accepted, and a malformed body counts as empty.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));

  app.post<{ Body?: string }>('/api/rooms', async (request, reply) => {
    const [{ ip, body }, device] = [request, deviceOf(request)];
    const { password, tables } = readRoomRequest(body);
    const refusal = locator.checkPassword(password, ip) ?? registry.whyFull();
    const solved = device && !refusal ? await solvedBy?.(device) : undefined;
    const made = refusal ?? (await registry.create(ip, { settings: { tables }, solved }));
    return made instanceof Refusal ? sendRefusal(reply, made) : reply.code(201).send(made);
  });

  app.get(
    '/api/server',
    (request): ServerInfo => ({
      ...addressesFor(request),
      password: hasPassword,
      games: games.all.map(({ id, titles, client, picture, form }) => ({ id, titles, client, picture, options: form })),
    }),
  );

  app.get<{ Params: { game: string }; Querystring: { options?: string } }>(
    '/api/demos/:game',
    async ({ params, query }, reply) => {
      const demo = await findDemo(params.game, readJson(query.options ?? '{}'));
      return demo ? reply.type('application/json; charset=utf-8').send(demo) : reply.code(204).send();
    },
  );

  app.get('/healthz', (_request, reply) => (finder.isReady() ? 'ok\n' : reply.code(503).send('no database\n')));
}

function readRoomRequest(body = ''): { password: string; tables: boolean } {
  const { password, tables } = (readJson(body) ?? {}) as Record<string, unknown>;
  return { password: typeof password === 'string' ? password : '', tables: tables === true };
}
