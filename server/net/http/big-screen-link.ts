/** Decides whether `/tv` may lead to the party, which gives its code to whoever asks. */
import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';
import type { Room } from '../../rooms/state/room.ts';

export interface Visitor {
  /** The socket's own peer, and not an address from a header. */
  readonly address: string | undefined;
  readonly headers: IncomingHttpHeaders;
}

const NOT_ON_THE_INTERNET = new BlockList();
for (const range of [
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '169.254.0.0/16',
  '127.0.0.0/8',
  'fc00::/7',
  'fe80::/10',
  '::1/128',
]) {
  const [network = '', bits] = range.split('/');
  NOT_ON_THE_INTERNET.addSubnet(network, Number(bits), familyOf(network));
}

/** Headers that proxies and tunnels add. */
const RELAYED = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip)$/;

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}

/** Loopback counts for no more than any private address does, since a tunnel's traffic comes from there. */
export function mayRevealCode(party: Room, isExposed: boolean, { address, headers }: Visitor): boolean {
  if (isExposed || party.settings.locked || !party.settings.listed) return false;
  if (Object.keys(headers).some((name) => RELAYED.test(name))) return false;
  return address !== undefined && NOT_ON_THE_INTERNET.check(address, familyOf(address));
}
