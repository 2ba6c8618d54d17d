import type { tournamentMessages as english } from './en.ts';

export const tournamentMessages: typeof english = {
  sides: {
    pacman: 'Pacman, per puntuació mitjana',
    ghost: 'Fantasmes, per mitjana de punts concedits',
    player: 'Programes, per puntuació mitjana',
  },
  final: 'La final',
  startFinal: 'Comença la final',
  podium: 'Podi',
  results: 'Resultats',
  nobody: 'Ningú no ha pogut jugar.',
  match: (maze, seed) => `${maze}, llavor ${seed}`,
  against: (name) => `contra ${name}`,
};
