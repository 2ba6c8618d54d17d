import { tidyCode } from '../shared/room-code.ts';

/** From the link that people open to the room's socket, if it is such a link. */
export function socketOf(link: string): URL | undefined {
  const [, secure, base, code] = /^(?:(?:http|ws)(s?):\/\/)?(.+)\/(?:r|ws)\/([^/?#]+)/i.exec(link.trim()) ?? [];
  const url = `ws${secure ?? ''}://${base}/ws/${tidyCode(code ?? '')}`;
  return code && URL.canParse(url) ? new URL(url) : undefined;
}
