/** The server of `lantern tournament --show`. It has no rooms, sockets or database, and answers only this machine. */
import type { AddressInfo } from 'node:net';
import fastify from 'fastify';
import type { ServerInfo } from '../../shared/protocol.ts';
import { refuse } from '../../shared/refusals.ts';
import type { ShownTournament } from '../../shared/tournament-show.ts';
import type { Games } from '../game-catalogue.ts';
import { LOOPBACK, refuseForeignHosts } from './http/loopback.ts';
import { pageSender, type Site, serveFiles } from './http/pages.ts';
import { sendRefusal } from './http/refusal.ts';
import { setSecurityHeaders } from './http/security.ts';

interface ShowOptions {
  readonly port: number;
  readonly site: Site;
  readonly games: Games;
  readonly tournament: ShownTournament;
  findReplay(id: string): Promise<string | null>;
}

/** Resolves to the link of the results once it is listening. */
export async function serveShow({ port, site, games, tournament, findReplay }: ShowOptions): Promise<string> {
  const app = fastify();
  const link = (): string => `http://${LOOPBACK}:${(app.server.address() as AddressInfo).port}/`;
  refuseForeignHosts(app);
  await setSecurityHeaders(app, { baseUrls: [], exposure: { isFromAfar: () => false }, ownLinks: undefined });
  await serveFiles(app, site);
  const sendPage = pageSender(site);
  for (const path of ['/tournament', '/tournament/final', '/replay', '/replay/:id']) {
    app.get(path, (_request, reply) => sendPage(reply, path));
  }
  app.get('/', (_request, reply) => reply.redirect('tournament'));
  app.get(
    '/api/server',
    (): ServerInfo => ({
      link: link(),
      links: [],
      password: false,
      games: games.all.map(({ id, titles, client, picture, form }) => ({ id, titles, client, picture, options: form })),
    }),
  );
  app.get('/api/tournament', () => tournament);
  app.get<{ Params: { id: string } }>('/api/replays/:id', async ({ params }, reply) => {
    const replay = await findReplay(params.id);
    return replay
      ? reply.type('application/json; charset=utf-8').send(replay)
      : sendRefusal(reply, refuse('no-such-replay'));
  });
  await app.listen({ port, host: LOOPBACK });
  return link();
}
