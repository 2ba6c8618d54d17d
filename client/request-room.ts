import { RoomError } from './room-error.ts';

const TIMEOUT_MS = 10_000;

/** Asks the server at `base` for a room. Whoever joins with the token is its host. */
export async function requestRoom(base: URL, password?: string): Promise<{ code: string; token: string }> {
  // Browsers before Safari 16 have no `AbortSignal.timeout`.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(new Error(`nothing came in ${TIMEOUT_MS / 1000} s`)), TIMEOUT_MS);
  try {
    return await post(base, { body: JSON.stringify({ password }), signal: timeout.signal });
  } finally {
    clearTimeout(timer);
  }
}

async function post(base: URL, request: RequestInit): Promise<{ code: string; token: string }> {
  const response = await fetch(new URL('api/rooms', base), { method: 'POST', ...request }).catch(
    ({ cause, message }) => {
      throw new RoomError('unreachable', `${base} does not answer: ${cause?.message || message}`);
    },
  );
  const { type, code, token, message } = (await response.json().catch(() => ({}))) as Record<string, string>;
  if (code && token) return { code, token };
  if (type === 'error' && code && message) throw new RoomError(code, message);
  throw new RoomError('unreachable', `${base} is not a Lantern server: it answered ${response.status}.`);
}
