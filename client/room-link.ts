import { tidyCode } from '../shared/room-code.ts';

/** Returns the socket URL for a room's link, or nothing if `link` is not one. */
export function socketOf(link: string): URL | undefined {
  const [, secure, base, code] = /^(?:(?:http|ws)(s?):\/\/)?(.+)\/(?:r|ws)\/([^/?#]+)/i.exec(link.trim()) ?? [];
  const url = `ws${secure ?? ''}://${base}/ws/${tidyCode(code ?? '')}`;
  return code ? parseUrl(url) : undefined;
}

/** Browsers before Safari 17 have no `URL.canParse`. */
export function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
