import type { AddressInfo } from 'node:net';
import { type FastifyBaseLogger, fastify } from 'fastify';
import { pino } from 'pino';
import type { Registration } from '../shared/game.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { Failure } from './failure.ts';
import { GAMES } from './games.ts';
import { serveApi } from './net/api.ts';
import { Doorman } from './net/doorman.ts';
import { linksOf } from './net/lan.ts';
import { serveMetrics } from './net/metrics.ts';
import { checkOrigin } from './net/origin.ts';
import { readSite, type Site, servePages } from './net/pages.ts';
import { serveSockets } from './net/sockets.ts';
import { watchForVisitors } from './net/visitors.ts';
import { packageFile } from './package-files.ts';
import { type Clock, every, SystemClock } from './rooms/clock.ts';
import { Directory } from './rooms/directory.ts';
import { Games } from './rooms/games.ts';
import { MemoryStore } from './store/memory-store.ts';
import type { Store } from './store/store.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  /** Where players reach the server, when that is not one of its own addresses. Its path ends in `/`. */
  readonly publicUrl?: URL;
  readonly maxRooms?: number;
  readonly maxPerAddress?: number;
  readonly games?: readonly Registration[];
  readonly site?: Site;
  readonly store?: Store;
  readonly clock?: Clock;
  readonly log?: FastifyBaseLogger;
}

export interface Server {
  readonly port: number;
  /** The base URL for a browser on this machine. */
  readonly localLink: string;
  /** The base URLs for other devices, best first. */
  readonly links: readonly string[];
  /** Whether any other device has connected. */
  hasHadVisitors(): boolean;
  /** Makes a listed room whose first person is its host, and gives its code. */
  throwParty(): Promise<string>;
  close(): Promise<void>;
}

/** Puts the parts together and listens. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { port, host, publicUrl, maxRooms = LIMITS.rooms, maxPerAddress = LIMITS.perAddress } = options;
  const { store = new MemoryStore(), clock = new SystemClock(), log = pino({ enabled: false }) } = options;
  const site = options.site ?? readSite(packageFile('dist', 'web'));
  const games = new Games(options.games ?? GAMES);
  const directory = new Directory({ clock, store, games, log, build: site.build }, { maxRooms, maxPerAddress });
  const doorman = new Doorman(directory, clock);

  const basePath = publicUrl?.pathname ?? '/';
  const app = fastify({
    // Fastify's own notices, such as a line for every request, are left out.
    loggerInstance: log.child({}, { level: 'warn' }) as FastifyBaseLogger,
    bodyLimit: LIMITS.frameBytes,
    forceCloseConnections: true,
    // A proxy may pass the base path on or strip it.
    rewriteUrl: ({ url = '/' }) => (url.startsWith(basePath) ? url.slice(basePath.length - 1) : url),
  });
  const address = (): AddressInfo => app.server.address() as AddressInfo;
  // Asked anew each time, because a laptop's addresses change with its Wi-Fi.
  const links = (): string[] => (publicUrl ? [publicUrl.href] : linksOf(address()).lan);

  await serveSockets(app, { doorman, clock, maxPerAddress });
  checkOrigin(app, publicUrl);
  await servePages(app, site, doorman);
  serveApi(app, directory, games, () => (links().length > 0 ? links() : [linksOf(address()).local]));
  serveMetrics(app, directory);

  const hasHadVisitors = watchForVisitors(app);
  const throwParty = async (): Promise<string> => {
    const made = await directory.create('', true);
    if (made instanceof Refusal) throw new Failure(made.message);
    return made.code;
  };

  const stopForgetting = every(clock, 60_000, () => doorman.forget());
  const close = async (): Promise<void> => {
    stopForgetting();
    await directory.close();
    await app.close();
  };
  try {
    await directory.open();
    await app.listen({ port, host });
  } catch (error) {
    await close();
    throw error;
  }
  return {
    port: address().port,
    localLink: linksOf(address()).local,
    links: links(),
    hasHadVisitors,
    throwParty,
    close,
  };
}
