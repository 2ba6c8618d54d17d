/** What a sprint adds to a race: words that get harder, each with its category, and points for speed and few misses. */
import type { MatchTime } from '../../game.ts';
import { Random } from '../../random.ts';
import type { Deck } from './deck.ts';
import { difficultyOf, expectedMisses } from './difficulty.ts';
import { type Language, PARTS } from './view.ts';

/** A word lasts this many times the option `seconds`. */
export const TURNS_TO_SPRINT = 2;
const POINTS = { perDifficulty: 20, speed: 100, perMissLeft: 10 };

export type SprintWord = { readonly word: string; readonly category: string | null; readonly difficulty: number };

export type Sprint = {
  /** All of the match's, easiest first. */
  readonly words: readonly SprintWord[];
  /** When the present word was shown. Unlike a deadline, it does not move when people come and go. */
  readonly shownAt: MatchTime;
};

/**
 * Sorts the words that the room has not had by difficulty, and draws one from each of `count` equal parts. If there are too few,
 * those that it had longest ago make up the number. A list with fewer words than that gives a shorter match.
 */
export function drawSprint(
  deck: Deck,
  count: number,
  language: Language,
  categoryOf: (word: string) => string | null,
): { sprint: Sprint; deck: Deck } {
  const [seen, own] = [new Set(deck.used), new Set(deck.words)];
  const fresh = deck.words.filter((word) => !seen.has(word));
  const again = [...seen].filter((word) => own.has(word)).slice(0, Math.max(0, count - fresh.length));
  const pool = [...fresh, ...again]
    .map((word) => ({ word, misses: expectedMisses(word, language) }))
    .sort((one, other) => one.misses - other.misses);
  const parts = Math.min(count, pool.length);
  const random = new Random(deck.random);
  const drawn = Array.from({ length: parts }, (_, part) => {
    const [from, to] = [part, part + 1].map((edge) => Math.floor((edge * pool.length) / parts));
    return random.pick(pool.slice(from, to)).word;
  });
  const words = drawn.map((word) => ({ word, category: categoryOf(word), difficulty: difficultyOf(word, language) }));
  const used = [...deck.used.filter((word) => !drawn.includes(word)), ...drawn];
  return { sprint: { words, shownAt: 0 }, deck: { words: drawn, used, random: random.state } };
}

/** For a word that is solved with this share of its time left. They do not depend on who else is playing. */
export function sprintPoints(difficulty: number, timeLeft: number, misses: number): number {
  const speed = Math.round(POINTS.speed * Math.max(0, timeLeft));
  return POINTS.perDifficulty * difficulty + speed + POINTS.perMissLeft * (PARTS.length - misses);
}
