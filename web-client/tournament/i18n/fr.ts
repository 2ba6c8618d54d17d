import type { tournamentMessages as english } from './en.ts';

export const tournamentMessages: typeof english = {
  sides: {
    pacman: 'Pacman, par score moyen',
    ghost: 'Fantômes, par score moyen concédé',
    player: 'Programmes, par score moyen',
  },
  final: 'La finale',
  startFinal: 'Lancer la finale',
  podium: 'Podium',
  results: 'Résultats',
  nobody: 'Personne n’a pu jouer.',
  match: (maze, seed) => `${maze}, graine ${seed}`,
  against: (name) => `contre ${name}`,
};
