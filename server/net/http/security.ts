import { isIPv4 } from 'node:net';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { refuse } from '../../../shared/refusals.ts';
import type { Exposure } from './exposure.ts';
import { sendRefusal } from './refusal.ts';
import { hostnameOf, type Visitor } from './visitors.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

interface PolicyDeps {
  /** The public URL and the invite URL, if it has them. A proxy may replace their hosts in the `Host` header. */
  readonly baseUrls: readonly URL[];
  readonly exposure: Pick<Exposure, 'isFromAfar'>;
  readonly ownLinks: string | undefined;
}

/** Restricts the page to this origin's files and connections, and forbids framing it. */
export async function setSecurityHeaders(
  app: FastifyInstance,
  { baseUrls, exposure, ownLinks }: PolicyDeps,
): Promise<void> {
  const sockets = (visitor: Visitor): string => {
    const hosts = [...baseUrls.map(({ host }) => host), visitor.headers.host ?? ''].filter(isPlainHost);
    return socketSources(exposure.isFromAfar(visitor) ? hosts.map(withoutAddress) : hosts);
  };
  await app.register(helmet, {
    contentSecurityPolicy: {
      // The defaults would upgrade every request to HTTPS, which a LAN does not have.
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: SELF,
        fontSrc: SELF,
        connectSrc: [...SELF, sockets, ...(ownLinks ? [ownLinks] : [])],
        baseUri: SELF,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
    // These also need HTTPS, so they are left to the proxy that terminates TLS.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: { action: 'deny' },
  });
}

/** Before 15.4, Safari does not count a socket to the page's own host as `'self'`. */
function socketSources(hosts: readonly string[]): string {
  return [...new Set(hosts)].map((host) => `ws://${host} wss://${host}`).join(' ');
}

function isPlainHost(host: string): boolean {
  return /^[a-z\d.-]+(:\d+)?$/i.test(host);
}

/** A tunnel may write the server's LAN address into `Host`, and the policy would repeat it to the internet. */
function withoutAddress(host: string): string {
  const name = hostnameOf(host);
  return isIPv4(name) && !name.startsWith('127.') ? host.replace(name, '*') : host;
}

/** Keeps pages of other sites from making rooms or opening sockets. Clients other than browsers send no Origin, and are allowed. */
export function checkOrigin(app: FastifyInstance, baseUrls: readonly URL[]): void {
  app.addHook('onRequest', async ({ method, headers: { origin, host, upgrade } }, reply) => {
    if (origin === undefined || (method === 'GET' && upgrade === undefined)) return;
    if ([...baseUrls.map((url) => url.origin), `http://${host}`, `https://${host}`].includes(origin)) return;
    return sendRefusal(reply, refuse('wrong-origin'));
  });
}
