/** Loads a game's client module and style sheet, once for each game. */
import type { JsonObject } from '../shared/json.ts';
import { serverInfo } from './api.ts';
import { titleOf } from './i18n/messages.ts';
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
  return game;
}

async function fetchGame(id: string): Promise<LoadedGame> {
  const listed = (await serverInfo()).games.find((game) => game.id === id);
  if (!listed) throw new Error(`The server does not list the game ${id}.`);
  const client: AnyClient = (await import(/* @vite-ignore */ urlOf(listed.client).href)).default;
  if (client.styles) await loadStyles(new URL(client.styles, urlOf(listed.client)).href);
  return { id, title: titleOf(listed.titles), client: withDefaults(client, listed), form: listed.options };
}

function loadStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
  });
}
