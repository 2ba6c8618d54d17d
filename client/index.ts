/** `lantern-arcade/client`, for Node and browsers. All that is exported here is public. */
import type { Json } from '../shared/json.ts';
import type { Role } from '../shared/protocol.ts';
import { JoinedRoom } from './joined-room.ts';
import type { SocketClass } from './link.ts';
import { requestRoom } from './request-room.ts';
import type { RoomClient } from './room.ts';
import { RoomError } from './room-error.ts';
import { parseUrl, socketOf } from './room-link.ts';

export type { ClientMessage } from '../shared/client-messages.ts';
export type { ErrorMessage, RoomMessage, ServerMessage } from '../shared/protocol.ts';
export { type RoomClient, RoomError };

export interface JoinOptions {
  readonly name?: string;
  /** A `player`, the default, is given a free seat. A `program` asks for one with `sit`. */
  readonly role?: Role;
  /** The token of an earlier client, to resume as that member. */
  readonly token?: string;
  /** A secret of 16 to 128 characters that stays the same for this device. It resumes the member when there is no token. */
  readonly device?: string;
}

/** Joins the room at `link`, such as `http://192.168.1.20:3000/r/BCDF`. It rejects with a `RoomError`. */
export async function joinRoom<View = Json, Input = unknown>(
  link: string,
  options: JoinOptions = {},
): Promise<RoomClient<View, Input>> {
  const url = socketOf(String(link));
  if (!url) throw new RoomError('bad-link', `${link} is not a room's link, such as http://192.168.1.20:3000/r/BCDF.`);
  // Node 20 has no WebSocket of its own.
  const Socket = (globalThis as { WebSocket?: SocketClass }).WebSocket ?? (await import('ws')).WebSocket;
  const client = new JoinedRoom<View, Input>(Socket, url, options);
  await client.until(() => client.connected);
  return client;
}

/** Makes a room on the server at `link`, such as `http://192.168.1.20:3000/`, and joins it as its host. */
export async function createRoom<View = Json, Input = unknown>(
  link: string,
  { password, ...options }: Omit<JoinOptions, 'token'> & { readonly password?: string } = {},
): Promise<RoomClient<View, Input>> {
  const base = /^https?:\/\//i.test(link) ? parseUrl(link) : undefined;
  if (!base) {
    throw new RoomError('bad-link', `${link} is not a server's link, such as http://192.168.1.20:3000/.`);
  }
  base.pathname = base.pathname.replace(/\/?$/, '/');
  const { code, token } = await requestRoom(base, password);
  return joinRoom(new URL(`r/${code}`, base).href, { ...options, token });
}
