import { pino } from 'pino';
import { GAMES } from '../server/games/built-in.ts';
import { checkGames } from '../server/games/check-games.ts';
import { openNight } from '../server/open-night.ts';
import { startServer } from '../server/server.ts';
import { type ServerSettings, settingsSchema } from '../server/settings.ts';
import { problemOf } from '../shared/client-messages.ts';
import type { Registration } from '../shared/game.ts';

/** The flags of `lantern serve`, in camel case, and games to add. */
export interface ServerOptions extends ServerSettings {
  /** Listed before the built-in games. A new room starts with the first game selected. */
  readonly games?: readonly Registration[];
}

/** The flags of `lantern party`. */
export interface PartyOptions {
  /** Starts a new night, even if tonight's could go on. */
  readonly new?: boolean;
  /** Makes whoever opens `hostLink` the host, turns chat off and gives out friendly names. */
  readonly class?: boolean;
}

export interface PartyRoom {
  readonly code: string;
  /** For guests. */
  readonly link: string;
  /** The big screen, for a browser on this machine. */
  readonly screenLink: string;
  /** Only a class has one. In a party, the first person to join is the host. */
  readonly hostLink?: string;
}

export interface LanternServer {
  readonly port: number;
  /** The home page, for a browser on this machine. */
  readonly localLink: string;
  /** The home page for other devices, the most likely to work first. */
  readonly links: readonly string[];
  /** Opens the one room of `lantern party`: tonight's, if the store has it, or else a new one. */
  openParty(options?: PartyOptions): Promise<PartyRoom>;
  /** Closes every socket and saves every room. Rejects if a room could not be saved. */
  close(): Promise<void>;
}

/** Starts Lantern, and resolves once it listens. Warnings and errors thrown by games go to standard error, as JSON lines. */
export async function createServer({ games = [], ...options }: ServerOptions = {}): Promise<LanternServer> {
  const { data: settings, error } = settingsSchema.safeParse(options);
  if (error) throw new TypeError(`createServer: ${problemOf(error).problem}`);
  if (!Array.isArray(games) || games.some((game) => !game?.rules)) {
    throw new TypeError('createServer: games is a list of what register(id, titles, rules, screen) returns.');
  }
  checkGames(games, GAMES);
  const log = pino({ level: 'warn' }, process.stderr);
  const server = await startServer({ ...settings, games: [...games, ...GAMES], log });
  const { port, localLink, links, close } = server;
  let earlier: Promise<unknown> = Promise.resolve();
  const openParty = async (asked: PartyOptions = {}): Promise<PartyRoom> => {
    // Two calls at once would each find no party, and open one.
    const opening = earlier.then(() => openNight(server, asked));
    earlier = opening.catch(() => {});
    const { code, path, screenPath, hostPath } = await opening;
    const hostLink = hostPath && (settings.publicUrl ?? localLink) + hostPath;
    return { code, link: (links[0] ?? localLink) + path, screenLink: localLink + screenPath, hostLink };
  };
  return { port, localLink, links, openParty, close };
}
