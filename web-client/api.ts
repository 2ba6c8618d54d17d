import type { ErrorMessage, ListedRoom, ServerInfo } from '../shared/protocol.ts';
import { fetchWithRetry } from './kit/download.ts';
import { writeSetting } from './kit/storage.ts';
import { urlOf } from './route.ts';

let info: Promise<ServerInfo> | undefined;

export function serverInfo(): Promise<ServerInfo> {
  info ??= fetchWithRetry('api/server')
    .then((response) => response.json())
    .catch((error) => {
      info = undefined;
      throw error;
    });
  return info;
}

export async function listedRooms(): Promise<ListedRoom[]> {
  return (await fetchWithRetry('api/rooms')).json();
}

/** Makes a room that has tables, with this browser as its host, and returns its code. */
export async function createRoom(password: string): Promise<string | ErrorMessage> {
  const response = await fetch(urlOf('api/rooms'), {
    method: 'POST',
    body: JSON.stringify({ password, tables: true }),
  });
  const answer = await response.json();
  if (!response.ok) return answer;
  writeSetting(`token:${answer.code}`, answer.token);
  return answer.code;
}
