import type { FastifyInstance } from 'fastify';
import { Gauge, Registry } from 'prom-client';
import type { Directory } from '../rooms/directory.ts';

/** `GET /metrics`. It holds counts alone, and no code or name. */
export function serveMetrics(app: FastifyInstance, directory: Directory): void {
  const registry = new Registry();
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers: [registry],
      collect() {
        this.set(read());
      },
    });
  gauge('lantern_rooms', 'Open rooms.', () => directory.all.length);
  gauge('lantern_members', 'Members of all rooms, present or away.', () =>
    directory.all.reduce((sum, { room }) => sum + room.members.length, 0),
  );
  gauge('lantern_sockets', 'Open WebSockets.', () => app.websocketServer.clients.size);

  app.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));
}
