import { refusals } from '../../../../../shared/games/pacman/refusals.ts';
import type { Cell } from '../../../../../shared/games/pacman/view.ts';

const figure = (value: number): string => value.toLocaleString('en');

export const lobbyMessages = {
  refusals,
  turnEarly: 'Turn early, and you take the next corner.',
  unreachable: ({ count, row, col }: Cell & { readonly count: number }): string =>
    count === 1
      ? `Pacman cannot win: the ringed pellet (row ${row + 1}, column ${col + 1}) is out of reach.`
      : `Pacman cannot win: ${figure(count)} pellets are out of reach. The first is ringed (row ${row + 1}, column ${col + 1}).`,
  suggestion: 'With this many people, try Versus: everyone gets a go at being Pacman.',
  playVersus: 'Switch to Versus',
  rebind: {
    set: (place: number): string => `Set ${place}`,
    key: (direction: string, label: string): string => `${direction}: ${label}`,
    choose: 'Choose a key to change it.',
    press: 'Press the key that you want, or Esc to keep this one.',
    reserved: 'The page needs that key. Try another.',
    swapped: (label: string, other: string): string => `${label} was in use, so it has swapped with ${other}.`,
    reset: 'Reset',
    done: 'Done',
  },
};
