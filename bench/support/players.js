import { once } from 'node:events';
import { WebSocket } from 'ws';
import { BINARY_SUBPROTOCOL } from '../../dist/shared/protocol.js';
import { Random } from '../../dist/shared/random.js';
import { Receiver } from '../../dist/shared/receiver.js';

const SEATS = ['pacman', 'ghost1', 'ghost2', 'ghost3', 'ghost4'];
const DIRECTIONS = ['left', 'right', 'up', 'down'];
const STEER_MS = 500;

/** Five players in a new room, who steer at random, and start again whenever their match ends. */
export async function openRoom(port, seed) {
  const { code, token } = await (await fetch(`http://127.0.0.1:${port}/api/rooms`, { method: 'POST' })).json();
  const random = Random.fromSeed(seed);
  const players = [];
  for (const seat of SEATS) {
    players.push(await join(`ws://127.0.0.1:${port}/ws/${code}`, seat, seat === 'pacman' ? token : undefined, random));
  }
  players[0].send({ type: 'start' });
  return players;
}

async function join(url, seat, token, random) {
  const socket = new WebSocket(url, BINARY_SUBPROTOCOL);
  const receiver = new Receiver();
  let wire;
  let steering;
  const player = {
    ticks: 0,
    /** All that came over TCP: frame headers, pings and `room` messages too. */
    bytes: () => wire.bytesRead,
    send: (message) => socket.send(JSON.stringify(message)),
    leave() {
      clearTimeout(steering);
      socket.terminate();
    },
  };
  const steer = () => {
    player.send({ type: 'input', seat, input: { type: 'steer', direction: random.pick(DIRECTIONS) } });
    steering = setTimeout(steer, STEER_MS);
  };
  socket.on('upgrade', (response) => {
    wire = response.socket;
  });
  socket.on('open', () => player.send({ type: 'hello', protocol: 1, name: seat, token }));
  socket.on('message', (data, isBinary) => {
    const message = receiver.read(isBinary ? data : data.toString());
    if (message.type === 'patch') player.ticks++;
    if (message.type === 'room' && message.phase === 'over' && token) player.send({ type: 'start' });
    if (message.type === 'error' && message.code !== 'no-match') throw new Error(message.message);
  });
  await once(socket, 'message');
  steering = setTimeout(steer, STEER_MS + random.below(STEER_MS));
  return player;
}
