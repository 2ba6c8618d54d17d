import type { AddressInfo } from 'node:net';
import { type FastifyBaseLogger, type FastifyInstance, fastify } from 'fastify';
import { pino } from 'pino';
import type { Registration } from '../shared/game.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { type Clock, every, SystemClock } from './clock.ts';
import { Failure } from './failure.ts';
import { Games } from './game-catalogue.ts';
import { GAMES, readAllWords } from './games/built-in.ts';
import { Demos } from './games/demos.ts';
import { findShelfFolder, openShelfFolder } from './games/shelf-folder.ts';
import { LoadMonitor } from './metrics/load-monitor.ts';
import { Metrics } from './metrics/metrics.ts';
import { serveApi } from './net/http/api.ts';
import { countByNetwork } from './net/http/client-address.ts';
import { exposureOf } from './net/http/exposure.ts';
import { serveOwnLinks } from './net/http/own-links.ts';
import { escapeIfMalformed, readSite, type Site, servePages, withoutBasePath } from './net/http/pages.ts';
import { serveProfiles } from './net/http/profiles.ts';
import { serveRecords } from './net/http/records.ts';
import { limitRequests } from './net/http/request-limit.ts';
import { checkOrigin, setSecurityHeaders } from './net/http/security.ts';
import { serveShelfFolder } from './net/http/shelf-folder.ts';
import { linksOf, watchForOtherDevices } from './net/lan.ts';
import { RoomLocator } from './net/room-locator.ts';
import { serveSockets } from './net/socket/sockets.ts';
import { singleNodeFinder } from './nodes/finder.ts';
import { Node } from './nodes/node.ts';
import type { PartyOpener } from './open-night.ts';
import { packageFile } from './package-files.ts';
import type { RoomDeps, Supervisor } from './rooms/deps.ts';
import { RoomRegistry } from './rooms/registry.ts';
import { DEFAULT_SETTINGS, type ServerSettings } from './settings.ts';
import { openDatabase } from './store/database.ts';
import type { Database } from './store/store.ts';

/** Settings, which the caller has checked, and the dependencies that tests and benchmarks replace. */
export interface StartOptions extends ServerSettings {
  readonly games?: readonly Registration[];
  readonly site?: Site;
  /** An open database, used instead of `data` and `database`. */
  readonly opened?: Database;
  readonly clock?: Clock;
  readonly log?: FastifyBaseLogger;
  /** For `lantern dev`, as is `extend`, which adds routes and hooks. */
  readonly supervisor?: Supervisor;
  extend?(app: FastifyInstance, registry: RoomRegistry): Promise<void>;
}

export interface Server extends PartyOpener {
  readonly port: number;
  /** The base URL for a browser on this machine. */
  readonly localLink: string;
  /** The base URLs for other devices, the most likely to work first. */
  readonly links: readonly string[];
  hasSeenOtherDevice(): boolean;
  /** Serves a replay file's text from memory until the server stops, and returns its id. */
  showReplay(text: string): string;
  /** Closes every socket and saves every room. Rejects if a room could not be saved. */
  close(): Promise<void>;
}

const PRUNE_MS = 10 * 60_000;

