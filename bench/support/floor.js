// The load for the floor: the same sockets, the same inputs as JSON, and frames that mean nothing.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { LoadGenerator, SEATS } from '../../dist/server/games/pacman/load/generator.js';
import { LoadPlayer } from '../../dist/server/games/pacman/load/player.js';
import { startProcess } from './servers.js';

/** A WebSocket frame of under 126 bytes has this much before its payload. */
const FRAME_HEADER = 2;

export async function startFloor(bytes) {
  const server = await startProcess('./floor-server.js', String(Math.round(bytes) - FRAME_HEADER));
  let rooms = 0;
  const open = (stats, random) => openRoom(new URL(String(rooms++), server.base), stats, random);
  return { ...server, sendsFakeViews: true, generator: new LoadGenerator(open) };
}

async function openRoom(url, stats, random) {
  const clients = [];
  for (const [place, seat] of SEATS.entries()) {
    const socket = new WebSocket(url);
    const [[{ socket: wire }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'open')]);
    const steer = (direction) =>
      socket.send(JSON.stringify({ type: 'input', seat, input: { type: 'steer', direction } }));
    const player = new LoadPlayer(place, stats, random, steer);
    let turn = 0;
    socket.on('message', () => player.observe({ turn: ++turn, lives: 1, actors: [] }));
    clients.push({ socket, wire, player });
  }
  return {
    bytes: () => clients.reduce((sum, { wire }) => sum + wire.bytesRead, 0),
    async close() {
      for (const { socket, player } of clients) player.stop() ?? socket.terminate();
    },
  };
}
