/** One room of a load test on a Lantern server. Its players use the same protocol and binary encoding as a browser. */
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { requestRoom } from '../../../../client/request-room.ts';
import type { ClientMessage } from '../../../../shared/client-messages.ts';
import { packSteer } from '../../../../shared/games/pacman/packed-steer.ts';
import type { Direction } from '../../../../shared/games/pacman/view.ts';
import type { JsonObject } from '../../../../shared/json.ts';
import { packedFrame } from '../../../../shared/packed-input.ts';
import { BINARY_SUBPROTOCOL, PROTOCOL, type ServerMessage } from '../../../../shared/protocol.ts';
import type { Random } from '../../../../shared/random.ts';
import { Receiver } from '../../../../shared/receiver.ts';
import { Failure } from '../../../failure.ts';
import { type LoadedRoom, SEATS } from './generator.ts';
import { LoadPlayer, type LoadView } from './player.ts';
import type { LoadStats } from './stats.ts';

const HANDSHAKE_MS = 10_000;
/** Players keep steering between matches, so these refusals are not faults. */
const EXPECTED = ['no-match', 'paused'];

interface Client {
  readonly tcp: Socket;
  send(message: ClientMessage): void;
  steer(place: number, direction: Direction): void;
  /** Sends `leave` before closing, so that the room empties at once. */
  leave(): Promise<void>;
}

export interface LoadTarget {
  readonly base: URL;
  readonly password?: string;
}

export async function openLanternRoom(
  { base, password }: LoadTarget,
  stats: LoadStats,
  random: Random,
): Promise<LoadedRoom> {
  const { code, token } = await requestRoom(base, password);
  const url = new URL(`ws/${code}`, base);
  const clients: Client[] = [];
  const players: LoadPlayer[] = [];
  const close = async (): Promise<void> => {
    for (const player of players) player.stop();
    await Promise.all(clients.map((client) => client.leave()));
  };
  try {
    for (const [place, seat] of SEATS.entries()) {
      const isHost = place === 0;
      const client = await join(url, { name: seat, token: isHost ? token : undefined }, stats, (message, view) => {
        if (message.type === 'patch' || message.type === 'view') players[place]?.observe(view);
        else if (message.type === 'room' && message.phase === 'over' && isHost) client.send({ type: 'start' });
      });
      clients.push(client);
      players.push(new LoadPlayer(place, stats, random, (direction) => client.steer(place, direction)));
    }
  } catch (error) {
    await close();
    throw error;
  }
  clients[0]?.send({ type: 'start' });
  return {
    players,
    bytes: () => clients.reduce((sum, { tcp }) => sum + tcp.bytesRead, 0),
    serverView: () =>
      new Promise((resolve, reject) => {
        const onMessage = (message: ServerMessage, view: LoadView): void => {
          if (message.type !== 'view') return;
          resolve(view);
          void screen.then(({ leave }) => leave());
        };
        const screen = join(url, { role: 'spectator', patches: false }, stats, onMessage);
        screen.catch(reject);
      }),
    close,
  };
}

/** Resolves when the `welcome` message arrives. */
function join(
  url: URL,
  hello: Partial<JsonObject>,
  stats: LoadStats,
  onMessage: (message: ServerMessage, view: LoadView) => void,
): Promise<Client> {
  const socket = new WebSocket(url, BINARY_SUBPROTOCOL, { handshakeTimeout: HANDSHAKE_MS });
  const receiver = new Receiver();
  const send = (message: ClientMessage): void => socket.send(JSON.stringify(message));
  let takesPacked = true;
  const steer = (place: number, direction: Direction): void => {
    const input = { type: 'steer', direction } as const;
    if (takesPacked) socket.send(packedFrame(place, packSteer(input)) as Uint8Array);
    else send({ type: 'input', seat: SEATS[place] as string, input });
  };
  const closed = new Promise<void>((resolve) => socket.on('close', () => resolve()));
  let leaving = false;
  const leave = (): Promise<void> => {
    leaving = true;
    send({ type: 'leave' });
    socket.close();
    return closed;
  };
  return new Promise((resolve, reject) => {
    let tcp: Socket;
    socket.on('upgrade', (response) => {
      tcp = response.socket;
    });
    socket.on('open', () => send({ type: 'hello', protocol: PROTOCOL, ...hello }));
    socket.on('error', ({ message }) => reject(new Failure(message)));
    socket.on('close', () => {
      if (!leaving) stats.fault('socket closed');
      reject(new Failure('a socket was closed.'));
    });
    socket.on('message', (data: Buffer, isBinary) => {
      const message = receiver.read(isBinary ? data : data.toString());
      if (message.type === 'welcome') resolve({ tcp, send, steer, leave });
      else if (message.type !== 'error') onMessage(message, receiver.view as unknown as LoadView);
      // An older server takes no packed inputs.
      else if (message.code === 'not-json') takesPacked = false;
      else if (!EXPECTED.includes(message.code) && !leaving) {
        stats.fault(message.code);
        reject(new Failure(message.message));
      }
    });
  });
}
