import type { tournamentMessages as english } from './en.ts';

export const tournamentMessages: typeof english = {
  sides: {
    pacman: 'Pacman, por puntuación media',
    ghost: 'Fantasmas, por media de puntos concedidos',
    player: 'Programas, por puntuación media',
  },
  final: 'La final',
  startFinal: 'Empezar la final',
  podium: 'Podio',
  results: 'Resultados',
  nobody: 'Nadie ha podido jugar.',
  match: (maze, seed) => `${maze}, semilla ${seed}`,
  against: (name) => `contra ${name}`,
};
