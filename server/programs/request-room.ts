import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';

/** Asks the server at `base` for a room, as any host's script could. */
export async function requestRoom(base: URL, password?: string): Promise<{ code: string; token: string }> {
  const request = { method: 'POST', body: JSON.stringify({ password }), signal: AbortSignal.timeout(10_000) };
  const response = await fetch(new URL('api/rooms', base), request).catch(({ cause, message }) => {
    throw new Failure(tidyLine(`${base} does not answer: ${cause?.message || message}`));
  });
  const { type, code, token, message } = (await response.json().catch(() => ({}))) as Record<string, string>;
  if (code && token) return { code, token };
  throw new Failure(
    tidyLine(
      type === 'error' && message ? message : `${base} is not a Lantern server: it answered ${response.status}.`,
    ),
  );
}
