import type { AnyView } from '../../../shared/games/pacman/view.ts';
import type { Occupant, Verdict } from '../../kit/game-client.ts';
import { isolated } from '../../kit/isolated.ts';
import { DYING_MS } from './chase-film.ts';
import { DYING_STEPS } from './motion.ts';
import { words } from './words/words.ts';

/** As long as the style sheet's `pacman-cleared` flashes. */
const WIN_FLASH_MS = 1500;

export function verdict(view: AnyView, occupants: readonly Occupant[]): Verdict {
  if (!('rules' in view)) {
    const result = view.result ?? 'unfinished';
    const lastAnimation = { pacman: WIN_FLASH_MS, ghosts: (DYING_STEPS + 1) * view.step, unfinished: 0 }[result];
    return {
      headline: words.headlines[result],
      detail: words.details[result](view),
      afterMs: view.step + lastAnimation,
    };
  }
  if (view.rules === 'arcade') return { headline: words.gameOver, detail: words.reached(view), afterMs: DYING_MS };
  const name = occupants.find(({ seat }) => seat === view.winner)?.name ?? words.seat(view.winner ?? '');
  return { headline: words.raceWon(isolated(name)), detail: words.firstTo(view.target), afterMs: WIN_FLASH_MS };
}
