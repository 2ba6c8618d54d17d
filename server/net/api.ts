import type { FastifyInstance } from 'fastify';
import type { ListedRoom, ServerInfo } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Directory } from '../rooms/directory.ts';
import type { Games } from '../rooms/games.ts';
import { memberOf, peopleIn } from '../rooms/room.ts';
import type { Doorman } from './doorman.ts';
import { sendRefusal } from './http-refusal.ts';

const MOST_LISTED = 50;

interface Parts {
  readonly directory: Directory;
  readonly doorman: Doorman;
  readonly games: Games;
  readonly hasPassword: boolean;
  links(): readonly string[];
}

export function serveApi(app: FastifyInstance, { directory, doorman, games, hasPassword, links }: Parts): void {
  // Only a password is ever read from a body, so whatever else a script sends along, or labels it as, is welcome.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));

  app.post<{ Body?: string }>('/api/rooms', async ({ ip, body }, reply) => {
    const made = doorman.checkPassword(passwordIn(body), ip) ?? (await directory.create(ip));
    return made instanceof Refusal ? sendRefusal(reply, made) : reply.code(201).send(made);
  });

  app.get(
    '/api/server',
    (): ServerInfo => ({
      link: links()[0] ?? '',
      links: links(),
      password: hasPassword,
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

function passwordIn(body = ''): string {
  try {
    const { password } = JSON.parse(body);
    return typeof password === 'string' ? password : '';
  } catch {
    return '';
  }
}
