/** Decides whether `/tv` may lead to the party, which gives its code to whoever asks. */
import type { IncomingHttpHeaders } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Room } from '../../rooms/state/room.ts';

export interface Visitor {
  /** The socket's own peer, and not an address from a header. */
  readonly address: string | undefined;
  readonly headers: IncomingHttpHeaders;
}

const NOT_ON_THE_INTERNET = ['private', 'uniqueLocal', 'linkLocal', 'loopback'];

/** Headers that proxies and tunnels add. */
const RELAYED = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip)$/;

/** Loopback counts for no more than any private address does, since a tunnel's traffic comes from there. */
export function mayRevealCode(party: Room, isExposed: boolean, { address = '', headers }: Visitor): boolean {
  const { locked, listed, hideCode } = party.settings;
  if (isExposed || locked || !listed || hideCode) return false;
  if (Object.keys(headers).some((name) => RELAYED.test(name))) return false;
  return ipaddr.isValid(address) && NOT_ON_THE_INTERNET.includes(ipaddr.process(address).range());
}
