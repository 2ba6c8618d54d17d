// The load for the Colyseus server, through its own SDK.
import { LoadGenerator, SEATS } from '../../dist/server/games/pacman/load/generator.js';
import { LoadPlayer } from '../../dist/server/games/pacman/load/player.js';
import { MOVES } from '../../dist/shared/games/pacman/maze.js';
import { startProcess } from './servers.js';

// The SDK then takes `ws`, as the other clients do, whose bytes can be counted.
globalThis.WebSocket = undefined;
const { Client } = await import('@colyseus/sdk');

export async function startColyseus() {
  const server = await startProcess('./colyseus-server.js');
  const client = new Client(server.base.origin);
  return { ...server, generator: new LoadGenerator((stats, random) => openRoom(client, stats, random)) };
}

async function openRoom(client, stats, random) {
  const host = await client.create('pacman');
  const rooms = [host];
  while (rooms.length < SEATS.length) rooms.push(await client.joinById(host.roomId));
  const players = rooms.map((room, place) => {
    const player = new LoadPlayer(place, stats, random, (direction) => room.send('steer', { direction }));
    room.onStateChange((state) => {
      if (!state.turn) return;
      player.observe(viewOf(state));
      if (state.result && room === host) host.send('start');
    });
    room.onError((_code, message) => stats.fault(message));
    return player;
  });
  host.send('start');
  return {
    players,
    bytes: () => rooms.reduce((sum, room) => sum + room.connection.transport.ws._socket.bytesRead, 0),
    serverView: () =>
      new Promise((resolve) => {
        host.onMessage('serverView', resolve);
        host.send('serverView');
      }),
    async close() {
      for (const player of players) player.stop();
      await Promise.all(rooms.map((room) => room.leave()));
    },
  };
}

/** Reading every tile of a schema is slow, and would make the load itself late, so the rows are read only on demand. */
function viewOf(state) {
  return {
    turn: state.turn,
    lives: state.lives,
    actors: state.actors.map(({ row, col, direction }, place) => ({
      seat: SEATS[place],
      row,
      col,
      direction: MOVES[direction],
    })),
    get maze() {
      return String.fromCharCode(...state.tiles).match(new RegExp(`.{${state.width}}`, 'g'));
    },
  };
}
