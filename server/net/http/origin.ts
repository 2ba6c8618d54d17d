import type { FastifyInstance } from 'fastify';
import { refuse } from '../../../shared/refusals.ts';
import { sendRefusal } from './refusal.ts';

/** Keeps pages of other sites from making rooms or opening sockets. Programs send no Origin, and are let in. */
export function checkOrigin(app: FastifyInstance, publicUrl: URL | undefined): void {
  app.addHook('onRequest', async ({ method, headers: { origin, host, upgrade } }, reply) => {
    if (origin === undefined || (method === 'GET' && upgrade === undefined)) return;
    if (origin === publicUrl?.origin || origin === `http://${host}` || origin === `https://${host}`) return;
    return sendRefusal(reply, refuse('wrong-origin'));
  });
}
