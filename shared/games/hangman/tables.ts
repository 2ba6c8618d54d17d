/** Hangman at several tables, which have the same words and one ranking. With setters, each table plays by itself. */
import type { SeatId } from '../../game.ts';
import type { Rating, Report, TablePlan, TableRules, TableStatus } from '../../table-rules.ts';
import { hiddenCount } from './figure.ts';
import { lettersOf } from './languages.ts';
import { figureViewOf, guessers, type Match, totalRounds } from './match.ts';
import type { Options } from './options.ts';
import { view } from './player-view.ts';
import { tallyOf } from './tally.ts';
import type { HangmanView, PlayerView } from './view.ts';

/** A covered view gives a racer's progress in this many steps, whatever the length of the word. */
const COVERED_STEPS = 4;

export const tables: TableRules<Options, Match, HangmanView> = { plan, rate, status, cover, report };

function plan({ mode, words }: Options): TablePlan<Options> {
  return {
    ...(mode === 'setter' ? { ranking: 'seats', samePuzzle: false } : { ranking: 'people', samePuzzle: true }),
    cooperative: mode === 'together',
    // A friendly match would give away the host's words before the rounds that count.
    ...(words && { friendly: { words: undefined, hints: undefined, category: 'all' } }),
  };
}

/** In `race`, points depend on who else is at the table, so racers are compared by words solved, and then by the time that those took. */
function rate(match: Match, seat: SeatId): Rating {
  const { solved, ms } = tallyOf(match, seat);
  const score = match.scores[seat] ?? 0;
  return match.mode === 'race' ? { score: solved.length, order: [solved.length, 0 - ms] } : { score, order: [score] };
}

function status(match: Match): TableStatus {
  const { stage, round } = match;
  if (stage === 'over') return { progress: 1, action: 0 };
  const playing = guessers(match);
  const letters = lettersOf(match.word, match.language).length;
  const steps = playing.map((seat) => {
    const figure = figureViewOf(match, seat);
    return figure.fate ? COVERED_STEPS : stepsOf(letters - hiddenCount(figure), letters);
  });
  const mean = steps.reduce((sum, own) => sum + own, 0) / Math.max(1, steps.length);
  const ofWord = stage === 'shown' ? 1 : mean / COVERED_STEPS;
  return { progress: (round - 1 + ofWord) / totalRounds(match) };
}

function stepsOf(found: number, letters: number): number {
  return Math.floor((COVERED_STEPS * found) / (letters || 1));
}

function cover(match: Match): HangmanView {
  // A table that is ahead would give the next word's clue or category away.
  const open = view({ ...match, hints: undefined }, []);
  const covered = ({ progress, ...player }: PlayerView): PlayerView => ({
    ...player,
    gained: progress ? player.gained : 0,
    progress: progress && { ...progress, found: stepsOf(progress.found, open.letters) },
  });
  const blank = { masked: '', hits: [], misses: [], wrongWords: [], word: null, last: null };
  const hint = match.sprint && { category: null };
  return { ...open, ...blank, ...hint, covered: true, letters: COVERED_STEPS, players: open.players.map(covered) };
}

function report(match: Match, seat: SeatId): Report {
  const { solved, missed } = tallyOf(match, seat);
  return { solved, missed };
}
