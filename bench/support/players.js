import { once } from 'node:events';
import { WebSocket } from 'ws';
import { BINARY_SUBPROTOCOL } from '../../dist/shared/protocol.js';
import { Random } from '../../dist/shared/random.js';
import { Receiver } from '../../dist/shared/receiver.js';

const SEATS = ['pacman', 'ghost1', 'ghost2', 'ghost3', 'ghost4'];
const STEPS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
const STEER_MS = 500;

/** Five clients in a new room, who play or else watch five bots, and start again whenever the match ends. */
export async function openRoom(port, seed, role) {
  const { code, token } = await (await fetch(`http://127.0.0.1:${port}/api/rooms`, { method: 'POST' })).json();
  const random = Random.fromSeed(seed);
  const players = [];
  for (const seat of SEATS) {
    const hello = { name: seat, role, token: seat === 'pacman' ? token : undefined };
    players.push(await join(`ws://127.0.0.1:${port}/ws/${code}`, seat, hello, random));
  }
  players[0].send({ type: 'start' });
  return players;
}

/** Any way that is not a wall. Keys pressed blindly would leave actors standing still, which is cheap to send. */
function openWay(view, seat, random) {
  const { row, col } = view?.actors?.find((actor) => actor.seat === seat) ?? {};
  return random.pick(
    Object.keys(STEPS).filter((way) => view?.maze?.[row + STEPS[way][0]]?.[col + STEPS[way][1]] !== '#'),
  );
}

async function join(url, seat, hello, random) {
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
    player.send({ type: 'input', seat, input: { type: 'steer', direction: openWay(receiver.view, seat, random) } });
    steering = setTimeout(steer, STEER_MS);
  };
  socket.on('upgrade', (response) => {
    wire = response.socket;
  });
  socket.on('open', () => player.send({ type: 'hello', protocol: 1, ...hello }));
  socket.on('message', (data, isBinary) => {
    const message = receiver.read(isBinary ? data : data.toString());
    if (message.type === 'patch') player.ticks++;
    if (message.type === 'room' && message.phase === 'over' && hello.token) player.send({ type: 'start' });
    if (message.type === 'error' && message.code !== 'no-match') throw new Error(message.message);
  });
  await once(socket, 'message');
  if (hello.role === 'player') steering = setTimeout(steer, STEER_MS + random.below(STEER_MS));
  return player;
}
