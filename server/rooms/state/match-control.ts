/** The room's side of a match: starting, pausing and ending it, and saying who plays. */
import type { Player, SeatId } from '../../../shared/game.ts';
import { Random } from '../../../shared/random.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { CastMember } from '../../../shared/replay/replay.ts';
import type { Time } from '../../clock.ts';
import type { Lineup } from '../../matches/state/match.ts';
import type { MatchSetup } from '../../matches/state/step.ts';
import { awardPoints } from '../party/scoreboard.ts';
import { reopenLobby } from './choice.ts';
import { type Context, memberOf, type Room, type RoomMatch } from './room.ts';
import { botIn } from './seats.ts';

export function startMatch(room: Room): Room | Refusal {
  if (lineupOf(room).roster.length === 0) return refuse('nobody-seated');
  const random = new Random(room.random);
  const drawSeed = (): number => random.below(2 ** 21) * 2 ** 32 + random.below(2 ** 32);
  const match = {
    seeds: { game: drawSeed(), bots: drawSeed() },
    pausedBy: null,
    card: null,
    waiting: null,
    resumedAt: 0,
    standings: null,
  };
  return { ...room, random: random.state, matches: room.matches + 1, match };
}

/** All that is needed to make the match that the room has just started. */
export function setupOf(room: Room, { seeds }: RoomMatch): MatchSetup {
  const { game, options } = room.choice;
  return { options, seeds, memory: room.memories[game], lineup: lineupOf(room), beat: beatOf(room), tick: room.tick };
}

/** A number from the room's code, so that rooms are spread evenly over the clock's beats. */
export function beatOf({ code }: Pick<Room, 'code'>): number {
  return [...code].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
}

/** `null` resumes. Either way, any card is removed. */
export function setPaused(room: Room, match: RoomMatch, pausedBy: RoomMatch['pausedBy'], now: Time): Room {
  if (match.pausedBy === pausedBy) return room;
  const endsBreak = match.pausedBy === 'host' || match.pausedBy === 'absence';
  return { ...room, match: { ...match, pausedBy, card: null, resumedAt: endsBreak ? now : match.resumedAt } };
}

/** Drops any match, and returns to the lobby. */
export function stopMatch(room: Room, context: Context): Room | Refusal {
  return reopenLobby(rememberMatch(room, context), context.games);
}

/** Takes the standings and the points from a match that has ended. */
export function finishMatch(room: Room, context: Context): Room {
  const result = context.match?.result;
  if (!room.match || !result) return room;
  const { standings, friendly } = result;
  const scored = friendly ? room : awardPoints(room, standings);
  return rememberMatch(
    { ...scored, match: { ...room.match, pausedBy: null, card: null, waiting: null, standings } },
    context,
  );
}

/** Keeps the game's memory and the tick count of a match that has ended or is being stopped. */
function rememberMatch(room: Room, { games, match }: Context): Room {
  if (!match) return room;
  const { game } = room.choice;
  const memory = games.attempt(game, () => games.rules(game).remember?.(match.state), undefined);
  return {
    ...room,
    memories: memory === undefined ? room.memories : { ...room.memories, [game]: memory },
    tick: match.tick,
  };
}

/** Drops a match whose game has thrown, without calling the game again. */
export function abandonMatch(room: Room, { match }: Context): Room {
  return { ...room, match: null, tick: match?.tick ?? room.tick };
}

export function lineupOf(room: Room): Lineup {
  const roster: Player[] = [];
  const bots: Record<string, string> = {};
  const cast: CastMember[] = [];
  const dropped: SeatId[] = [];
  for (const place of room.seats) {
    const [seat, member, bot] = [place.id, memberOf(room, place.holder?.member), botIn(room, place)];
    if (bot) bots[seat] = bot;
    if (member) {
      const away = member.absent || bot !== null;
      if (!away && member.awaySince !== null) dropped.push(seat);
      const { id: holder, role, name, colour: look } = member;
      roster.push({ seat, kind: role === 'program' ? 'program' : 'person', away, holder, name, look });
      cast.push({ seat, name, bot: null, look, away });
    } else if (bot) {
      roster.push({ seat, kind: 'bot', away: false });
      cast.push({ seat, name: null, bot, look: null, away: false });
    }
  }
  return { roster, bots, cast, ...(dropped.length > 0 && { dropped }) };
}
