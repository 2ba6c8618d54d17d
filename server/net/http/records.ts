import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import type { Finder } from '../../nodes/finder.ts';
import type { Archive } from '../../store/store.ts';
import { newToken } from '../../tokens.ts';
import type { RoomLocator } from '../room-locator.ts';
import { type Answer, asJson, DatabaseRoutes, type Request } from './database-routes.ts';
import type { Exposure } from './exposure.ts';

interface RecordDeps {
  readonly archive: Archive;
  readonly finder: Finder;
  readonly locator: RoomLocator;
  readonly clock: Clock;
  readonly exposure: Exposure;
}

/**
 * Serves replays, room histories, high scores and the list of rooms.
 * Returns a function that registers an in-memory replay.
 */
export function serveRecords(
  app: FastifyInstance,
  { archive, finder, locator, clock, exposure }: RecordDeps,
): (text: string) => string {
  const inMemory = new Map<string, Buffer>();
  const routes = new DatabaseRoutes(app, clock);
  const route = (path: string, read: (key: string, request: Request) => Promise<Answer | Refusal>): void =>
    routes.add('GET', path, (request) => read(request.params.key ?? '', request));

  /** Reads each page when the client has taken the one before. */
  function streamReplay(id: string): Readable {
    let start: number | null = 0;
    return new Readable({
      highWaterMark: 0,
      read(): void {
        if (start === null) return void this.push(null);
        const from = start;
        routes.budget
          .inTurn(async () => (this.destroyed ? undefined : archive.replayPage(id, from)))
          .then((page) => {
            if (!page) throw new Error('The replay was pruned while it was being sent.');
            start = page.next;
            this.push(page.text);
          })
          .catch((error) => this.destroy(error));
      },
    });
  }

  route('/api/replays/:key', async (id) => {
    const shared = inMemory.get(id);
    if (shared) return { body: shared, bytes: shared.length, heldBytes: 0 };
    const size = /^[\w-]+$/.test(id) ? await archive.replaySize(id) : undefined;
    return size ? { body: streamReplay(id), bytes: size.total, heldBytes: size.largestPage } : refuse('no-such-replay');
  });
  route('/api/rooms/:key/matches', async (typed, { ip }) => {
    const code = await locator.checkCode(typed, ip);
    return code instanceof Refusal ? code : asJson(await archive.history(code));
  });
  route('/api/scores', async () => asJson(await archive.highScores()));
  route('/api/rooms', async (_key, request) => asJson(exposure.isFromAfar(request) ? [] : await finder.listed()));

  return (text) => {
    const id = newToken();
    inMemory.set(id, Buffer.from(text));
    return id;
  };
}
