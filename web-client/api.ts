import { DEVICE_HEADER, PROFILE_SETTINGS } from '../shared/profile.ts';
import type { ErrorMessage, ListedRoom, ServerInfo } from '../shared/protocol.ts';
import { fetchWithRetry } from './kit/download.ts';
import { readSetting, writeSetting } from './kit/storage.ts';
import { deviceSecret } from './room/identity.ts';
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
  const response = await fetchAsDevice('POST', 'api/rooms', JSON.stringify({ password, tables: true }));
  const answer = await response.json();
  if (!response.ok) return answer;
  writeSetting(`token:${answer.code}`, answer.token);
  return answer.code;
}

export function fetchAsDevice(method: string, path: string, body?: string): Promise<Response> {
  return fetch(urlOf(path), { method, body, headers: { [DEVICE_HEADER]: deviceSecret() } });
}

/** Gives the server this device's settings, and makes its profile if it has none. */
export function saveProfile(): Promise<Response> {
  const settings = Object.fromEntries(PROFILE_SETTINGS.map((key) => [key, readSetting(key)]));
  return fetchAsDevice('PUT', 'api/profile', JSON.stringify(settings));
}
