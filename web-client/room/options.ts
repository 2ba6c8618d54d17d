/** Reading a game's options from their JSON Schema, and changing them. */
import type { JsonObject } from '../../shared/json.ts';
import { messages } from '../i18n/messages.ts';
import { confirm } from '../kit/confirm.tsx';
import type { LoadedGame } from '../load-game.ts';
import type { PageSession } from './page-session.ts';

export type Choice = string | number;

interface FieldSchema {
  readonly type?: string;
  readonly default?: unknown;
  readonly enum?: readonly Choice[];
  /** The built-in values of a field that also takes the text of a file. */
  readonly examples?: readonly Choice[];
  /** The file extensions that such a field accepts. */
  readonly file?: string;
  readonly minimum?: number;
  readonly maximum?: number;
}

export function schemaOf({ form }: LoadedGame, name: string): FieldSchema {
  return (form.properties as Record<string, FieldSchema>)[name] ?? {};
}

/** Changes some options. The room forgets the host's own file once a built-in value replaces it, so that is asked first. */
export async function configure(session: PageSession, game: LoadedGame, options: JsonObject): Promise<void> {
  const current = session.room.peek()?.options ?? {};
  const dropsFile = Object.entries(options).some(([name, value]) => {
    const { file, default: initial, examples = [] } = schemaOf(game, name);
    // The server does not send a file's text back, so an option that has a default and no value holds a file.
    const holdsFile = file && initial !== undefined && current[name] === undefined;
    return holdsFile && (value === null || examples.includes(value as Choice));
  });
  if (!dropsFile || (await confirm(messages.confirm.replaceFile))) session.send({ type: 'configure', options });
}
