import type { FastifyInstance } from 'fastify';

/** Gives the way to ask whether any other device has reached the server. If none has, something is likely in the way. */
export function watchForVisitors(app: FastifyInstance): () => boolean {
  let seen = false;
  app.server.on('connection', ({ remoteAddress, localAddress }) => {
    seen ||= remoteAddress !== localAddress;
  });
  return () => seen;
}
