/** The moments of a Hangman match that are worth showing again. */
import type { Feat, MatchTime, SeatId } from '../../game.ts';
import { hiddenCount } from './figure.ts';
import { lettersOf } from './languages.ts';
import { figureOf, figureViewOf, type Match } from './match.ts';
import { isRace, PARTS } from './view.ts';

/** A whole word is a bold guess with at least this many letters hidden. */
const BOLD_FROM = 3;
/** A sprint's word is quick if it takes less than this. */
const QUICK_MS = 20_000;

export function feats(before: Match, after: Match, now: MatchTime): readonly Feat[] {
  if (before.stage !== 'guessing' || after.round !== before.round || after.figures === before.figures) return [];
  const seats = isRace(after) ? after.finishers.slice(before.finishers.length) : [after.last?.seat];
  const { fate } = figureViewOf(after, seats[0] ?? undefined);
  if (fate === 'hanged' && after.setter && after.typed) return [stumper(after, after.setter)];
  return fate === 'solved' && seats[0] ? solved(before, after, seats[0], now) : [];
}

/** The value is the word's length. A long word that nobody finds is the rarer. */
function stumper({ word, language }: Match, seat: SeatId): Feat {
  const value = lettersOf(word, language).length;
  return { kind: 'stumper', seat, value, merit: Math.min(0.75, 0.3 + 0.04 * value) };
}

function solved(before: Match, after: Match, seat: SeatId, now: MatchTime): Feat[] {
  const was = figureViewOf(before, seat);
  const hidden = hiddenCount(was);
  const share = hidden / lettersOf(after.word, after.language).length;
  const isWhole = figureOf(after, seat).words.length > figureOf(before, seat).words.length;
  const ms = now - (after.sprint?.shownAt ?? -Infinity);
  const found: (Omit<Feat, 'seat'> | false)[] = [
    was.parts === PARTS.length - 1 && { kind: 'last-chance', value: hidden, merit: 0.4 + 0.55 * share },
    isWhole && hidden >= BOLD_FROM && { kind: 'bold-guess', value: hidden, merit: 0.15 + 0.75 * share },
    ms < QUICK_MS && { kind: 'quickest', value: Math.round(ms / 100) / 10, merit: 0.8 * (1 - ms / QUICK_MS) },
  ];
  return found.flatMap((feat) => (feat ? [{ ...feat, seat }] : []));
}
