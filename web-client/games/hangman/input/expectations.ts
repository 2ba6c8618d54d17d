import type { SeatId } from '../../../../shared/game.ts';
import { type HangmanInput, type HangmanView, isRace } from '../../../../shared/games/hangman/view.ts';
import type { Expectation } from '../../../kit/pending.ts';

export function expectationOf(input: HangmanInput, before: HangmanView, seat: SeatId): Expectation<HangmanView> {
  const isAt = (view: HangmanView, stage: HangmanView['stage']): boolean =>
    view.round === before.round && view.stage === stage;
  const isGuessing = (view: HangmanView): boolean =>
    isAt(view, 'guessing') && !view.fate && (isRace(view) || view.turn === seat);
  if (input.type === 'set') return { slot: 'secret', awaits: (view) => isAt(view, 'setting') };
  if ('word' in input)
    return { slot: 'word', awaits: (view) => isGuessing(view) && view.wrongWords.length === before.wrongWords.length };
  const key = keyOf(input.letter, before);
  return { slot: `letter ${key}`, awaits: (view) => isGuessing(view) && ![...view.hits, ...view.misses].includes(key) };
}

/** The key that shows a typed letter as pending: its own, or else the one without its accent. */
export function keyOf(typed: string, { alphabet }: HangmanView): string {
  const letter = typed.normalize('NFC').toUpperCase();
  return alphabet.includes(letter) ? letter : letter.normalize('NFD').charAt(0);
}
