import type { tournamentMessages as english } from './en.ts';

export const tournamentMessages: typeof english = {
  sides: {
    pacman: 'Pacman, por pontuação média',
    ghost: 'Fantasmas, por média de pontos cedidos',
    player: 'Programas, por pontuação média',
  },
  final: 'A final',
  startFinal: 'Começar a final',
  podium: 'Pódio',
  results: 'Resultados',
  nobody: 'Ninguém conseguiu jogar.',
  match: (maze, seed) => `${maze}, semente ${seed}`,
  against: (name) => `contra ${name}`,
};
