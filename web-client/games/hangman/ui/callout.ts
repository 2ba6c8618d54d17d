/** What a sprint calls out about each player. */
import { type HangmanView, PARTS, type PlayerView } from '../../../../shared/games/hangman/view.ts';

export type Callout = 'just-solved' | 'solved' | 'out' | 'last-miss' | 'close';

/** A player is close with this share of the letters. A covered view counts in quarters. */
const CLOSE = 0.75;

export function calloutOf(
  { mode, players, letters, stage }: HangmanView,
  { progress }: PlayerView,
): Callout | undefined {
  if (mode !== 'sprint' || !progress) return undefined;
  const { fate, place, parts, found } = progress;
  const isLatest = players.every((other) => (other.progress?.place ?? 0) <= (place ?? 0));
  if (fate === 'solved') return isLatest ? 'just-solved' : 'solved';
  if (fate === 'hanged') return 'out';
  if (stage !== 'guessing') return undefined;
  if (parts === PARTS.length - 1) return 'last-miss';
  return found >= CLOSE * letters ? 'close' : undefined;
}
