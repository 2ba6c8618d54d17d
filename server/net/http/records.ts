import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../shared/limits.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import type { Finder } from '../../nodes/finder.ts';
import type { Archive } from '../../store/store.ts';
import { newToken } from '../../tokens.ts';
import { AddressLimiter } from '../address-limiter.ts';
import type { RoomLocator } from '../room-locator.ts';
import type { Exposure } from './exposure.ts';
import { onEnd, REQUEST_BYTES, ReadBudget } from './read-budget.ts';
import { sendRefusal } from './refusal.ts';

type Request = FastifyRequest<{ Params: { key: string } }>;

interface Answer {
  readonly body: Buffer | Readable;
  readonly bytes: number;
  /** The most of it that is in memory for this request alone. */
  readonly heldBytes: number;
}

interface RecordDeps {
  readonly archive: Archive;
  readonly finder: Finder;
  readonly locator: RoomLocator;
  readonly clock: Clock;
  readonly exposure: Exposure;
}

const TOO_MANY = refuse('too-many-requests', { limit: LIMITS.recordsPerSecond });

/**
 * Serves all that is read from the database, which the rooms' writes share: replays, room histories, high scores and the
 * list of rooms. Returns a function that registers an in-memory replay.
 */
export function serveRecords(
  app: FastifyInstance,
  { archive, finder, locator, clock, exposure }: RecordDeps,
): (text: string) => string {
  const inMemory = new Map<string, Buffer>();
  const limiter = new AddressLimiter(clock, LIMITS.recordsBurst, LIMITS.recordsPerSecond);
  const budget = new ReadBudget(clock);

  function route(path: string, read: (key: string, request: Request) => Promise<Answer | Refusal>): void {
    app.get(path, async (request: Request, reply): Promise<FastifyReply> => {
      const { ip, params, log } = request;
      const memory = budget.reserve(ip);
      if (limiter.isExhausted(ip) || !memory.resize(REQUEST_BYTES)) return sendRefusal(reply, TOO_MANY);
      let isOpen = true;
      onEnd(request, reply, () => {
        isOpen = false;
        memory.resize(0);
      });

      // An answer is charged within its turn, so requests that came together cannot all pass the same check.
      const readAndCharge = async (): Promise<Answer | Refusal> => {
        if (!isOpen || limiter.isExhausted(ip)) return TOO_MANY;
        limiter.charge(ip, 1);
        const answer = await read(params.key, request);
        if (answer instanceof Refusal) return answer;
        if (!isOpen || !memory.resize(Math.max(answer.heldBytes, REQUEST_BYTES))) return TOO_MANY;
        limiter.charge(ip, Math.floor(answer.bytes / LIMITS.bytesPerRequest));
        return answer;
      };
      const answer = await budget.inTurn(readAndCharge).catch(({ message }) => {
        log.error(`Records could not be read: ${message}`);
        return refuse('not-loaded');
      });
      if (answer instanceof Refusal) return sendRefusal(reply, answer);
      const { body } = answer;
      // Fastify would read the stream to its end for a HEAD request.
      if (body instanceof Readable) onEnd(request, reply, () => body.destroy());
      reply.raw.setTimeout(LIMITS.answerIdleMs);
      return reply.type('application/json; charset=utf-8').header('content-length', answer.bytes).send(body);
    });
  }

  /** Reads each page when the client has taken the one before. */
  function streamReplay(id: string): Readable {
    let start: number | null = 0;
    return new Readable({
      highWaterMark: 0,
      read(): void {
        if (start === null) return void this.push(null);
        const from = start;
        budget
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

function asJson(value: object): Answer {
  const body = Buffer.from(JSON.stringify(value));
  return { body, bytes: body.length, heldBytes: body.length };
}
