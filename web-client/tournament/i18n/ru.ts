import type { tournamentMessages as english } from './en.ts';

export const tournamentMessages: typeof english = {
  sides: {
    pacman: 'Пакман: по среднему счёту',
    ghost: 'Призраки: по среднему счёту соперника',
    player: 'Программы: по среднему счёту',
  },
  final: 'Финал',
  startFinal: 'Начать финал',
  podium: 'Пьедестал',
  results: 'Результаты',
  nobody: 'Никто не смог сыграть.',
  match: (maze, seed) => `${maze}, сид ${seed}`,
  against: (name) => `соперник: ${name}`,
};
