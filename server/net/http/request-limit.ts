import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Clock } from '../../clock.ts';
import { AddressLimiter } from '../address-limiter.ts';
import { sendRefusal } from './refusal.ts';

/** Limits each address's requests of any kind. A file is charged by its size before it is read. */
export function limitRequests(app: FastifyInstance, clock: Clock, maxPerAddress: number): void {
  const devices = Math.max(maxPerAddress, LIMITS.perAddress);
  const limit = devices * LIMITS.requestsPerSecond;
  const limiter = new AddressLimiter(clock, devices * LIMITS.requestsBurst, limit);

  app.addHook('onRequest', async ({ ip }, reply) => {
    if (limiter.isExhausted(ip)) return sendRefusal(reply, refuse('too-many-requests', { limit }));
    limiter.charge(ip, 1);
  });
  app.addHook('onSend', ({ ip }, reply, _payload, done) => {
    limiter.charge(ip, Math.floor(Number(reply.getHeader('content-length') ?? 0) / LIMITS.bytesPerRequest));
    done();
  });
}
