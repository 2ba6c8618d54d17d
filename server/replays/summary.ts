/** What is kept of a finished match besides its views: its summary, and its entries for the high scores. */
import { formatOf, type Game, type SeatId } from '../../shared/game.ts';
import type { JsonObject } from '../../shared/json.ts';
import type { MatchSummary, NamedStanding } from '../../shared/replay/replay.ts';
import type { Time } from '../clock.ts';
import type { Match } from '../matches/state/match.ts';
import type { ScoreEntry } from '../store/store.ts';

export function summaryOf(
  { game, rules }: { readonly game: string; readonly rules: Game },
  { result, lineup, participation, now }: Match,
  endedAt: Time,
  cut: boolean,
): MatchSummary {
  const standings = (result?.standings ?? []).map(({ member, ...placing }): NamedStanding => {
    const player = placing.left
      ? participation.saved.find(({ holder }) => holder === member)
      : lineup.cast.find(({ seat }) => seat === placing.seat);
    const { name = null, look = null } = player ?? {};
    // A headless match drives its own bots, so only its cast names them.
    const bot = placing.bot ?? (player && 'bot' in player ? player.bot : null);
    return { ...placing, name, bot, look };
  });
  return { game, gameFormat: formatOf(rules), endedAt, length: now, standings, cut };
}

/** One entry for each score that people made by themselves on each board. Built-in bots set no records. */
export function highScoresOf(
  { game, standings }: MatchSummary,
  boardOf: (seat: SeatId) => JsonObject | undefined,
): ScoreEntry[] {
  const made = standings.flatMap(({ seat, name, score, played }) => {
    const board = name !== null && played === undefined && score > 0 && boardOf(seat);
    return board ? [{ board: JSON.stringify({ game, board }), score, name }] : [];
  });
  return made.flatMap((own) => {
    const equal = made.filter(({ board, score }) => board === own.board && score === own.score);
    const names = JSON.stringify([...new Set(equal.map(({ name }) => name))]);
    return equal[0] === own ? [{ board: own.board, score: own.score, names }] : [];
  });
}
