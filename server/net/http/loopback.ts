/** For a server that answers only this machine. */
import type { FastifyInstance } from 'fastify';

export const LOOPBACK = '127.0.0.1';
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** A page of another site can point its own name at this machine, and would then send that name. It covers sockets too. */
export function refuseForeignHosts(app: FastifyInstance): void {
  app.addHook('onRequest', async ({ headers, socket }, reply) => {
    if (OWN_HOST.test(headers.host ?? '')) return;
    return reply.code(403).send(`Open http://${LOOPBACK}:${socket.localPort}/ instead.\n`);
  });
}
