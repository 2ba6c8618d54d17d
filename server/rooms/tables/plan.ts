/** How a game wants to be played at tables, and who is dealt in. */
import type { Game } from '../../../shared/game.ts';
import type { JsonObject } from '../../../shared/json.ts';
import type { Games } from '../../game-catalogue.ts';
import { isDealtIn } from '../state/auto-seat.ts';
import { type Member, type Plan, peopleExpected, type Room } from '../state/room.ts';
import { tableOf } from '../state/seats.ts';

/** A table has space for as many people as the host's bots and reserved keys leave seats for. */
export function planOf({ choice: { game, options }, tables: [{ seats }] }: Room, games: Games): Plan {
  const { tables } = games.rules(game);
  const asked = games.attempt(game, () => tables?.plan?.(options), undefined) ?? {};
  const open = seats.filter(({ placedBot }) => !placedBot);
  const space = open.length - Math.max(0, open.filter(({ reserved }) => reserved).length - 1);
  const hasSecret = Object.keys(games.publicOptions(game, options)).length < Object.keys(options).length;
  const ranking = (tables?.rate && asked.ranking) || 'seats';
  return {
    size: Math.min(wholeSize(asked.size), space),
    ranking,
    cooperative: asked.cooperative ?? ranking === 'tables',
    samePuzzle: asked.samePuzzle ?? hasSecret,
    friendly: asked.friendly ? withChanges(options, asked.friendly) : null,
  };
}

function withChanges(options: JsonObject, changes: object): JsonObject {
  return Object.fromEntries(Object.entries({ ...options, ...changes }).filter(([, value]) => value !== undefined));
}

function wholeSize(size = Infinity): number {
  return size >= 1 ? Math.floor(size) : Infinity;
}

/** Those whom `start` deals in: the players, and any program or spectator who has taken a seat. */
export function entrantsOf(room: Room): Member[] {
  return room.members.filter((member) => !member.absent && (isDealtIn(room, member) || tableOf(room, member.id)));
}

/** A leader whose phone has only just locked keeps their place in the final. */
export function contendersOf(room: Room): Member[] {
  const entrants = new Set(entrantsOf(room));
  return room.members.filter((member) => entrants.has(member) || (!member.gone && isDealtIn(room, member)));
}

/** The head count that a party's options should suit. The table size that it gives may itself depend on the head count. */
export function peoplePerTable(room: Room, rules: Game): number {
  const people = peopleExpected(room).length;
  if (!room.settings.tables) return people;
  const options = rules.options.parse({ ...rules.forParty?.(people) });
  const size = Math.min(wholeSize(rules.tables?.plan?.(options).size), rules.seats(options).length);
  const players = entrantsOf(room).length;
  return players > size ? Math.ceil(players / Math.ceil(players / size)) : Math.min(people, size);
}
