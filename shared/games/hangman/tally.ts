/** The words that each player has solved and missed. */
import type { MatchTime, SeatId } from '../../game.ts';
import { figureViewOf, guessers, type Match, type Tally } from './match.ts';
import { isRace } from './view.ts';

const EMPTY: Tally = { solved: [], missed: [], ms: 0 };

export function tallyOf({ tallies }: Match, seat: SeatId): Tally {
  return tallies?.[seat] ?? EMPTY;
}

/** Adds the current word, which has ended for this player. */
export function tallied(match: Match, seat: SeatId, now: MatchTime): Match {
  const { solved, missed, ms } = tallyOf(match, seat);
  const tally =
    figureViewOf(match, seat).fate === 'solved'
      ? { solved: [...solved, match.word], missed, ms: isRace(match) ? ms + now - match.since : ms }
      : { solved, missed: [...missed, match.word], ms };
  return { ...match, tallies: { ...match.tallies, [seat]: tally } };
}

/** Adds the word for all who were still guessing when its round ended. A racer who had finished has it already. */
export function talliedForRest(match: Match, now: MatchTime): Match {
  if (match.stage !== 'guessing') return match;
  return guessers(match)
    .filter((seat) => !isRace(match) || !figureViewOf(match, seat).fate)
    .reduce((next, seat) => tallied(next, seat, now), match);
}
