import type { FastifyInstance } from 'fastify';
import ipaddr from 'ipaddr.js';

/**
 * The address that limits are counted for. A subscriber has a whole /64 of public IPv6 addresses to choose from, so
 * that counts as one, as a network behind NAT does in IPv4. The result is an address too, which a relay can pass on.
 */
export function countedAddress(address: string): string {
  if (!address.includes(':') || !ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.IPv6.parse(address);
  if (parsed.isIPv4MappedAddress()) return parsed.toIPv4Address().toString();
  const isPublic = parsed.match(ipaddr.IPv6.parseCIDR('2000::/3'));
  return isPublic ? ipaddr.IPv6.networkAddressFromCIDR(`${parsed}/64`).toString() : address;
}

/** Makes `request.ip` the counted address, for every hook and route that is added later. */
export function countByNetwork(app: FastifyInstance): void {
  app.addHook('onRequest', (request, _reply, done) => {
    // A socket that has closed already has no address.
    if (request.ip) Object.defineProperty(request, 'ip', { value: countedAddress(request.ip) });
    done();
  });
}
