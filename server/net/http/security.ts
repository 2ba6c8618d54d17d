import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { refuse } from '../../../shared/refusals.ts';
import { sendRefusal } from './refusal.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Restricts the page to this origin's files and connections, and forbids framing it. */
export async function setSecurityHeaders(app: FastifyInstance, publicUrl: URL | undefined): Promise<void> {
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
        connectSrc: [...SELF, ({ headers }) => socketSources(publicUrl?.host, headers.host)],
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

/** Before 15.4, Safari does not count a socket to the page's own host as `'self'`. Only a plain host and port is repeated. */
function socketSources(...hosts: (string | undefined)[]): string {
  const plain = [...new Set(hosts)].filter((host) => host && /^[a-z\d.-]+(:\d+)?$/i.test(host));
  return plain.map((host) => `ws://${host} wss://${host}`).join(' ');
}

/** Keeps pages of other sites from making rooms or opening sockets. Clients other than browsers send no Origin, and are allowed. */
export function checkOrigin(app: FastifyInstance, publicUrl: URL | undefined): void {
  app.addHook('onRequest', async ({ method, headers: { origin, host, upgrade } }, reply) => {
    if (origin === undefined || (method === 'GET' && upgrade === undefined)) return;
    if (origin === publicUrl?.origin || origin === `http://${host}` || origin === `https://${host}`) return;
    return sendRefusal(reply, refuse('wrong-origin'));
  });
}
