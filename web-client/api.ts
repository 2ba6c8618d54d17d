import type { ErrorMessage, ListedRoom, ServerInfo } from '../shared/protocol.ts';
import { writeSetting } from './kit/storage.ts';
import { urlOf } from './route.ts';

let info: ServerInfo | undefined;

export async function serverInfo(): Promise<ServerInfo> {
  info ??= (await (await fetch(urlOf('api/server'))).json()) as ServerInfo;
  return info;
}

export async function listedRooms(): Promise<ListedRoom[]> {
  return (await fetch(urlOf('api/rooms'))).json();
}

/** Makes a room, with this browser as its host, and returns its code. */
export async function createRoom(password: string): Promise<string | ErrorMessage> {
  const response = await fetch(urlOf('api/rooms'), { method: 'POST', body: JSON.stringify({ password }) });
  const answer = await response.json();
  if (!response.ok) return answer;
  writeSetting(`token:${answer.code}`, answer.token);
  return answer.code;
}
