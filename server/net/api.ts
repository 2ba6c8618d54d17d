import type { FastifyInstance } from 'fastify';
import type { ListedRoom, ServerInfo } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Directory } from '../rooms/directory.ts';
import type { Games } from '../rooms/games.ts';
import { memberOf, peopleIn } from '../rooms/room.ts';
import { sendRefusal } from './http-refusal.ts';

const MOST_LISTED = 50;

export function serveApi(
  app: FastifyInstance,
  directory: Directory,
  games: Games,
  links: () => readonly string[],
): void {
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
      link: links()[0] ?? '',
      links: links(),
      games: games.all.map(({ id, titles, client, picture, form }) => ({ id, titles, client, picture, options: form })),
    }),
  );

  app.get('/api/rooms', (): ListedRoom[] =>
    directory.all
      .filter(({ room: { settings } }) => settings.listed && !settings.locked)
      .slice(0, MOST_LISTED)
      .map(({ room }) => ({
        code: room.code,
        host: memberOf(room, room.host)?.name ?? '',
        game: room.choice.game,
        people: peopleIn(room).length,
      })),
  );

  app.get('/healthz', () => 'ok\n');
}
