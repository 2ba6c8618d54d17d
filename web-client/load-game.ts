/** Loads a game's client module and style sheet, once for each game. */
import type { JsonObject } from '../shared/json.ts';
import { serverInfo } from './api.ts';
import { messages, titleOf } from './i18n/messages.ts';
import { download, MissingFile } from './kit/download.ts';
import { type AnyClient, type CompleteClient, withDefaults } from './room/client-defaults.ts';
import { urlOf } from './route.ts';

export interface LoadedGame {
  readonly id: string;
  readonly title: string;
  readonly client: CompleteClient;
  /** The JSON Schema of its options. */
  readonly form: JsonObject;
}

const games = new Map<string, Promise<LoadedGame>>();

export function loadGame(id: string): Promise<LoadedGame> {
  const game = games.get(id) ?? fetchGame(id);
  games.set(id, game);
  game.catch((error) => {
    games.delete(id);
    console.error(error);
  });
  return game;
}

/** Says why `loadGame` failed. A lost connection is not among the reasons, since it waits for that to return. */
export function loadProblem(error: unknown): string {
  const missing = error instanceof MissingFile || (error as Error | undefined)?.cause instanceof MissingFile;
  return missing ? messages.states.missingFile : messages.states.brokenScript;
}

async function fetchGame(id: string): Promise<LoadedGame> {
  const listed = (await serverInfo()).games.find((game) => game.id === id);
  if (!listed) throw new MissingFile(`The server does not list the game ${id}.`);
  const url = urlOf(listed.client).href;
  // Each attempt has its own URL, because a browser may remember that an import failed.
  const module = await download((attempt) => import(/* @vite-ignore */ attempt ? `${url}?attempt=${attempt}` : url));
  const client: AnyClient = await module.default;
  const { styles } = client;
  if (styles) await download(() => loadStyles(new URL(styles, url).href));
  return { id, title: titleOf(listed.titles), client: withDefaults(client, listed), form: listed.options };
}

function loadStyles(href: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`Unable to load CSS from ${href}`));
    document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
  });
}
