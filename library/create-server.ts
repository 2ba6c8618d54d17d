import { pino } from 'pino';
import { GAMES } from '../server/games/built-in.ts';
import { startServer } from '../server/server.ts';
import type { Registration } from '../shared/game.ts';
import { checkGames } from './check-games.ts';
import { readSettings } from './settings.ts';

/** `games`, and the flags of `lantern serve`. */
export interface ServerOptions {
  /** Offered ahead of Lantern's own. A new room opens on the first. */
  readonly games?: readonly Registration[];
  /** 3000 if left out. 0 is any free one. */
  readonly port?: number;
  /** Every address of the machine, if left out. */
  readonly host?: string;
  /** Where players reach the server, behind a proxy or in a container. It may have a path. */
  readonly publicUrl?: string;
  /** The folder for rooms, replays and high scores. With neither this nor `database`, they end with the server. */
  readonly data?: string;
  /** `postgres://…`, which several nodes can share. */
  readonly database?: string;
  /** Where the other nodes reach this one. */
  readonly nodeUrl?: string;
  /** What it takes to make a room. */
  readonly password?: string;
  /** The addresses or ranges of proxies whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: readonly string[];
  readonly maxRooms?: number;
  readonly maxPerAddress?: number;
  /** The percentage of its time that it may be busy, and still take new rooms. */
  readonly maxLoad?: number;
}

export interface LanternServer {
  readonly port: number;
  /** The home page, for a browser on this machine. */
  readonly localLink: string;
  /** The home page for other devices, best first. */
  readonly links: readonly string[];
  /** Tells the clients, and saves every room. It rejects if they could not be saved. */
  close(): Promise<void>;
}

/** Starts Lantern, and resolves once it listens. Warnings and games' faults go to standard error, as JSON lines. */
export async function createServer({ games = [], ...options }: ServerOptions = {}): Promise<LanternServer> {
  const settings = readSettings(options);
  checkGames(games, GAMES);
  const log = pino({ level: 'warn' }, process.stderr);
  const { port, localLink, links, close } = await startServer({ ...settings, games: [...games, ...GAMES], log });
  return { port, localLink, links, close };
}
