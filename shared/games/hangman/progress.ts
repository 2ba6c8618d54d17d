/** What belongs to a player and not to their seat: their points and words, their figure in a race, and a word that they set. */
import { type Returning, type Roster, type SeatId, unchangedSeats } from '../../game.ts';
import type { Figure } from './figure.ts';
import type { Match, Tally } from './match.ts';
import { tallyOf } from './tally.ts';

type Progress = {
  readonly score: number;
  readonly hasSet: boolean;
  readonly tally?: Tally;
  /** The fields below hold only for this round. */
  readonly round: number;
  readonly gained: number;
  readonly figure: Figure | null;
  /** Their index among the finishers, or -1. */
  readonly finished: number;
  readonly knowsWord: boolean;
};

export function progress(match: Match, seat: SeatId): Progress {
  return {
    score: match.scores[seat] ?? 0,
    hasSet: match.haveSet?.includes(seat) ?? false,
    tally: tallyOf(match, seat),
    round: match.round,
    gained: match.gained[seat] ?? 0,
    figure: match.figures[seat] ?? null,
    finished: match.finishers.indexOf(seat),
    knowsWord: match.setter === seat && match.stage !== 'setting',
  };
}

/** Clears each seat that has changed hands, and gives those who return what they had. */
export function followPlayers(before: Match, roster: Roster, returning: Returning): Match {
  const stayed = unchangedSeats(before.roster, roster);
  const changed = before.roster.map(({ seat }) => seat).filter((seat) => !stayed.includes(seat));
  const keptSeat = (seat: SeatId | null): SeatId | null => (seat && changed.includes(seat) ? null : seat);
  const kept = <Value>(bySeat: Readonly<Record<SeatId, Value>>): Record<SeatId, Value> =>
    Object.fromEntries(Object.entries(bySeat).filter(([seat]) => keptSeat(seat)));
  const cleared: Match = {
    ...before,
    roster,
    scores: kept(before.scores),
    gained: kept(before.gained),
    tallies: kept(before.tallies ?? {}),
    figures: kept(before.figures),
    finishers: before.finishers.map(keptSeat),
    haveSet: before.haveSet?.filter(keptSeat) ?? [],
    setter: keptSeat(before.setter),
    turn: keptSeat(before.turn),
    last: before.last && keptSeat(before.last.seat) ? before.last : null,
  };
  return Object.entries(returning).reduce((match, [seat, own]) => restore(match, seat, own as Progress), cleared);
}

function restore(before: Match, seat: SeatId, own: Progress): Match {
  const haveSet = [...(before.haveSet ?? []), ...(own.hasSet ? [seat] : [])];
  const tallies = { ...before.tallies, ...(own.tally && { [seat]: own.tally }) };
  const match = { ...before, haveSet, tallies, scores: { ...before.scores, [seat]: own.score } };
  if (own.round !== match.round) return match;
  return {
    ...match,
    gained: { ...match.gained, [seat]: own.gained },
    figures: own.figure ? { ...match.figures, [seat]: own.figure } : match.figures,
    finishers: match.finishers.map((other, index) => (index === own.finished ? seat : other)),
    setter: own.knowsWord ? seat : match.setter,
  };
}
