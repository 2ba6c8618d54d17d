/** One room of the load on a Lantern server. Its players are clients like any browser, in the binary encoding. */
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { requestRoom } from '../../../../client/request-room.ts';
import type { ClientMessage } from '../../../../shared/client-messages.ts';
import type { JsonObject } from '../../../../shared/json.ts';
import { BINARY_SUBPROTOCOL, PROTOCOL, type ServerMessage } from '../../../../shared/protocol.ts';
import type { Random } from '../../../../shared/random.ts';
import { Receiver } from '../../../../shared/receiver.ts';
import { Failure } from '../../../failure.ts';
import { type LoadedRoom, SEATS } from './crowd.ts';
import { Player, type Sight } from './player.ts';
import type { Tally } from './tally.ts';

const HANDSHAKE_MS = 10_000;
/** Steering goes on between matches, and is refused. */
const EXPECTED = ['no-match', 'paused'];

interface Client {
  readonly wire: Socket;
  send(message: ClientMessage): void;
  /** Gives its seat up, so that the room is empty at once. */
  leave(): Promise<void>;
}

export interface Target {
  readonly base: URL;
  readonly password?: string;
}

export async function openLanternRoom({ base, password }: Target, tally: Tally, random: Random): Promise<LoadedRoom> {
  const { code, token } = await requestRoom(base, password);
  const url = new URL(`ws/${code}`, base);
  const clients: Client[] = [];
  const players: Player[] = [];
  const close = async (): Promise<void> => {
    for (const player of players) player.stop();
    await Promise.all(clients.map((client) => client.leave()));
  };
  try {
    for (const [place, seat] of SEATS.entries()) {
      const isHost = place === 0;
      const client = await join(url, { name: seat, token: isHost ? token : undefined }, tally, (message, view) => {
        if (message.type === 'patch' || message.type === 'view') players[place]?.see(view);
        else if (message.type === 'room' && message.phase === 'over' && isHost) client.send({ type: 'start' });
      });
      clients.push(client);
      players.push(
        new Player(place, tally, random, (direction) =>
          client.send({ type: 'input', seat, input: { type: 'steer', direction } }),
        ),
      );
    }
  } catch (error) {
    await close();
    throw error;
  }
  clients[0]?.send({ type: 'start' });
  return {
    players,
    bytes: () => clients.reduce((sum, { wire }) => sum + wire.bytesRead, 0),
    truth: () =>
      new Promise((resolve, reject) => {
        const hear = (message: ServerMessage, view: Sight): void => {
          if (message.type !== 'view') return;
          resolve(view);
          void screen.then(({ leave }) => leave());
        };
        const screen = join(url, { role: 'spectator', patches: false }, tally, hear);
        screen.catch(reject);
      }),
    close,
  };
}

/** Resolves once it has been welcomed. */
function join(
  url: URL,
  hello: Partial<JsonObject>,
  tally: Tally,
  hear: (message: ServerMessage, view: Sight) => void,
): Promise<Client> {
  const socket = new WebSocket(url, BINARY_SUBPROTOCOL, { handshakeTimeout: HANDSHAKE_MS });
  const receiver = new Receiver();
  const send = (message: ClientMessage): void => socket.send(JSON.stringify(message));
  const closed = new Promise<void>((resolve) => socket.on('close', () => resolve()));
  let leaving = false;
  const leave = (): Promise<void> => {
    leaving = true;
    send({ type: 'leave' });
    socket.close();
    return closed;
  };
  return new Promise((resolve, reject) => {
    let wire: Socket;
    socket.on('upgrade', (response) => {
      wire = response.socket;
    });
    socket.on('open', () => send({ type: 'hello', protocol: PROTOCOL, ...hello }));
    socket.on('error', ({ message }) => reject(new Failure(message)));
    socket.on('close', () => {
      if (!leaving) tally.fault('socket closed');
      reject(new Failure('a socket was closed.'));
    });
    socket.on('message', (data: Buffer, isBinary) => {
      const message = receiver.read(isBinary ? data : data.toString());
      if (message.type === 'welcome') resolve({ wire, send, leave });
      else if (message.type !== 'error') hear(message, receiver.view as unknown as Sight);
      else if (!EXPECTED.includes(message.code) && !leaving) {
        tally.fault(message.code);
        reject(new Failure(message.message));
      }
    });
  });
}
