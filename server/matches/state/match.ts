/** The running match: where the room calls the game. */
import { isDeepStrictEqual } from 'node:util';
import { problemOf } from '../../../shared/client-messages.ts';
import type { Game, MatchTime, Outcome, SeatId } from '../../../shared/game.ts';
import type { MemberId, Placing } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { tallied } from '../../rooms/party/scoreboard.ts';
import {
  type Context,
  type Match,
  moveOn,
  openMatch,
  type Room,
  type Time,
  withMatch,
} from '../../rooms/state/room.ts';
import { botIn, ownSeat, rosterOf } from '../../rooms/state/seats.ts';
import { forgetReplacedBots, playBots, queueBots } from './bots.ts';
import { atWake, COUNTDOWN_MS, matchTime, originFor } from './match-time.ts';

export function start(room: Room, { now, games }: Context): Room | Refusal {
  const roster = rosterOf(room);
  if (roster.length === 0) return refuse('nobody-seated');
  const { game, options } = room.choice;
  const rules = games.rules(game);
  const random = new Random(room.random);
  const drawSeed = (): number => random.below(2 ** 21) * 2 ** 32 + random.below(2 ** 32);
  const state = rules.setup(options, roster, drawSeed(), room.memories[game]);
  const bots = { random: Random.fromSeed(drawSeed()).state, memories: {}, queue: [] };
  const match = {
    state,
    next: rules.next(state),
    roster,
    now: 0,
    origin: now,
    pausedBy: null,
    card: null,
    bots,
    standings: null,
  };
  return advance({ ...room, random: random.state, matches: room.matches + 1 }, run(room, match, now), 0, state, rules);
}

export function play(room: Room, member: MemberId, seat: SeatId, input: unknown, context: Context): Room | Refusal {
  const own = ownSeat(room, member, seat);
  if (own instanceof Refusal) return own;
  const match = openMatch(room);
  if (!match) return refuse('no-match');
  if (match.pausedBy) return refuse('paused');
  const rules = context.games.rules(room.choice.game);
  const parsed = rules.input.safeParse(input);
  if (!parsed.success) return refuse('bad-input', problemOf(parsed.error));
  const now = matchTime(match, context.now);
  const state = rules.act(match.state, seat, parsed.data, now);
  return state instanceof Refusal ? state : advance(room, match, now, state, rules);
}

/** Asks the bots that are due, and then ticks if the game is due. */
export function wakeMatch(room: Room, due: Match, { now, games }: Context): Room {
  const rules = games.rules(room.choice.game);
  const match = playBots(room, atWake(room, due, now), rules);
  if ((match.next.wakeAt ?? Infinity) > match.now) return advance(room, match, match.now, match.state, rules);
  return advance(room, match, match.now, rules.tick(match.state, match.now), rules, room.tick + 1);
}

/** Tells the game of any change in who plays. */
export function reseat(room: Room, context: Context): Room {
  const match = openMatch(room);
  const roster = rosterOf(room);
  if (!match || isDeepStrictEqual(roster, match.roster)) return room;
  const rules = context.games.rules(room.choice.game);
  const now = matchTime(match, context.now);
  const bots = forgetReplacedBots(room, match.bots);
  return advance(room, { ...match, roster, bots }, now, rules.reseat(match.state, roster, now), rules);
}

export function pause(room: Room, match: Match, pausedBy: Match['pausedBy'], now: Time): Room {
  return { ...room, match: { ...match, now: matchTime(match, now), pausedBy, card: null } };
}

export function resume(room: Room, match: Match, now: Time): Room {
  return match.pausedBy ? { ...room, match: run(room, match, now) } : room;
}

/** Sets match time going: after a countdown if play is in real time, else at once. */
function run(room: Room, match: Match, now: Time): Match {
  const origin = match.next.realTime ? originFor(room, match.now, now + COUNTDOWN_MS) : now - match.now;
  return { ...match, origin, pausedBy: null, card: null };
}

/** Adopts the game's next state, and ends the match if that has an outcome. */
function advance(room: Room, before: Match, now: MatchTime, state: unknown, rules: Game, tick = room.tick): Room {
  const next = rules.next(state);
  const match = moveOn(before, now, state, next, queueBots(room, before.bots, next, now));
  const outcome = rules.outcome(state);
  return outcome ? remembered(finish({ ...room, tick }, match, outcome), rules) : withMatch(room, match, tick);
}

function finish(room: Room, match: Match, outcome: Outcome): Room {
  const standings = outcome.standings.map((standing): Placing => {
    const seat = room.seats.find(({ id }) => id === standing.seat);
    return { ...standing, member: seat?.holder?.member ?? null, bot: seat && !seat.holder ? botIn(room, seat) : null };
  });
  return { ...(outcome.friendly ? room : tallied(room, standings)), match: { ...match, standings } };
}

/** Keeps what the game wants to of its match. */
export function remembered(room: Room, rules: Game): Room {
  if (!room.match || !rules.remember) return room;
  return { ...room, memories: { ...room.memories, [room.choice.game]: rules.remember(room.match.state) } };
}
