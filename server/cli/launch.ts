/** Starts a server for a command, stops it on a signal, and prints its links. */
import type { Logger } from 'pino';
import type { Registration } from '../../shared/game.ts';
import { Failure } from '../failure.ts';
import { loadGames, withBuiltIn } from '../games/load-games.ts';
import type { Server } from '../server.ts';
import { STOP_SIGNALS } from '../stop-signals.ts';
import { banner } from './banner.ts';
import { adviseOnConnecting } from './firewall.ts';
import { type ServeFlags, settingsOf } from './serve-flags.ts';
import { tuneCollector } from './tune-collector.ts';

/** Leaves a margin within the documented 2 s to exit. */
const STOP_MS = 1900;

const OPEN_SHELF = 'Anyone can make a room here, and read the shelf as its host. --password prevents that.\n';

export interface LaunchedServer {
  readonly server: Server;
  readonly log: Logger;
  readonly games: readonly Registration[];
}

export async function launch(flags: ServeFlags): Promise<LaunchedServer> {
  // Imported lazily, so that commands without a server do not pay for loading Fastify and pino.
  const [{ startServer }, { openLog }] = await Promise.all([import('../server.ts'), import('./log.ts')]);
  const games = withBuiltIn(await loadGames(flags.game ?? []));
  tuneCollector();
  const log = openLog();
  const server = await startServer({ ...settingsOf(flags), games, log }).catch((error) => {
    throw explainListenError(error, flags);
  });
  stopOnSignal(server);
  return { server, log, games };
}

function stopOnSignal(server: Server): void {
  const fail = ({ message }: Error): void => {
    console.error(`error: ${message}`);
    process.exit(1);
  };
  const stop = (): void => {
    setTimeout(fail, STOP_MS, new Failure('the database did not answer, so the last moments may be lost.')).unref();
    server.close().then(() => process.exit(), fail);
  };
  // `on` rather than `once`: npm forwards Ctrl-C, so it can arrive twice, and the second must not interrupt saving.
  // Listeners from `endProgramsOnExit` would exit too early, so they are removed. Its `exit` listener remains.
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, stop);
}

/** Prints the guests' link to `path` and, on a desktop, opens `teacherPath` or else `ownPath` in the browser. */
export async function announce(
  { server, log }: LaunchedServer,
  flags: ServeFlags,
  path = '',
  ownPath = path,
  teacherPath?: string,
): Promise<void> {
  const [localLink, links] = [server.localLink + ownPath, server.links.map((link) => link + path)];
  const inviteLink = flags.inviteUrl && flags.inviteUrl + path;
  log.info({ port: server.port, links, inviteLink }, `Listening at ${links[0] ?? localLink}`);
  // When standard output is not a terminal, it is reserved for the JSON log.
  const screen = process.stdout.isTTY ? process.stdout : process.stderr;
  const tvLink = ownPath.endsWith('/tv') && server.links[0] ? `${server.links[0]}tv` : undefined;
  const teacherLink = teacherPath && (flags.publicUrl ?? server.localLink) + teacherPath;
  screen.write(banner({ localLink, links, inviteLink, tvLink, teacherLink }, screen.isTTY === true));
  if (flags.shelf && !flags.password) screen.write(OPEN_SHELF);
  adviseOnConnecting(server, flags, (advice) => screen.write(`${advice}\n`));
  if (flags.open && isDesktopTerminal()) await openBrowser(teacherLink ?? localLink);
}

export function explainListenError(
  error: NodeJS.ErrnoException,
  { port, host }: Pick<ServeFlags, 'port' | 'host'>,
): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new Failure(`port ${port} is taken. Stop the program that has it, or try --port ${(port % 65_535) + 1}.`);
    case 'EACCES':
      return new Failure(`this user may not listen on port ${port}. Try another, such as --port 8080.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new Failure(
        `${JSON.stringify(host)} is not an address of this machine. Leave --host out to use them all.`,
      );
    default:
      return error;
  }
}

export function isDesktopTerminal(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  const hasDesktop = process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
  return process.stdout.isTTY === true && hasDesktop && !SSH_CONNECTION;
}

export async function openBrowser(localLink: string): Promise<void> {
  const { default: open } = await import('open');
  const advise = (): void => console.error(`No browser would open. Open ${localLink} yourself.`);
  // `open` resolves before the launcher has started. Some launchers run for as long as the browser, so none is awaited.
  await open(localLink).then((launcher) => launcher.on('error', advise).on('exit', (code) => code && advise()), advise);
}
