import { once } from 'node:events';
import { WebSocket } from 'ws';

/** A client, once it has been answered. It gets JSON, unless it offers `protocols`. */
export async function guest(base, code, hello = {}, protocols = []) {
  const socket = new WebSocket(new URL(`ws/${code}`, base), protocols);
  const send = (message) => socket.send(JSON.stringify(message));
  socket.on('error', () => {});
  const [[{ socket: wire }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'open')]);
  send({ type: 'hello', protocol: 1, ...hello });
  const [first] = await once(socket, 'message');
  return { socket, wire, send, first };
}

/** Its host, with a match started. `orders` go between choosing the game and starting it. */
export async function hostMatch(base, game, options, hello = {}, orders = []) {
  const { code, token } = await (await fetch(new URL('api/rooms', base), { method: 'POST' })).json();
  const host = await guest(base, code, { token, ...hello });
  for (const order of [{ type: 'choose', game, options }, ...orders, { type: 'start' }]) host.send(order);
  return { code, token, ...host };
}
