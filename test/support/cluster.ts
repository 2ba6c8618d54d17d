import { once } from 'node:events';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import { serveCommand } from './cli.ts';
import { startNginx } from './nginx.ts';
import { freePort } from './ports.ts';
import { type Postgres, query } from './postgres.ts';

/** Real processes on one database, behind the shipped nginx.conf. */
export async function startCluster(postgres: Postgres, size: number, flags: string[] = []) {
  const [database, port] = [await postgres.newDatabase(), await freePort()];
  const shared = [
    '--database',
    database,
    '--public-url',
    `https://party.test:${port}/games/`,
    '--trust-proxy',
    '127.0.0.1',
  ];
  const nodes = await Promise.all(Array.from({ length: size }, () => serveCommand([...shared, ...flags])));
  const ca = await startNginx(
    port,
    nodes.map((node) => node.port),
  );
  const localLink = `https://127.0.0.1:${port}/games/`;
  return {
    nodes,
    port,
    localLink,
    database,
    /** The options that make a socket or a request trust nginx. */
    tls: { ca },
    async ask(path: string, method = 'GET') {
      const [response] = await once(request(localLink + path, { method, ca }).end(), 'response');
      return { status: response.statusCode, ...(await json(response).catch(() => ({}))) };
    },
    async ownerOf(code: string) {
      const [owner] = await query(database, `select url from live join nodes on id = owner where code = '${code}'`);
      return nodes.find((node) => node.localLink === owner?.url);
    },
  };
}
