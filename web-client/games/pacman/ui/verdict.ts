import type { AnyView } from '../../../../shared/games/pacman/view.ts';
import { bidiIsolate } from '../../../kit/bidi.ts';
import type { Occupant, Verdict } from '../../../kit/game-client.ts';
import { DYING_MS } from '../animation/chase-interpolator.ts';
import { DYING_STEPS } from '../animation/motion.ts';
import { messages } from '../i18n/messages.ts';

/** Must equal the total duration of the `pacman-cleared` animation in pacman.css. */
const WIN_FLASH_MS = 1500;

export function verdict(view: AnyView, occupants: readonly Occupant[]): Verdict {
  if (!('rules' in view)) {
    const result = view.result ?? 'unfinished';
    const lastAnimation = { pacman: WIN_FLASH_MS, ghosts: (DYING_STEPS + 1) * view.step, unfinished: 0 }[result];
    return {
      headline: messages.headlines[result],
      detail: messages.details[result](view),
      afterMs: view.step + lastAnimation,
    };
  }
  const cutShort = { headline: messages.headlines.unfinished, afterMs: 0 };
  if (view.rules === 'arcade') {
    const ending = view.result ? { headline: messages.gameOver, afterMs: DYING_MS } : cutShort;
    return { ...ending, detail: messages.reached(view) };
  }
  if (!view.winner) return { ...cutShort, detail: '' };
  const name = occupants.find(({ seat }) => seat === view.winner)?.name ?? messages.seat(view.winner);
  return {
    headline: messages.raceWon(bidiIsolate(name)),
    detail: messages.firstTo(view.target),
    afterMs: WIN_FLASH_MS,
  };
}
