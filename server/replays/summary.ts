/** What is kept of a finished match besides its views: its summary, and its entries for the high scores. */
import { formatOf, type Game } from '../../shared/game.ts';
import type { JsonObject } from '../../shared/json.ts';
import type { MatchSummary, NamedStanding } from '../../shared/replay/replay.ts';
import type { Time } from '../clock.ts';
import type { Match } from '../matches/state/match.ts';
import type { ScoreEntry } from '../store/store.ts';

export function summaryOf(
  { game, rules }: { readonly game: string; readonly rules: Game },
  { result, lineup, now }: Match,
  endedAt: Time,
  cut: boolean,
): MatchSummary {
  const standings = (result?.standings ?? []).map(({ seat, rank, score, bot, played }): NamedStanding => {
    const { name = null, look = null } = lineup.cast.find((player) => player.seat === seat) ?? {};
    return { seat, rank, score, name, bot, look, ...(played !== undefined && { played }) };
  });
  return { game, gameFormat: formatOf(rules), endedAt, length: now, standings, cut };
}

/** One entry for each score that people made by themselves. Built-in bots set no records. `boardOf` may be slow, so it is called only if there are any. */
export function highScoresOf({ game, standings }: MatchSummary, boardOf: () => JsonObject | undefined): ScoreEntry[] {
  const scorers = standings.filter(({ name, score, played }) => name !== null && played === undefined && score > 0);
  const board = scorers.length > 0 && boardOf();
  if (!board) return [];
  return [...new Set(scorers.map(({ score }) => score))].map((score) => ({
    board: JSON.stringify({ game, board }),
    score,
    names: JSON.stringify([...new Set(scorers.filter((other) => other.score === score).map(({ name }) => name))]),
  }));
}