/** Builds the server from its parts, and resolves once it is listening. */
export async function startServer(options: StartOptions): Promise<Server> {
  const { port = DEFAULT_SETTINGS.port, host = DEFAULT_SETTINGS.host, maxLoad = DEFAULT_SETTINGS.maxLoad } = options;
  const { maxRooms = DEFAULT_SETTINGS.maxRooms, maxPerAddress = DEFAULT_SETTINGS.maxPerAddress } = options;
  const [publicUrl, inviteUrl] = [options.publicUrl, options.inviteUrl].map((url) => (url ? new URL(url) : undefined));
  const baseUrls = [publicUrl, inviteUrl].flatMap((url) => url ?? []);
  const { password, trustProxy = [], clock = new SystemClock(), log = pino({ enabled: false }) } = options;
  const site = options.site ?? readSite(packageFile('dist', 'web'), options.games);
  readAllWords();
  const games = new Games(options.games ?? GAMES, log);
  const shelfRoot = options.shelf && findShelfFolder(options.shelf);
  const database = options.opened ?? (await openDatabase({ folder: options.data, url: options.database }));
  const { store, leases, archive, profiles } = database;
  const metrics = new Metrics();
  const loadMonitor = new LoadMonitor();
  const isBusy = (): boolean => 100 * loadMonitor.load > maxLoad;
  // A room opens even if its host's profile cannot be read.
  const solvedBy: RoomDeps['solvedBy'] = (device) => profiles.solvedBy(device).catch(() => undefined);
  const deps = {
    clock,
    store,
    games,
    log,
    meter: metrics,
    build: site.build,
    solvedBy,
    supervisor: options.supervisor,
  };
  const exposure = exposureOf(options);
  const registry = new RoomRegistry(deps, { maxRooms, maxPerAddress, isBusy, startsUnlisted: exposure.startsUnlisted });
  const finder = options.database ? new Node(leases, registry, deps) : singleNodeFinder(registry, leases);
  const locator = new RoomLocator(finder, clock, password);

  const app = fastify({
    // At level info, Fastify would log every request.
    loggerInstance: log.child({}, { level: 'warn' }) as FastifyBaseLogger,
    bodyLimit: LIMITS.bodyBytes,
    trustProxy: trustProxy.length > 0 && [...trustProxy],
    requestTimeout: LIMITS.requestMs,
    forceCloseConnections: true,
    rewriteUrl: ({ url = '/' }) => escapeIfMalformed(withoutBasePath(url, baseUrls)),
  });
  const address = (): AddressInfo => app.server.address() as AddressInfo;
  // Not cached, because a laptop's addresses change when it joins another network.
  const links = (): string[] => (publicUrl ? [publicUrl.href] : linksOf(address()).lan);
  const anyLinks = (): string[] => (links().length > 0 ? links() : [linksOf(address()).local]);
  const ownLinks = inviteUrl && (await serveOwnLinks(() => (app.server.listening ? anyLinks() : [])));

  countByNetwork(app);
  await setSecurityHeaders(app, { baseUrls, exposure, ownLinks: ownLinks?.url });
  limitRequests(app, clock, maxPerAddress);
  await serveSockets(app, { locator, clock, metrics, maxPerAddress });
  metrics.serve(app, registry, loadMonitor);
  checkOrigin(app, baseUrls);
  await servePages(app, site, { locator, registry, exposure });
  const demos = new Demos(games);
  const findDemo = demos.find.bind(demos);
  serveApi(app, {
    registry,
    finder,
    locator,
    games,
    hasPassword: Boolean(password),
    findDemo,
    solvedBy,
    addressesFor(visitor) {
      const told = inviteUrl && exposure.isFromAfar(visitor) ? [inviteUrl.href] : anyLinks();
      return { link: told[0] ?? '', links: told, invite: inviteUrl?.href, ownLinks: ownLinks?.url };
    },
  });
  serveProfiles(app, { database, locator, clock });
  const showReplay = serveRecords(app, { archive, finder, locator, clock, exposure });
  const shelfFolder = shelfRoot ? openShelfFolder(shelfRoot, (message) => log.warn(message)) : undefined;
  serveShelfFolder(app, { folder: shelfFolder, locator, clock });
  await options.extend?.(app, registry);

  const hasSeenOtherDevice = watchForOtherDevices(app.server);

  const prune = (): void =>
    void archive
      .prune(clock.date())
      .then(() => profiles.prune(clock.date()))
      .catch(({ message }) => log.warn(`Nothing was pruned: ${message}`));
  const stopPruning = every(clock, PRUNE_MS, prune);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= (async () => {
      stopPruning();
      loadMonitor.stop();
      ownLinks?.close();
      const handOver = async (): Promise<boolean> => {
        const saved = await registry.close();
        // If the database cannot be reached, the lease simply expires.
        await finder.close().catch(() => {});
        return saved;
      };
      const [saved] = await Promise.all([handOver(), app.close(), shelfFolder?.close()]);
      await database.close();
      if (!saved) throw new Failure('the last moments of some matches could not be saved.');
    })();
    return closing;
  };
  try {
    registry.open();
    await finder.open();
    await app.listen({ port, host });
    await finder.publishUrl(options.nodeUrl ?? linksOf(address()).lan[0] ?? linksOf(address()).local);
    prune();
  } catch (error) {
    await close();
    throw error;
  }
  return {
    port: address().port,
    localLink: linksOf(address()).local,
    links: links(),
    hasSeenOtherDevice,
    openParty: (afresh) => registry.openParty(afresh).then(unlessRefused),
    openClass: (afresh) => registry.openClass(afresh).then(unlessRefused),
    showReplay,
    close,
  };
}

function unlessRefused<Made>(made: Made | Refusal): Made {
  if (made instanceof Refusal) throw new Failure(made.message);
  return made;
}
