/** Choosing a game and its options. */
import { problemOf } from '../../../shared/client-messages.ts';
import type { Game } from '../../../shared/game.ts';
import type { JsonObject } from '../../../shared/json.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Games } from '../../game-catalogue.ts';
import { lobbySeats } from '../tables/open.ts';
import { peoplePerTable } from '../tables/plan.ts';
import { type Choice, memberOf, type Room, type RoomSeat } from './room.ts';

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
    seats: rules
      .seats(parsed.data)
      .map((seat) => ({ ...seat, holder: null, former: null, placedBot: null, reserved: null })),
  };
}

/** Opens the lobby of a game. With no options asked for, it gets those that the host last set for it, or else automatic ones. */
export function choose(room: Room, id: string, asked: Options | undefined, games: Games): Room | Refusal {
  if (asked) return open(room, id, asked, false, games);
  const earlier = id === room.choice.game ? room.choice : room.earlierChoices[id];
  if (earlier?.automatic === false) {
    const kept = open(room, id, games.lastingOptions(id, earlier.options), false, games);
    // The game's memory may have made them unplayable since.
    if (!(kept instanceof Refusal)) return followHeadCount(kept, earlier.following, games);
  }
  return open(room, id, automaticOptions(room, id, games), true, games);
}

function open(room: Room, id: string, options: Options, automatic: boolean, games: Games): Room | Refusal {
  const prepared = prepare(id, options, room.memories, games);
  if (prepared instanceof Refusal) return prepared;
  const isSameGame = id === room.choice.game;
  return {
    ...room,
    formats: { ...room.formats, [id]: games.format(id) },
    choice: { ...prepared.choice, automatic },
    earlierChoices: isSameGame ? room.earlierChoices : putChoiceAside(room, id),
    tables: [
      { id: 1, seats: isSameGame ? carrySeatsOver(lobbySeats(room), prepared.seats) : prepared.seats, match: null },
    ],
    round: null,
    poll: null,
    podium: false,
  };
}

function putChoiceAside({ choice, earlierChoices }: Room, next: string): Room['earlierChoices'] {
  const { [next]: _resumed, ...others } = earlierChoices;
  return choice.automatic ? others : { ...others, [choice.game]: choice };
}

/** People and bots keep the seats that the game still has. Whoever had asked for one that is gone gets a free one, with their keys. */
function carrySeatsOver(before: readonly RoomSeat[], seats: readonly RoomSeat[]): RoomSeat[] {
  const lost = before.filter((old) => seats.every(({ id }) => id !== old.id));
  const displaced = lost.flatMap(({ holder, reserved }) => (holder && (!holder.picked || reserved) ? [holder] : []));
  return seats.map((seat) => {
    const { holder, former, reserved, placedBot: bot } = before.find((old) => old.id === seat.id) ?? seat;
    const placedBot = bot && (seat.bots.includes(bot) ? bot : (seat.bots[0] ?? null));
    const moved = holder || placedBot ? undefined : displaced.shift();
    return { ...seat, holder: moved ? { ...moved, picked: false } : holder, former, reserved, placedBot };
  });
}

function automaticOptions(room: Room, id: string, games: Games): Options {
  const rules = games.find(id)?.rules;
  const language = memberOf(room, room.host)?.language;
  const ask = (): Options => ({
    ...(language && rules?.forLanguage?.(language)),
    ...(room.settings.party && rules?.forParty?.(peoplePerTable(room, rules))),
  });
  return games.attempt(id, ask, {});
}

/** The options follow the host's language and a party's head count until the host changes one. */
export function refitOptions(room: Room, games: Games): Room {
  const { game, options, automatic } = room.choice;
  if (room.round || room.poll || room.podium) return room;
  if (!automatic) return followHeadCount(room, room.choice.following, games);
  if (Object.entries(automaticOptions(room, game, games)).every(([name, value]) => options[name] === value))
    return room;
  const fitted = choose(room, game, undefined, games);
  return fitted instanceof Refusal ? room : fitted;
}

/** Sets the options that are named to suit the head count, and keeps the host's own. */
function followHeadCount(room: Room, following: Choice['following'], games: Games): Room {
  if (!following?.length) return room;
  const { game, options } = room.choice;
  const wanted = automaticOptions(room, game, games);
  const isStale = room.settings.party && following.some((name) => options[name] !== wanted[name]);
  const changes = Object.fromEntries(following.map((name) => [name, wanted[name] ?? null]));
  const changed = isStale ? changeOptions(room, changes, games) : room;
  const fitted = changed instanceof Refusal ? room : changed;
  return fitted.choice.following === following ? fitted : { ...fitted, choice: { ...fitted.choice, following } };
}

/**
 * Changes some options and keeps the rest, so that a private one need not be sent again. `null` restores a default. If the
 * rest make the change unplayable, the game may adjust them.
 */
export function configure(room: Room, changes: Options, games: Games): Room | Refusal {
  const changed = changeOptions(room, changes, games);
  if (changed instanceof Refusal) return changed;
  const { game, automatic, following = [] } = room.choice;
  const untouched = (automatic ? games.headCountOptions(game) : following).filter((name) => !(name in changes));
  return followHeadCount(changed, untouched, games);
}

function changeOptions(room: Room, changes: Options, games: Games): Room | Refusal {
  const { game, options } = room.choice;
  const merged = Object.fromEntries(Object.entries({ ...options, ...changes }).filter(([, value]) => value !== null));
  const changed = choose(room, game, merged, games);
  if (!(changed instanceof Refusal)) return changed;
  const adjustments = Object.entries(adjustmentsFor(game, merged, games)).filter(([name]) => !(name in changes));
  if (adjustments.length === 0) return changed;
  const adjusted = choose(room, game, { ...merged, ...Object.fromEntries(adjustments) }, games);
  if (adjusted instanceof Refusal) return changed;
  return { ...adjusted, choice: { ...adjusted.choice, adjusted: adjustments.map(([name]) => name) } };
}

function adjustmentsFor(id: string, refused: Options, games: Games): Options {
  const rules = games.rules(id);
  const ask = (): Options => {
    const parsed = rules.adjust && rules.options.safeParse(refused);
    return (parsed?.success && rules.adjust?.(parsed.data)) || {};
  };
  return games.attempt(id, ask, {});
}

/** For a rematch: the changes that restore the options which held for the previous match only. */
export function dropOnceOptions({ round, choice: { game, options, automatic } }: Room, games: Games): Options {
  if (!round || automatic) return {};
  const lasting = games.lastingOptions(game, options);
  return Object.fromEntries(Object.keys(options).flatMap((name) => (name in lasting ? [] : [[name, null]])));
}

export function reopenLobby(room: Room, games: Games): Room | Refusal {
  const same = choose(room, room.choice.game, undefined, games);
  return same instanceof Refusal ? choose(room, room.choice.game, {}, games) : same;
}
