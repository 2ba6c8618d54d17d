import { pino } from 'pino';
import { GAMES } from '../server/games/built-in.ts';
import { startServer } from '../server/server.ts';
import { type ServerSettings, settingsSchema } from '../server/settings.ts';
import { problemOf } from '../shared/client-messages.ts';
import type { Registration } from '../shared/game.ts';
import { checkGames } from './check-games.ts';

/** The flags of `lantern serve`, in camel case, and games to add. */
export interface ServerOptions extends ServerSettings {
  /** Listed before the built-in games. A new room starts with the first game selected. */
  readonly games?: readonly Registration[];
}

export interface LanternServer {
  readonly port: number;
  /** The home page, for a browser on this machine. */
  readonly localLink: string;
  /** The home page for other devices, the most likely to work first. */
  readonly links: readonly string[];
  /** Closes every socket and saves every room. Rejects if a room could not be saved. */
  close(): Promise<void>;
}

/** Starts Lantern, and resolves once it listens. Warnings and errors thrown by games go to standard error, as JSON lines. */
export async function createServer({ games = [], ...options }: ServerOptions = {}): Promise<LanternServer> {
  const { data: settings, error } = settingsSchema.safeParse(options);
  if (error) throw new TypeError(`createServer: ${problemOf(error).problem}`);
  checkGames(games, GAMES);
  const log = pino({ level: 'warn' }, process.stderr);
  const { port, localLink, links, close } = await startServer({ ...settings, games: [...games, ...GAMES], log });
  return { port, localLink, links, close };
}
