/** The flags of every command that starts a server. */
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import { UsageError } from '../failure.ts';
import { DEFAULT_SETTINGS, SETTING_SCHEMAS, type ServerSettings } from '../settings.ts';
import type { DatabaseLocation } from '../store/location.ts';
import { digitsToNumber, gameOption, parseWith } from './values.ts';

export type ServeFlags = ServerSettings &
  typeof DEFAULT_SETTINGS & { readonly open: boolean; readonly game?: readonly string[] };

const DATA_FOLDER = envPaths('lantern-arcade', { suffix: '' }).data;

/** An `ephemeral` command, such as `lantern replay`, stores nothing unless it is given `--data`. */
export function withServeFlags(command: Command, { ephemeral = false } = {}): Command {
  const portVariable = process.env.PORT && !process.env.LANTERN_PORT ? 'PORT' : 'LANTERN_PORT';
  const dataFolder = ephemeral ? undefined : DATA_FOLDER;
  const options = [
    setting('--port <number>', 'port to listen on, or 0 for any free one; PORT works too', digitsToNumber).env(
      portVariable,
    ),
    // An empty host, as from `LANTERN_HOST=`, is passed on to Node, which then listens on every address.
    flag('--host <address>', 'address to listen on').default(DEFAULT_SETTINGS.host),
    setting('--public-url <url>', 'where players reach it, behind a proxy or in a container'),
    setting(
      '--invite-url <url>',
      'a public address beside the LAN’s, such as a tunnel’s, for friends who are elsewhere',
    ),
    setting('--data <folder>', 'where rooms, replays and high scores are kept').default(dataFolder),
    flag('--database <url>', 'postgres://…, for several nodes; --data is then not used'),
    setting('--node-url <url>', 'where the other nodes reach this one'),
    gameOption('a game of your own, to offer first; give the flag again for more').env('LANTERN_GAME'),
    setting('--shelf <folder>', 'word lists, mazes and maps to offer to every host'),
    setting('--password <text>', 'what it takes to make a room; joining one takes only its code'),
    setting(
      '--trust-proxy <addresses>',
      'proxies whose X-Forwarded-For is trusted, as in 127.0.0.1,10.0.0.0/8',
      (text) => [text],
    ),
    setting('--max-rooms <number>', 'most rooms', digitsToNumber),
    setting('--max-per-address <number>', 'most sockets, and most rooms, from one address', digitsToNumber),
    setting('--max-load <percent>', 'how busy it may be, and still take new rooms', digitsToNumber),
    flag('--no-open', 'do not open the browser'),
  ];
  for (const option of options) command.addOption(option);
  return command.hook('preAction', checkDatabase);
}

/** For a command that uses a server's database, and starts no server. */
export function withDataFlags(command: Command): Command {
  return command
    .addOption(setting('--data <folder>', 'the server’s data folder').default(DATA_FOLDER))
    .addOption(flag('--database <url>', 'postgres://…, in place of the folder'))
    .hook('preAction', checkDatabase);
}

/** A folder that is typed wins over `LANTERN_DATABASE`, so that `--replace` never empties a database that was not meant. */
export function locationOf(command: Command): DatabaseLocation {
  const { data, database } = command.opts<{ data: string; database?: string }>();
  const isTyped = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
  if (isTyped('data') && isTyped('database')) throw new UsageError('give --data or --database, and not both.');
  return database && !isTyped('data') ? { url: database } : { folder: resolve(data) };
}

/** Leaves out the command's other flags. */
export function settingsOf(flags: ServeFlags): ServerSettings {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name in SETTING_SCHEMAS));
}

/** A flag that can also be given as a variable: `--max-rooms` is `LANTERN_MAX_ROOMS`. */
function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`LANTERN_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

/** A flag with the check and the default of the setting of the same name. `convert` gives its text the setting's type. */
function setting(flags: string, description: string, convert: (text: string) => unknown = String): Option {
  const option = flag(flags, description);
  const name = option.attributeName() as keyof ServerSettings;
  const defaults: ServerSettings = DEFAULT_SETTINGS;
  return option.argParser((text) => parseWith<unknown>(SETTING_SCHEMAS[name], convert(text))).default(defaults[name]);
}

/** Checked after parsing, because Commander's message would print the URL, which can hold a password. */
function checkDatabase(command: Command): void {
  const { error } = SETTING_SCHEMAS.database.optional().safeParse(command.opts<ServerSettings>().database);
  if (error) throw new UsageError(`--database is invalid. ${error.issues[0]?.message}`);
}
