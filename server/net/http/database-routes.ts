/** Routes that use the database, which the rooms' writes share. */
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods, RouteShorthandOptions } from 'fastify';
import { LIMITS } from '../../../shared/limits.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import { AddressLimiter } from '../address-limiter.ts';
import { onEnd, REQUEST_BYTES, ReadBudget } from './read-budget.ts';
import { sendRefusal } from './refusal.ts';

export type Request = FastifyRequest<{ Params: Record<string, string>; Body?: string }>;

export interface Answer {
  readonly body: Buffer | Readable;
  readonly bytes: number;
  /** The most of it that is in memory for this request alone. */
  readonly heldBytes: number;
  /** JSON, unless this says otherwise. */
  readonly type?: string;
}

const TOO_MANY = refuse('too-many-requests', { limit: LIMITS.recordsPerSecond });

/** A group of routes whose requests take turns, within one budget of time and memory and one limit for each address. */
export class DatabaseRoutes {
  readonly budget: ReadBudget;
  readonly #app: FastifyInstance;
  readonly #limiter: AddressLimiter;

  constructor(app: FastifyInstance, clock: Clock) {
    this.#app = app;
    this.#limiter = new AddressLimiter(clock, LIMITS.recordsBurst, LIMITS.recordsPerSecond);
    this.budget = new ReadBudget(clock);
  }

  add(
    method: HTTPMethods,
    url: string,
    read: (request: Request) => Promise<Answer | Refusal>,
    options?: RouteShorthandOptions,
  ): void {
    this.#app.route({
      ...options,
      method,
      url,
      handler: (request, reply) => this.#handle(request as Request, reply, read),
    });
  }

  async #handle(
    request: Request,
    reply: FastifyReply,
    read: (request: Request) => Promise<Answer | Refusal>,
  ): Promise<FastifyReply> {
    const [{ ip, log, method }, limiter] = [request, this.#limiter];
    const memory = this.budget.reserve(ip);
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
      const answer = await read(request);
      if (answer instanceof Refusal) return answer;
      if (!isOpen || !memory.resize(Math.max(answer.heldBytes, REQUEST_BYTES))) return TOO_MANY;
      limiter.charge(ip, Math.floor(answer.bytes / LIMITS.bytesPerRequest));
      return answer;
    };
    const answer = await this.budget.inTurn(readAndCharge).catch(({ message }) => {
      const isRead = method === 'GET' || method === 'HEAD';
      log.error(`Records could not be ${isRead ? 'read' : 'saved'}: ${message}`);
      return refuse(isRead ? 'not-loaded' : 'not-saved');
    });
    if (answer instanceof Refusal) return sendRefusal(reply, answer);
    const { body, type = 'application/json' } = answer;
    // Fastify would read the stream to its end for a HEAD request.
    if (body instanceof Readable) onEnd(request, reply, () => body.destroy());
    reply.raw.setTimeout(LIMITS.answerIdleMs);
    return reply.type(`${type}; charset=utf-8`).header('content-length', answer.bytes).send(body);
  }
}

export function asJson(value: object): Answer {
  return { ...asText(JSON.stringify(value)), type: 'application/json' };
}

export function asText(text: string): Answer {
  const body = Buffer.from(text);
  return { body, bytes: body.length, heldBytes: body.length, type: 'text/plain' };
}
