import type { AddressInfo, Server } from 'node:net';
import os from 'node:os';

/** Adapters of VPNs, containers and virtual machines, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|tap|wg|zt|ppp)|vpn|virtual|vmware|tailscale|zerotier/i;

/** Private ranges, in order of how common they are on home and school networks. */
const RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

export function isVirtual(adapter: string): boolean {
  return VIRTUAL.test(adapter);
}

/** This machine's IPv4 addresses, with the one that phones are likeliest to reach first. */
export function lanAddresses(adapters = os.networkInterfaces()): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, penalty: penaltyOf(name, address) })),
    )
    .sort((one, other) => one.penalty - other.penalty)
    .map(({ address }) => address);
}

function penaltyOf(adapter: string, address: string): number {
  const range = RANGES.findIndex((pattern) => pattern.test(address));
  const selfAssigned = address.startsWith('169.254.');
  return (isVirtual(adapter) ? 10 : 0) + (range >= 0 ? range : selfAssigned ? 20 : RANGES.length);
}

/** The base URLs at which a server is listening: one for this machine, and those for other devices in order of preference. */
export function linksOf({ address, port }: AddressInfo): { local: string; lan: string[] } {
  const link = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return { local: link(address), lan: [link(address)] };
  return { local: link('localhost'), lan: lanAddresses().map(link) };
}

/** Returns a getter for whether any other device has connected. If none has, a firewall may be blocking the port. */
export function watchForOtherDevices(server: Server): () => boolean {
  let seen = false;
  server.on('connection', ({ remoteAddress, localAddress }) => {
    seen ||= remoteAddress !== localAddress;
  });
  return () => seen;
}
