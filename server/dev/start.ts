/** Starts `lantern dev`. It keeps nothing and writes no file, so it needs no closing. */
import { type Logger, pino } from 'pino';
import { Refusal } from '../../shared/refusal.ts';
import { Games } from '../game-catalogue.ts';
import { LOOPBACK } from '../net/http/loopback.ts';
import { readSite } from '../net/http/pages.ts';
import { packageFile } from '../package-files.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import { prepare } from '../rooms/state/choice.ts';
import { startServer } from '../server.ts';
import { Reports } from './reports.ts';
import { FRAME_SCRIPT, serveDev } from './routes.ts';
import { Sources } from './sources.ts';
import { findTarget } from './target.ts';
import { Workbench } from './workbench.ts';

/** Resolves to the link of the page. Rules that cannot be played are reported, and it waits for them to be mended. */
export async function startDev(path: string, port: number, print: (text: string) => void): Promise<string> {
  const sources = new Sources(findTarget(path));
  const reports = new Reports(print);
  await sources.build();
  let bench = playableBench(sources, reports);
  while (!bench) {
    reports.announce('Waiting for an edit.');
    await sources.buildNext();
    bench = playableBench(sources, reports);
  }
  return run(bench, port);
}

async function run(bench: Workbench, port: number): Promise<string> {
  const link = await listen(bench, port);
  // A game's own timer or promise may throw, and must not take the match with it.
  process.on('uncaughtException', (error) => bench.threw(error));
  void follow(bench);
  return link;
}

/** A room can be made only for a game whose default options can be played. */
function playableBench(sources: Sources, reports: Reports): Workbench | undefined {
  for (const fault of sources.broken) reports.print(fault);
  if (!sources.game) return undefined;
  const bench = new Workbench(sources, sources.game, reports);
  const prepared = prepare(sources.game.id, {}, {}, new Games([bench.registration], logOf(bench)));
  if (!(prepared instanceof Refusal)) return bench;
  if (prepared.code !== 'game-failed') reports.announce(`preview refuses the default options: ${prepared.message}`);
  reports.fault = null;
  return undefined;
}

/** What a game throws outside the steps of a match reaches only the server's log. */
function logOf(bench: Workbench): Logger {
  const logMethod = ([first]: unknown[]): void => {
    if (typeof first === 'string') bench.reports.announce(first);
    else bench.threw((first as { err?: unknown }).err);
  };
  return pino({ level: 'error', hooks: { logMethod } });
}

async function listen(bench: Workbench, port: number): Promise<string> {
  const site = readSite(packageFile('dist', 'web'));
  let rooms: RoomRegistry | undefined;
  let isOpen = false;
  const server = await startServer({
    port,
    host: LOOPBACK,
    maxRooms: 1,
    maxLoad: 100,
    games: [bench.registration],
    site: { ...site, html: site.html.replace('<title>', `${FRAME_SCRIPT}<title>`) },
    log: logOf(bench),
    supervisor: bench.room,
    extend(app, registry) {
      rooms = registry;
      return serveDev(app, bench, () => isOpen);
    },
  });
  await server.openParty();
  await bench.open(rooms?.party as LiveRoom);
  isOpen = true;
  return `http://${LOOPBACK}:${server.port}/dev/`;
}

async function follow(bench: Workbench): Promise<never> {
  for (;;) {
    await bench.sources.buildNext();
    await bench.takeEdit();
  }
}
