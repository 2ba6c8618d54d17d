import type { Socket } from 'node:net';
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../shared/limits.ts';
import { BINARY_SUBPROTOCOL, CLOSE } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { type Clock, every } from '../../clock.ts';
import type { Metrics } from '../../metrics/metrics.ts';
import type { LiveRoom } from '../../rooms/live-room.ts';
import { errorFrame } from '../../sync/frame.ts';
import type { RoomLocator } from '../room-locator.ts';
import { HEARTBEAT_INTERVAL_MS } from './heartbeat.ts';
import { relay } from './relay.ts';
import { SocketSession } from './session.ts';
import { SocketWriter } from './socket-writer.ts';

const SOCKET_OPTIONS = {
  maxPayload: LIMITS.frameBytes,
  // `SocketSession` answers pings itself, so that they count against the rate limit.
  autoPong: false,
  // A client that never answers a close would otherwise hold its socket, and a shutdown, for 30 s.
  closeTimeout: 1000,
  handleProtocols: (offered: Set<string>): string | false =>
    offered.has(BINARY_SUBPROTOCOL) ? BINARY_SUBPROTOCOL : false,
};

type Route = { Params: { code: string } };
type Request = FastifyRequest<Route>;

interface SocketDeps {
  readonly locator: RoomLocator;
  readonly clock: Clock;
  readonly metrics: Metrics;
  readonly maxPerAddress: number;
}

/** Serves the WebSocket route, `GET /ws/CODE`. */
export async function serveSockets(
  app: FastifyInstance,
  { locator, clock, metrics, maxPerAddress }: SocketDeps,
): Promise<void> {
  const byAddress = new Map<string, Set<SocketSession>>();
  const located = new WeakMap<Request, LiveRoom | Refusal>();
  const relayed = new Set<Socket>();
  const stopHeartbeats = every(clock, HEARTBEAT_INTERVAL_MS, () => {
    for (const sessions of byAddress.values()) for (const session of sessions) session.tick();
  });

  await app.register(websocket, {
    options: SOCKET_OPTIONS,
    errorHandler: (error) => app.log.debug({ err: error }, 'A socket failed'),
    preClose(done) {
      stopHeartbeats();
      for (const socket of relayed) socket.destroy();
      for (const socket of app.websocketServer.clients) socket.close(CLOSE.goingAway);
      app.websocketServer.close(() => done());
    },
  });

  /** Runs before the upgrade, because a relayed socket must be upgraded by the node that owns its room. */
  async function preHandler(request: Request, reply: FastifyReply): Promise<void> {
    if (!request.ws) return;
    const found = await locator.locate(request.params.code, request.ip);
    const joined = found instanceof URL ? await relay(request, found) : undefined;
    if (!joined) return void located.set(request, found instanceof URL ? refuse('room-moving') : found);
    reply.hijack();
    relayed.add(joined.on('close', () => relayed.delete(joined)));
  }

  app.get<Route>('/ws/:code', { websocket: true, preHandler }, (socket, request) => {
    const { ip, socket: tcp } = request;
    const writer = new SocketWriter(socket, tcp, metrics);
    const sessions = byAddress.get(ip) ?? new Set();
    const full = sessions.size >= maxPerAddress;
    const room = full
      ? refuse('too-many-sockets', { limit: maxPerAddress })
      : (located.get(request) as LiveRoom | Refusal);
    if (room instanceof Refusal) return rejectSocket(writer, room);
    const session = new SocketSession(writer, room, clock);
    byAddress.set(ip, sessions.add(session));
    socket.on('close', () => {
      sessions.delete(session);
      if (sessions.size === 0) byAddress.delete(ip);
    });
  });
}

/** A browser cannot read the status of a failed upgrade, so the reason is given on the socket. */
function rejectSocket(writer: SocketWriter, why: Refusal): void {
  writer.send(errorFrame(why));
  writer.close(why.code === 'no-such-room' ? CLOSE.refused : CLOSE.tryLater);
}
