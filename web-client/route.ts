import { signal } from '@preact/signals';
import { tidyCode } from '../shared/room-code.ts';

/** The server's root, under whatever path a proxy gives it. Every URL is made from this. */
const base = document.baseURI;

export function urlOf(path: string): URL {
  return new URL(path, base);
}

export interface RoomRoute {
  readonly code: string;
  /** The big screen, which only watches. */
  readonly tv: boolean;
  /** The game that was picked at home, and whether by "Play now". */
  readonly opening?: { readonly game: string; readonly atOnce: boolean };
}

/** The page's address under that root. */
export function ownPath(): string {
  return location.pathname.slice(urlOf('').pathname.length);
}

function readRoute(): RoomRoute | null {
  const [, code, tv] = /^r\/([^/]+)(\/tv)?/.exec(ownPath()) ?? [];
  return code ? { code: tidyCode(decodeURIComponent(code)), tv: tv !== undefined } : null;
}

/** The room that the address names, or `null` at home. */
export const route = signal(readRoute());

window.addEventListener('popstate', () => {
  route.value = readRoute();
});

export function go(to: RoomRoute | null): void {
  history.pushState(null, '', urlOf(to ? `r/${encodeURIComponent(to.code)}` : ''));
  route.value = to;
}
