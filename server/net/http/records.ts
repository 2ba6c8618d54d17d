import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../shared/limits.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import type { Archive } from '../../store/store.ts';
import { newToken } from '../../tokens.ts';
import { AddressLimiter } from '../address-limiter.ts';
import type { RoomLocator } from '../room-locator.ts';
import { sendRefusal } from './refusal.ts';

type Request = FastifyRequest<{ Params: { key: string } }>;
type Answer = Promise<string | Refusal>;

/** Serves replays, room histories and high scores. Returns a function that registers an in-memory replay. */
export function serveRecords(
  app: FastifyInstance,
  { archive, locator, clock }: { archive: Archive; locator: RoomLocator; clock: Clock },
): (text: string) => string {
  const inMemory = new Map<string, string>();
  // Rate-limited, because these queries share the database with the rooms' writes and could delay them.
  const limiter = new AddressLimiter(clock, LIMITS.recordsBurst, LIMITS.recordsPerSecond);

  function route(path: string, read: (key: string, address: string) => Answer): void {
    app.get(path, async ({ ip, params, log }: Request, reply): Promise<FastifyReply> => {
      if (limiter.isExhausted(ip))
        return sendRefusal(reply, refuse('too-many-requests', { limit: LIMITS.recordsPerSecond }));
      limiter.charge(ip, 1);
      const answer = await read(params.key, ip).catch(({ message }) => {
        log.error(`Records could not be read: ${message}`);
        return refuse('not-loaded');
      });
      if (answer instanceof Refusal) return sendRefusal(reply, answer);
      limiter.charge(ip, Math.floor(answer.length / LIMITS.frameBytes));
      return reply.type('application/json; charset=utf-8').send(answer);
    });
  }

  route('/api/replays/:key', async (id) => {
    const text = /^[\w-]+$/.test(id) ? (inMemory.get(id) ?? (await archive.replay(id))) : undefined;
    return text ?? refuse('no-such-replay');
  });
  route('/api/rooms/:key/matches', async (typed, address) => {
    const code = await locator.checkCode(typed, address);
    return code instanceof Refusal ? code : JSON.stringify(await archive.history(code));
  });
  route('/api/scores', async () => JSON.stringify(await archive.highScores()));

  return (text) => {
    const id = newToken();
    inMemory.set(id, text);
    return id;
  };
}
