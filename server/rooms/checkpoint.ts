/** A room and its matches as stored documents. Every later version must read what this one writes. */
import type { Kept } from '../../shared/game.ts';
import type { Json, JsonObject } from '../../shared/json.ts';
import type { Games } from '../game-catalogue.ts';
import type { StoredMatch } from '../matches/live-match.ts';
import type { Match } from '../matches/state/match.ts';
import { decodeDocument } from '../store/documents.ts';
import type { StoredDocument, StoredRoom } from '../store/store.ts';
import { fromFormat1 } from './format-1.ts';
import { matchFromFormat2, type Room2, roomFromFormat2, type StoredMatch2 } from './format-2.ts';
import { type Room3, roomFromFormat3 } from './format-3.ts';
import { restore } from './state/restart.ts';
import { type Choice, type Context, ROOM_FORMAT, type Room } from './state/room.ts';

/** Added to the tick of a restored room and match. It is more than can be sent and not stored, so no client sees `tick` go down. */
export const LOST_TICKS = 1000;

export interface Checkpoint {
  readonly room: Room;
  /** By number. */
  readonly matches: ReadonlyMap<number, StoredMatch>;
}

export interface Document {
  readonly name: string;
  readonly value: Json;
  /** The immutable object that `value` is made from. */
  readonly source: object;
  /** Whether deltas must be made against a copy of the snapshot. */
  readonly copy?: boolean;
}

/** The choices and the memories can be large and seldom change, so each is a document of its own. */
export function documentsOf({ room, matches }: Checkpoint): Document[] {
  const { choice, earlierChoices, memories, ...rest } = room;
  const document = (name: string, value: object, source = value): Document => ({ name, value: value as Json, source });
  return [
    document('room', rest, room),
    document('choice', choice),
    document('earlier choices', earlierChoices),
    document('memories', memories),
    // With a copy, a turn-based game that wrongly changes its state in place still loses no move.
    ...[...matches].map(([number, stored]) => ({
      ...document(`match ${number}`, stored, stored.match),
      copy: !stored.match.next.realTime,
    })),
  ];
}

function mapMatches(matches: Checkpoint['matches'], change: (match: Match) => Partial<Match>): Checkpoint['matches'] {
  return new Map(
    [...matches].map(([number, stored]) => [
      number,
      { ...stored, match: { ...stored.match, ...change(stored.match) } },
    ]),
  );
}

/** Returns the room ready to resume, with its matches paused. Throws, with the cause, if this server cannot run it. */
export function loadCheckpoint(stored: StoredRoom, { now, games }: Context): Checkpoint {
  const read = decode(stored);
  const formats = Object.entries(read.room.formats);
  const { room, matches } = formats.reduce((old, [id, from]) => upgradeGame(old, id, from, games), read);
  return {
    room: { ...restore(room, now), tick: room.tick + LOST_TICKS },
    // Older matches have no feats.
    matches: mapMatches(matches, ({ tick, feats = [] }) => ({ feats, origin: null, tick: tick + LOST_TICKS })),
  };
}

function decode({ documents, checkpoint }: StoredRoom): Checkpoint {
  if (!documents.room) return fromFormat2(fromFormat1(parse(checkpoint)));
  const bare = parse<Room | Room3 | Room2>(documents.room);
  if (bare.format > ROOM_FORMAT) throw new Error('A newer version of Lantern wrote it.');
  const stored = {
    ...bare,
    choice: parse<Choice>(documents.choice),
    memories: parse<Room['memories']>(documents.memories),
  };
  const matchNumbered = (number: number): StoredMatch => parse(documents[`match ${number}`]);
  if (stored.format === 2)
    return fromFormat2({ room: stored, match: stored.match ? matchNumbered(stored.matches) : undefined });
  const whole = { ...stored, earlierChoices: parse<Room['earlierChoices']>(documents['earlier choices']) };
  const room = whole.format === 3 ? roomFromFormat3(whole) : whole;
  const numbers = room.tables.flatMap(({ match }) => match?.number ?? []);
  return { room, matches: new Map(numbers.map((number) => [number, matchNumbered(number)])) };
}

function fromFormat2({ room, match }: { room: Room2; match?: StoredMatch2 }): Checkpoint {
  return {
    room: roomFromFormat3(roomFromFormat2(room)),
    matches: new Map(match ? [[room.matches, matchFromFormat2(match)]] : []),
  };
}

/** The JSON parser's own message would quote the text, which has secrets in it. */
function parse<Value>(document: StoredDocument | undefined): Value {
  try {
    return decodeDocument(document as StoredDocument) as Value;
  } catch {
    throw new Error('It is damaged.');
  }
}

/** Converts what the room holds of one game from that game's format `from` to its present one. */
function upgradeGame(checkpoint: Checkpoint, id: string, from: number, games: Games): Checkpoint {
  const { room, matches } = checkpoint;
  const { choice, earlierChoices, memories, round } = room;
  const chosen = choice.game === id;
  // The memory of a game that this server lacks is kept as it is, for a server that has the game.
  if ((!chosen && !games.find(id)) || from === games.format(id)) return checkpoint;
  const { upgrade } = games.rules(id);
  if (from > games.format(id)) throw new Error(`A newer version of the game "${id}" wrote it.`);
  if (!upgrade) throw new Error(`The game "${id}" cannot upgrade its format ${from}.`);
  const old = chosen ? choice : earlierChoices[id];
  const upgradeWith = (state: unknown, memory = memories[id]): Kept =>
    upgrade({ ...(old && { options: old.options, preview: old.preview, state: state as Json }), memory }, from);
  const kept = upgradeWith(chosen ? [...matches.values()][0]?.match.state : undefined);
  const upgraded = old && { ...old, options: kept.options as JsonObject, preview: kept.preview ?? null };
  return {
    room: {
      ...room,
      ...(upgraded && (chosen ? { choice: upgraded } : { earlierChoices: { ...earlierChoices, [id]: upgraded } })),
      formats: { ...room.formats, [id]: games.format(id) },
      memories: kept.memory === undefined ? memories : { ...memories, [id]: kept.memory },
      ...(chosen &&
        round?.memory !== undefined && { round: { ...round, memory: upgradeWith(undefined, round.memory).memory } }),
    },
    matches: chosen ? mapMatches(matches, ({ state }) => ({ state: upgradeWith(state).state })) : matches,
  };
}
