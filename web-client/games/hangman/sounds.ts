import type { SeatId } from '../../../shared/game.ts';
import type { HangmanView } from '../../../shared/games/hangman/view.ts';
import type { Cue } from '../../kit/sound.ts';

const RIGHT: Cue = { notes: [7, 12], ms: 90, wave: 'sine' };
const WRONG: Cue = { notes: [[-12, -16]], ms: 220, buzzMs: 50 };
const SOLVED: Cue = { notes: [3, 7, 10, 15], ms: 100, wave: 'sine' };
const HANGED: Cue = { notes: [[-5, -29]], ms: 600, buzzMs: 200 };
const YOUR_TURN: Cue = { notes: [15], ms: 70, wave: 'sine', loudness: 0.5, buzzMs: 80 };

export function sounds(before: HangmanView, after: HangmanView, mine: readonly SeatId[]): Cue[] {
  if (after.fate && !before.fate) return [after.fate === 'solved' ? SOLVED : HANGED];
  const myTurn = after.turn !== before.turn && mine.some((seat) => seat === after.turn);
  return [
    after.hits.length > before.hits.length && RIGHT,
    after.parts > before.parts && WRONG,
    myTurn && YOUR_TURN,
  ].filter((cue) => cue !== false);
}
