/** A room as the store holds it. Every later version must read what this one writes. */
import type { Kept } from '../../shared/game.ts';
import type { Json, JsonObject } from '../../shared/json.ts';
import { diff } from '../../shared/patch/diff.ts';
import { applyPatch } from '../../shared/patch/patch.ts';
import type { Games } from '../games/catalogue.ts';
import type { StoredRoom } from '../store/store.ts';
import { restore } from './state/outage.ts';
import { type Context, ROOM_FORMAT, type Room } from './state/room.ts';
import { roomMessage } from './state/room-message.ts';

/** How much of the latest match's replay is stored. */
export interface Reeled {
  readonly parts: number;
  readonly bytes: number;
}

export interface Checkpoint {
  readonly room: Room;
  readonly reeled: Reeled;
}

/** A few hundred bytes, where the whole room is thousands. */
export function driftFrom(base: Checkpoint, latest: Checkpoint): string {
  return JSON.stringify(diff(base as unknown as Json, latest as unknown as Json) ?? {});
}

/** Throws, with the cause, if this server cannot take the room up. */
export function parseCheckpoint(texts: StoredRoom, context: Context): Checkpoint {
  const { now, games } = context;
  const { reeled, room: stored } = parseQuietly(texts);
  if (stored.format > ROOM_FORMAT) throw new Error('A newer version of Lantern wrote it.');
  const current = Object.entries(stored.formats).reduce((old, [id, from]) => upgraded(old, id, from, games), stored);
  const room = restore(current, now);
  // What cannot be shown should fail now, while it is still whole in the store, and not when its players come.
  roomMessage(room, context);
  if (room.match) games.rules(room.choice.game).view(room.match.state, []);
  return { room, reeled };
}

/** The parser's own message would quote the text, which has secrets in it. */
function parseQuietly({ checkpoint, drift }: StoredRoom): Checkpoint {
  try {
    return applyPatch(JSON.parse(checkpoint), JSON.parse(drift ?? '{}')) as unknown as Checkpoint;
  } catch {
    throw new Error('It is damaged.');
  }
}

function upgraded(room: Room, id: string, from: number, games: Games): Room {
  // The memory of a game that this server lacks is kept for one that has it.
  if (id !== room.choice.game && !games.find(id)) return room;
  if (from === games.format(id)) return room;
  const { upgrade } = games.rules(id);
  if (from > games.format(id)) throw new Error(`A newer version of the game "${id}" wrote it.`);
  if (!upgrade) throw new Error(`The game "${id}" cannot upgrade its format ${from}.`);
  const { choice, match, memories } = room;
  const chosen = choice.game === id;
  const playing = chosen ? { options: choice.options, preview: choice.preview, state: match?.state as Json } : {};
  const { options, preview = null, state, memory }: Kept = upgrade({ ...playing, memory: memories[id] }, from);
  return {
    ...room,
    formats: { ...room.formats, [id]: games.format(id) },
    ...(chosen && {
      choice: { ...choice, options: options as JsonObject, preview },
      match: match && { ...match, state },
    }),
    memories: memory === undefined ? memories : { ...memories, [id]: memory },
  };
}
