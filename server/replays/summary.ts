/** What outlives a match: the name of its replay, who played, and the scores that may be the server's best. */
import type { CastMember, MatchSummary, NamedStanding } from '../../shared/replay/replay.ts';
import type { Games } from '../games/catalogue.ts';
import { type Context, type Match, memberOf, type Room } from '../rooms/state/room.ts';
import { botIn } from '../rooms/state/seats.ts';
import type { ScoreEntry } from '../store/store.ts';
import { hashToken } from '../tokens.ts';

/** For the room's latest match. A link to it cannot be guessed from the links to its earlier ones. */
export function replayId({ salt, matches }: Room): string {
  return hashToken(`${salt} ${matches}`).slice(0, 16);
}

export function castOf(room: Room): CastMember[] {
  return room.seats.flatMap((seat): CastMember[] => {
    const member = memberOf(room, seat.holder?.member);
    const bot = member ? null : botIn(room, seat);
    if (!member) return bot ? [{ seat: seat.id, name: null, bot, look: null, away: false }] : [];
    return [{ seat: seat.id, name: member.name, bot, look: member.colour, away: member.awaySince !== null }];
  });
}

export function summaryOf(room: Room, match: Match, cut: boolean, { now, games }: Context): MatchSummary {
  const { game } = room.choice;
  const standings = (match.standings ?? []).map(({ seat, rank, score, member: id, bot }): NamedStanding => {
    const member = memberOf(room, id);
    return { seat, rank, score, name: member?.name ?? null, bot, look: member?.colour ?? null };
  });
  return { game, gameFormat: games.format(game), endedAt: now, length: match.now, standings, cut };
}

/** Built-in bots set no records. */
export function scoresOf({ choice }: Room, match: Match, { standings }: MatchSummary, games: Games): ScoreEntry[] {
  const { game, options } = choice;
  const board = games.attempt(game, () => games.rules(game).board?.(options, match.state), undefined);
  if (!board) return [];
  const scorers = standings.filter(({ name, score }) => name !== null && score > 0);
  return [...new Set(scorers.map(({ score }) => score))].map((score) => ({
    board: JSON.stringify({ game, board }),
    score,
    names: JSON.stringify([...new Set(scorers.filter((other) => other.score === score).map(({ name }) => name))]),
  }));
}
