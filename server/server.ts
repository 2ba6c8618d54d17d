import type { AddressInfo } from 'node:net';
import { type FastifyBaseLogger, fastify } from 'fastify';
import { pino } from 'pino';
import type { Registration } from '../shared/game.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { type Clock, every, SystemClock } from './clock.ts';
import { Failure } from './failure.ts';
import { GAMES } from './games/built-in.ts';
import { Games } from './games/catalogue.ts';
import { LoadMonitor } from './metrics/load-monitor.ts';
import { Metrics } from './metrics/metrics.ts';
import { serveApi } from './net/http/api.ts';
import { setSecurityHeaders } from './net/http/headers.ts';
import { checkOrigin } from './net/http/origin.ts';
import { readSite, type Site, servePages } from './net/http/pages.ts';
import { serveRecords } from './net/http/records.ts';
import { watchForVisitors } from './net/http/visitors.ts';
import { linksOf } from './net/lan.ts';
import { RoomLocator } from './net/room-locator.ts';
import { serveSockets } from './net/socket/sockets.ts';
import { alone } from './nodes/finder.ts';
import { Node } from './nodes/node.ts';
import { packageFile } from './package-files.ts';
import { RoomRegistry } from './rooms/registry.ts';
import { openDatabase } from './store/database.ts';
import type { Database } from './store/store.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  /** Where players reach the server, when that is not one of its own addresses. Its path ends in `/`. */
  readonly publicUrl?: URL;
  /** The folder of the database. With none, rooms and replays end with the server. */
  readonly data?: string;
  /** The URL of a PostgreSQL database, which several nodes can share, in place of `data`. */
  readonly database?: string;
  /** Where the other nodes reach this one, if not at its best address. */
  readonly nodeUrl?: URL;
  /** What it takes to make a room. */
  readonly password?: string;
  /** The addresses of proxies, or their ranges, whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: readonly string[];
  readonly maxRooms?: number;
  readonly maxPerAddress?: number;
  /** The percentage of its time that it may be busy, and still take new rooms. */
  readonly maxLoad?: number;
  readonly games?: readonly Registration[];
  readonly site?: Site;
  /** Used as it is, in place of `data` and `database`. */
  readonly opened?: Database;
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
  /** Gives the code of a listed room whose first person is its host: tonight's, or else a new one. */
  openParty(): Promise<string>;
  /** Serves the text of a replay file for as long as the server runs, and gives its id. */
  showReplay(text: string): string;
  /** Tells clients, and saves all. It throws if that could not be done. */
  close(): Promise<void>;
}

const PRUNE_MS = 10 * 60_000;

/** Puts the parts together and listens. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { port, host, publicUrl, maxRooms = LIMITS.rooms, maxPerAddress = LIMITS.perAddress } = options;
  const { password, trustProxy = [], clock = new SystemClock(), log = pino({ enabled: false }) } = options;
  const site = options.site ?? readSite(packageFile('dist', 'web'), options.games);
  const games = new Games(options.games ?? GAMES, log);
  const database = options.opened ?? (await openDatabase({ folder: options.data, url: options.database }));
  const { store, leases, archive } = database;
  const metrics = new Metrics();
  const strain = new LoadMonitor();
  const isBusy = (): boolean => 100 * strain.load > (options.maxLoad ?? LIMITS.load);
  const world = { clock, store, games, log, meter: metrics, build: site.build };
  const registry = new RoomRegistry(world, { maxRooms, maxPerAddress, isBusy });
  const finder = options.database ? new Node(leases, registry, world) : alone(registry, leases);
  const locator = new RoomLocator(finder, clock, password);

  const basePath = publicUrl?.pathname ?? '/';
  const app = fastify({
    // Fastify's own notices, such as a line for every request, are left out.
    loggerInstance: log.child({}, { level: 'warn' }) as FastifyBaseLogger,
    bodyLimit: LIMITS.frameBytes,
    trustProxy: trustProxy.length > 0 && [...trustProxy],
    requestTimeout: LIMITS.requestMs,
    forceCloseConnections: true,
    // A proxy may pass the base path on or strip it.
    rewriteUrl: ({ url = '/' }) => (url.startsWith(basePath) ? url.slice(basePath.length - 1) : url),
  });
  const address = (): AddressInfo => app.server.address() as AddressInfo;
  // Asked anew each time, because a laptop's addresses change with its Wi-Fi.
  const links = (): string[] => (publicUrl ? [publicUrl.href] : linksOf(address()).lan);

  await setSecurityHeaders(app);
  await serveSockets(app, { locator, clock, metrics, maxPerAddress });
  metrics.serve(app, registry, strain);
  checkOrigin(app, publicUrl);
  await servePages(app, site, locator);
  const anyLinks = (): string[] => (links().length > 0 ? links() : [linksOf(address()).local]);
  serveApi(app, { registry, finder, locator, games, hasPassword: Boolean(password), links: anyLinks });
  const showReplay = serveRecords(app, { archive, locator, clock });

  const hasHadVisitors = watchForVisitors(app);
  const openParty = async (): Promise<string> => {
    const made = await registry.openParty();
    if (made instanceof Refusal) throw new Failure(made.message);
    return made;
  };

  const prune = (): void =>
    void archive.prune(clock.now()).catch(({ message }) => log.warn(`Nothing was pruned: ${message}`));
  const stopPruning = every(clock, PRUNE_MS, prune);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= (async () => {
      stopPruning();
      strain.stop();
      const handOver = async (): Promise<boolean> => {
        const saved = await registry.close();
        // Without the database, the lease runs out by itself.
        await finder.close().catch(() => {});
        return saved;
      };
      const [saved] = await Promise.all([handOver(), app.close()]);
      await database.close();
      if (!saved) throw new Failure('the last moments of some matches could not be saved.');
    })();
    return closing;
  };
  try {
    registry.open();
    await finder.open();
    await app.listen({ port, host });
    await finder.announce(options.nodeUrl?.href ?? linksOf(address()).lan[0] ?? linksOf(address()).local);
    prune();
  } catch (error) {
    await close();
    throw error;
  }
  return {
    port: address().port,
    localLink: linksOf(address()).local,
    links: links(),
    hasHadVisitors,
    openParty,
    showReplay,
    close,
  };
}
