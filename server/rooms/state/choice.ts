/** Choosing a game and its options. */
import { problemOf } from '../../../shared/client-messages.ts';
import type { Game } from '../../../shared/game.ts';
import type { JsonObject } from '../../../shared/json.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Games } from '../../game-catalogue.ts';
import { type Choice, peopleIn, type Room, type RoomSeat } from './room.ts';

type Options = Readonly<Record<string, unknown>>;

type Prepared = { choice: Choice; seats: RoomSeat[] } | Refusal;

/** A game's choice and empty seats for these options, or why they cannot be played. */
export function prepare(id: string, asked: Options, memories: Room['memories'], games: Games): Prepared {
  const rules = games.find(id)?.rules;
  return rules
    ? games.attempt(id, () => readOptions(id, rules, asked, memories), refuse('game-failed'))
    : games.unknown();
}

function readOptions(id: string, rules: Game, asked: Options, memories: Room['memories']): Prepared {
  const parsed = rules.options.safeParse(asked);
  if (!parsed.success) return refuse('bad-options', problemOf(parsed.error));
  const preview = rules.preview(parsed.data, memories[id]);
  if (preview instanceof Refusal) return preview;
  return {
    choice: { game: id, options: parsed.data as JsonObject, preview, automatic: true },
    seats: rules.seats(parsed.data).map((seat) => ({ ...seat, holder: null, placedBot: null, reserved: null })),
  };
}

/** Opens the lobby of a game. If it is the same game, people and bots keep the seats that it still has. */
export function choose(room: Room, id: string, asked: Options | undefined, games: Games): Room | Refusal {
  const prepared = prepare(id, asked ?? partyOptions(room, id, games), room.memories, games);
  if (prepared instanceof Refusal) return prepared;
  const before = id === room.choice.game ? room.seats : [];
  const seats = prepared.seats.map((seat) => {
    const { holder = null, placedBot = null, reserved = null } = before.find((old) => old.id === seat.id) ?? {};
    return { ...seat, holder, reserved, placedBot: placedBot && seat.bots.includes(placedBot) ? placedBot : null };
  });
  const formats = { ...room.formats, [id]: games.format(id) };
  return {
    ...room,
    formats,
    choice: { ...prepared.choice, automatic: !asked },
    seats,
    match: null,
    poll: null,
    podium: false,
  };
}

function partyOptions(room: Room, id: string, games: Games): Options {
  const forParty = (): Options | undefined => games.find(id)?.rules.forParty?.(peopleIn(room).length);
  return (room.settings.party && games.attempt(id, forParty, {})) || {};
}

/** At a party, the options follow the head count until the host changes one. */
export function fitHeadCount(room: Room, games: Games): Room {
  const { game, options, automatic } = room.choice;
  if (!automatic || room.match || room.poll || room.podium) return room;
  if (Object.entries(partyOptions(room, game, games)).every(([name, value]) => options[name] === value)) return room;
  const fitted = choose(room, game, undefined, games);
  return fitted instanceof Refusal ? room : fitted;
}

/** Changes some options and keeps the rest, so that a private one need not be sent again. `null` restores a default. */
export function configure(room: Room, changes: Options, games: Games): Room | Refusal {
  const merged = Object.entries({ ...room.choice.options, ...changes }).filter(([, value]) => value !== null);
  return choose(room, room.choice.game, Object.fromEntries(merged), games);
}

/** Returns to the lobby. The options are reset if the game's new memory has made them unplayable. */
export function reopenLobby(room: Room, games: Games): Room | Refusal {
  const same = room.choice.automatic ? choose(room, room.choice.game, undefined, games) : configure(room, {}, games);
  return same instanceof Refusal ? choose(room, room.choice.game, {}, games) : same;
}
