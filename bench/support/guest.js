import { once } from 'node:events';
import { WebSocket } from 'ws';

/** A plain JSON client, once it has been answered. */
export async function guest(base, code, hello = {}) {
  const socket = new WebSocket(new URL(`ws/${code}`, base));
  const send = (message) => socket.send(JSON.stringify(message));
  socket.on('error', () => {});
  await once(socket, 'open');
  send({ type: 'hello', protocol: 1, ...hello });
  await once(socket, 'message');
  return { socket, send };
}

/** Its host, with a match started. `orders` go between choosing the game and starting it. */
export async function hostMatch(base, game, options, hello = {}, orders = []) {
  const { code, token } = await (await fetch(new URL('api/rooms', base), { method: 'POST' })).json();
  const host = await guest(base, code, { token, ...hello });
  for (const order of [{ type: 'choose', game, options }, ...orders, { type: 'start' }]) host.send(order);
  return { code, ...host };
}
