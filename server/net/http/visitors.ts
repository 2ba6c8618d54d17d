/** Tells devices on the server's own network from visitors who may have come from the internet. */
import type { IncomingHttpHeaders } from 'node:http';
import type { Socket } from 'node:net';
import os from 'node:os';
import ipaddr from 'ipaddr.js';
import { isVirtual } from '../lan.ts';

export interface Visitor {
  /** Its own two ends, and not an address from a header. */
  readonly socket: Pick<Socket, 'remoteAddress' | 'localAddress'>;
  readonly headers: IncomingHttpHeaders;
}

const NOT_ON_THE_INTERNET = ['private', 'uniqueLocal', 'linkLocal', 'loopback'];

/** Headers that proxies and tunnels add. */
const RELAYED = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip)$/;

/** Whether it has a private address and shows no sign of a proxy. That is enough only while no tunnel is known of. */
export function seemsPrivate({ socket: { remoteAddress = '' }, headers }: Visitor): boolean {
  if (Object.keys(headers).some((name) => RELAYED.test(name))) return false;
  return ipaddr.isValid(remoteAddress) && NOT_ON_THE_INTERNET.includes(ipaddr.process(remoteAddress).range());
}

/**
 * Whether it is another device on the same Wi-Fi or cable, which asked for the server by its address there. A tunnel need
 * add no header, so this machine, its containers, its VPNs and the `proxies` never count.
 */
export function isNearby(visitor: Visitor, proxies: readonly string[], listAdapters = os.networkInterfaces): boolean {
  const { remoteAddress = '', localAddress = '' } = visitor.socket;
  if (!seemsPrivate(visitor) || !ipaddr.isValid(localAddress)) return false;
  const [peer, local] = [ipaddr.process(remoteAddress).toString(), ipaddr.process(localAddress).toString()];
  if (hostnameOf(visitor.headers.host) !== local || proxies.some((range) => isWithin(peer, range))) return false;
  const own = Object.entries(listAdapters()).flatMap(([name, all = []]) => all.map((one) => ({ name, ...one })));
  if (own.some(({ address }) => address === peer)) return false;
  return own.some(
    ({ name, address, internal, cidr }) =>
      address === local && !internal && !isVirtual(name) && isWithin(peer, cidr ?? address),
  );
}

/** Without the port, or the brackets of an IPv6 address. */
export function hostnameOf(host = ''): string {
  return host.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
}

function isWithin(address: string, range: string): boolean {
  const [base = '', bits] = range.split('/');
  const [one, other] = [ipaddr.process(address), ipaddr.process(base)];
  if (one.kind() !== other.kind()) return false;
  // An IPv4 range may be written as IPv6, with 96 more bits.
  const spareBits = 8 * (ipaddr.parse(base).toByteArray().length - other.toByteArray().length);
  return one.match(other, bits ? Math.max(Number(bits) - spareBits, 0) : 8 * other.toByteArray().length);
}
