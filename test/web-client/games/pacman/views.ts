import type { Actor, PacmanView } from '../../../../shared/games/pacman/view.ts';

export const actor = (seat, row, col, direction = 'none') => ({ seat, row, col, direction }) as Actor;

export function viewOf(changes: Partial<PacmanView>): PacmanView {
  return {
    turn: 1,
    actors: [actor('pacman', 0, 0)],
    maze: ['Poooo', 'ooooo', 'ooooH'],
    score: 0,
    power: 0,
    lives: 3,
    meetings: [],
    mode: 'chase',
    step: 100,
    result: null,
    ...changes,
  };
}
