import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import { LIMITS } from '../../shared/limits.ts';
import { BINARY_SUBPROTOCOL, CLOSE } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { type Clock, every } from '../rooms/clock.ts';
import { errorFrame } from '../rooms/frame.ts';
import type { Doorman } from './doorman.ts';
import { BEAT_MS } from './pulse.ts';
import { Session, sendFrame } from './session.ts';

const SOCKET_OPTIONS = {
  maxPayload: LIMITS.frameBytes,
  // A client's pings count against its allowance, so its session answers them.
  autoPong: false,
  // A client that never answers a close would otherwise hold its socket, and a shutdown, for 30 s.
  closeTimeout: 1000,
  handleProtocols: (offered: Set<string>): string | false =>
    offered.has(BINARY_SUBPROTOCOL) ? BINARY_SUBPROTOCOL : false,
};

/** `GET /ws/CODE`. */
export async function serveSockets(
  app: FastifyInstance,
  { doorman, clock, maxPerAddress }: { doorman: Doorman; clock: Clock; maxPerAddress: number },
): Promise<void> {
  const byAddress = new Map<string, Set<Session>>();
  const stopBeating = every(clock, BEAT_MS, () => {
    for (const sessions of byAddress.values()) for (const session of sessions) session.beat();
  });

  await app.register(websocket, {
    options: SOCKET_OPTIONS,
    errorHandler: (error) => app.log.debug({ err: error }, 'A socket failed'),
    preClose(done) {
      stopBeating();
      for (const socket of app.websocketServer.clients) socket.close(CLOSE.goingAway);
      app.websocketServer.close(() => done());
    },
  });

  app.get<{ Params: { code: string } }>('/ws/:code', { websocket: true }, (socket, { ip, params }) => {
    const sessions = byAddress.get(ip) ?? new Set();
    const full = sessions.size >= maxPerAddress;
    const room = full ? refuse('too-many-sockets', { limit: maxPerAddress }) : doorman.find(params.code, ip);
    if (room instanceof Refusal) return turnAway(socket, room);
    const session = new Session(socket, room, clock);
    byAddress.set(ip, sessions.add(session));
    socket.on('close', () => {
      sessions.delete(session);
      if (sessions.size === 0) byAddress.delete(ip);
    });
  });
}

/** A browser cannot read the status of a failed upgrade, so the reason is given on the socket. */
function turnAway(socket: WebSocket, why: Refusal): void {
  sendFrame(socket, errorFrame(why));
  socket.close(why.code === 'no-such-room' ? CLOSE.refused : CLOSE.tryLater);
}
