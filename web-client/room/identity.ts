/** What the page tells a room about who it is. */
import type { Greeting } from '../../client/session.ts';
import { language } from '../kit/language.ts';
import { readSetting, writeSetting } from '../kit/storage.ts';
import type { RoomRoute } from '../route.ts';

/** One secret for every room. By it a room recognises someone who left or was removed, and the server finds their profile. */
export function deviceSecret(): string {
  const saved = readSetting('device');
  if (saved) return saved;
  const secret = crypto.getRandomValues(new Uint32Array(5)).join('-');
  writeSetting('device', secret);
  return secret;
}

/** A big screen's token is kept for its tab alone, because one device may show several. */
function savedToken({ tv, code }: RoomRoute): string | undefined {
  return tv ? readSetting(`display:${code}`, 'sessionStorage') : readSetting(`token:${code}`);
}

export function saveToken({ tv, code }: RoomRoute, token: string): void {
  if (tv) writeSetting(`display:${code}`, token, 'sessionStorage');
  else writeSetting(`token:${code}`, token);
}

export function greetingOf(route: RoomRoute, name: string): Greeting {
  const look = readSetting('look');
  const own = { name, language, look: look ? Number(look) : undefined };
  const who: Greeting = route.tv ? { role: 'display', name: 'TV' } : own;
  return { ...who, token: savedToken(route), device: deviceSecret(), pings: true };
}
