/** Starting a server from the command line: its flags, its failures, and telling the host. */
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import type { Logger } from 'pino';
import { LIMITS } from '../../shared/limits.ts';
import { Failure } from '../failure.ts';
import { MOST_ROOMS } from '../rooms/codes.ts';
import type { Server, ServerOptions } from '../server.ts';
import { banner } from './banner.ts';
import { ALL_ADAPTERS, advise } from './firewall.ts';
import { addressRanges, baseUrl, someText, wholeNumber } from './values.ts';

const SETTINGS = [
  'port',
  'host',
  'publicUrl',
  'data',
  'database',
  'nodeUrl',
  'password',
  'trustProxy',
  'maxRooms',
  'maxPerAddress',
  'maxLoad',
] as const;
type Settings = Pick<ServerOptions, (typeof SETTINGS)[number]>;
export type ServeFlags = Settings & { open: boolean };

/** Closing a terminal sends SIGHUP. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const STOP_MS = 1900;

/** Each flag can also be given as a variable: `--max-rooms` is `LANTERN_MAX_ROOMS`. */
function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`LANTERN_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

/** A command that is `passing`, such as one that shows a replay, keeps nothing unless it is given a folder. */
export function withServeFlags(command: Command, { passing = false } = {}): Command {
  const data = flag('--data <folder>', 'where rooms, replays and high scores are kept').argParser(someText);
  const portVariable = process.env.PORT && !process.env.LANTERN_PORT ? 'PORT' : 'LANTERN_PORT';
  const port = new Option('--port <number>', 'port to listen on, or 0 for any free one; PORT works too');
  return command
    .addOption(port.env(portVariable).argParser(wholeNumber(0, 65_535)).default(3000))
    .addOption(flag('--host <address>', 'address to listen on').default(ALL_ADAPTERS))
    .addOption(
      flag('--public-url <url>', 'where players reach it, behind a proxy or in a container').argParser(baseUrl),
    )
    .addOption(passing ? data : data.default(envPaths('lantern-arcade', { suffix: '' }).data))
    .addOption(flag('--database <url>', 'postgres://…, for several nodes; --data is then not used'))
    .addOption(flag('--node-url <url>', 'where the other nodes reach this one').argParser(baseUrl))
    .addOption(
      flag('--password <text>', 'what it takes to make a room; joining one takes only its code').argParser(someText),
    )
    .addOption(
      flag(
        '--trust-proxy <addresses>',
        'proxies that may say whom they speak for, as in 127.0.0.1,10.0.0.0/8',
      ).argParser(addressRanges),
    )
    .addOption(flag('--max-rooms <number>', 'most rooms').argParser(wholeNumber(1, MOST_ROOMS)).default(LIMITS.rooms))
    .addOption(
      flag('--max-per-address <number>', 'most sockets, and most rooms, from one address')
        .argParser(wholeNumber(1, 1_000_000))
        .default(LIMITS.perAddress),
    )
    .addOption(
      flag('--max-load <percent>', 'how busy it may be, and still take new rooms')
        .argParser(wholeNumber(1, 100))
        .default(LIMITS.load),
    )
    .addOption(flag('--no-open', 'do not open the browser'))
    .hook('preAction', checkNodeFlags);
}

/** Commander's own check of a value would print it, and this one holds a password. */
function checkNodeFlags(command: Command): void {
  const { database, nodeUrl } = command.opts<Settings>();
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database))
    command.error('error: --database takes a URL such as postgres://user:password@host/lantern.');
  if (nodeUrl?.protocol === 'https:')
    command.error('error: nodes reach each other over plain HTTP, so --node-url starts with http://.');
}

export interface Running {
  readonly server: Server;
  readonly log: Logger;
}

export async function launch(flags: ServeFlags): Promise<Running> {
  // Loaded here, so that the commands with no server start without them.
  const [{ startServer }, { openLog }] = await Promise.all([import('../server.ts'), import('./log.ts')]);
  const log = openLog();
  const settings = Object.fromEntries(SETTINGS.map((name) => [name, flags[name]])) as Settings;
  const server = await startServer({ ...settings, log }).catch((error) => {
    throw explain(error, flags);
  });
  stopOnSignal(server);
  return { server, log };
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
  // One Ctrl-C can arrive twice, by way of npm, and the second must not cut the saving short. Nor may an earlier
  // listener, such as the one for bots' programs, which are ended on exit in any case.
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, stop);
}

/** Tells the host the link to `path` for guests, and on a desktop opens `ownPath`. */
export async function announce({ server, log }: Running, flags: ServeFlags, path = '', ownPath = path): Promise<void> {
  const [localLink, links] = [server.localLink + ownPath, server.links.map((link) => link + path)];
  log.info({ port: server.port, links }, `Listening at ${links[0] ?? localLink}`);
  // Off a terminal, standard output carries nothing but the log.
  const screen = process.stdout.isTTY ? process.stdout : process.stderr;
  screen.write(banner({ localLink, links }, screen.isTTY === true));
  advise(server, flags, (advice) => screen.write(`${advice}\n`));
  if (flags.open && isDesktopTerminal()) await openBrowser(localLink);
}

function explain(error: NodeJS.ErrnoException, { port, host }: ServeFlags): Error {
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

function isDesktopTerminal(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  const hasDesktop = process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
  return process.stdout.isTTY === true && hasDesktop && !SSH_CONNECTION;
}

async function openBrowser(localLink: string): Promise<void> {
  const { default: open } = await import('open');
  await open(localLink).catch(() => console.error(`No browser would open. Open ${localLink} yourself.`));
}
