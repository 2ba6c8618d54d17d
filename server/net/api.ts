import type { FastifyInstance } from 'fastify';
import type { ServerInfo } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Directory } from '../rooms/directory.ts';
import type { Games } from '../rooms/games.ts';
import { sendRefusal } from './http-refusal.ts';

export function serveApi(app: FastifyInstance, directory: Directory, games: Games, link: () => string): void {
  // No route reads a body, so whatever a script sends along, or labels it as, is welcome.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));

  app.post('/api/rooms', async ({ ip }, reply) => {
    const made = await directory.create(ip);
    return made instanceof Refusal ? sendRefusal(reply, made) : reply.code(201).send(made);
  });

  app.get(
    '/api/server',
    (): ServerInfo => ({
      link: link(),
      games: games.all.map(({ id, titles, client, form }) => ({ id, titles, client, options: form })),
    }),
  );

  app.get('/healthz', () => 'ok\n');
}
