/** What happened between two views of a battle, for its news and its sounds. */
import { type BattleView, ownerOfExit } from '../../../../shared/games/lemmings/view.ts';
import type { Cue } from '../../../kit/sound.ts';

export interface Theft {
  readonly thief: number;
  readonly victim: number;
}

const SCORED: Cue = { notes: [12, 19], ms: 70, wave: 'sine', loudness: 0.7 };
const STOLE: Cue = { notes: [12, 16, 19, 24], ms: 50, wave: 'triangle', loudness: 0.7 };
const ROBBED: Cue = { notes: [3, -3], ms: 110, wave: 'sawtooth', loudness: 0.3, buzzMs: 25 };
const LOST: Cue = { notes: [[5, -12]], ms: 200, loudness: 0.7, buzzMs: 30 };
const SKILLED: Cue = { notes: [7, 12], ms: 45, wave: 'square', loudness: 0.3, buzzMs: 15 };
const TICK: Cue = { notes: [17], ms: 40, wave: 'square', loudness: 0.3 };
/** The clock ticks aloud for this many seconds. */
const COUNTED_SECONDS = 10;
/** How long a theft stays in the news. */
const NEWS_TURNS = 12;

export function secondsUntil({ turn, step }: BattleView, until: number): number {
  return Math.max(0, Math.ceil(((until - turn) * step) / 1000));
}

export function theftsBetween(before: BattleView, after: BattleView): Theft[] {
  if (before.tallies === after.tallies) return [];
  return after.lemmings.flatMap((lemming, index) => {
    if (lemming.job !== 'saved' || before.lemmings[index]?.job === 'saved') return [];
    const thief = ownerOfExit(after.bases, lemming);
    return thief === lemming.colony ? [] : { thief, victim: lemming.colony };
  });
}

/** A theft that is being told of, since the turn `at`. */
export type News = Theft & { readonly at: number };

/** A player is told only of their own colony's gains and losses. News lasts a while, so that two thefts at once do not flicker. */
export function newsAfter(
  news: News | undefined,
  before: BattleView,
  after: BattleView,
  own: number,
): News | undefined {
  // A replay can jump either way.
  const isRecent = (turn: number): boolean => after.turn >= turn && after.turn < turn + NEWS_TURNS;
  if (news && isRecent(news.at)) return news;
  const thefts = isRecent(before.turn) ? theftsBetween(before, after) : [];
  const theft = thefts.find(({ thief, victim }) => own < 0 || thief === own || victim === own);
  return theft && { ...theft, at: after.turn };
}

/** A player hears their own colony, and a watcher, whose `own` is -1, hears all of them. */
export function battleSounds(before: BattleView, after: BattleView, own: number): Cue[] {
  const isHeard = (colony: number): boolean => own < 0 || colony === own;
  const rose = (count: (view: BattleView, colony: number) => number): boolean =>
    after.bases.some((_, colony) => isHeard(colony) && count(after, colony) > count(before, colony));
  const thefts = theftsBetween(before, after);
  const stole = thefts.some(({ thief }) => isHeard(thief));
  const left = secondsUntil(after, after.lastTurn);
  return [
    stole ? STOLE : rose(({ tallies }, colony) => tallies[colony]?.score ?? 0) && SCORED,
    thefts.some(({ victim }) => victim === own) && ROBBED,
    rose(({ tallies }, colony) => tallies[colony]?.lost ?? 0) && LOST,
    rose(({ stocks }, colony) => -Object.values(stocks[colony] ?? {}).reduce((sum, count) => sum + count, 0)) &&
      SKILLED,
    left <= COUNTED_SECONDS && left < secondsUntil(before, before.lastTurn) && TICK,
  ].filter((cue) => cue !== false);
}
