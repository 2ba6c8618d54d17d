export const tournamentMessages = {
  sides: {
    pacman: 'Pacman, by mean score',
    ghost: 'Ghosts, by mean score conceded',
    player: 'Programs, by mean score',
  },
  final: 'The final',
  startFinal: 'Start the final',
  podium: 'Podium',
  results: 'Results',
  nobody: 'Nobody could play.',
  match: (maze: string, seed: number) => `${maze}, seed ${seed}`,
  against: (name: string) => `against ${name}`,
};
