import { signal } from '@preact/signals';
import { tidyCode } from '../shared/room-code.ts';
import { writeSetting } from './kit/storage.ts';

/** The server's root, including any path prefix of a proxy. Every URL is resolved against this. */
const base = document.baseURI;

export function urlOf(path: string): URL {
  return new URL(path, base);
}

export interface RoomRoute {
  readonly code: string;
  /** Whether this page is the big screen, which only displays. */
  readonly tv: boolean;
  /** Whether the room was reached by its address, and not from the home page. */
  readonly fromLink?: boolean;
  /** The game that was picked on the home page. `atOnce` is set by "Play now". */
  readonly opening?: { readonly game: string; readonly atOnce: boolean };
}

/** The page's path relative to the server's root. */
export function ownPath(): string {
  return location.pathname.slice(urlOf('').pathname.length);
}

function readRoute(): RoomRoute | null {
  const [, code, tv] = /^r\/([^/]*)(\/tv)?/.exec(ownPath()) ?? [];
  return code === undefined ? null : { code: tidyCode(decoded(code)), tv: tv !== undefined, fromLink: true };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The room in the URL, or `null` on the home page. */
export const route = signal(readRoute());

/** Keeps the token of a teacher's link, and takes it out of the address bar, where the class could read it. */
function takeHostToken(): boolean {
  const room = route.peek();
  const token = new URLSearchParams(location.hash.slice(1)).get('host');
  if (!room || !token) return false;
  writeSetting(`token:${room.code}`, token);
  history.replaceState(history.state, '', location.pathname + location.search);
  return true;
}

takeHostToken();

window.addEventListener('popstate', () => {
  route.value = readRoute();
  // A link that is pasted into the room's own tab loads nothing by itself.
  if (takeHostToken()) location.reload();
});

export function go(to: RoomRoute | null): void {
  history.pushState(null, '', urlOf(to ? `r/${encodeURIComponent(to.code)}` : ''));
  route.value = to;
}
