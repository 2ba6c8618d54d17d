import { RoomError } from './room-error.ts';

/** Asks the server at `base` for a room. Whoever joins with the token is its host. */
export async function requestRoom(base: URL, password?: string): Promise<{ code: string; token: string }> {
  const request = { method: 'POST', body: JSON.stringify({ password }), signal: AbortSignal.timeout(10_000) };
  const response = await fetch(new URL('api/rooms', base), request).catch(({ cause, message }) => {
    throw new RoomError('unreachable', `${base} does not answer: ${cause?.message || message}`);
  });
  const { type, code, token, message } = (await response.json().catch(() => ({}))) as Record<string, string>;
  if (code && token) return { code, token };
  if (type === 'error' && code && message) throw new RoomError(code, message);
  throw new RoomError('unreachable', `${base} is not a Lantern server: it answered ${response.status}.`);
}
