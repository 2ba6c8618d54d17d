import type { resultsMessages as english } from './en.ts';

export const resultsMessages: typeof english = {
  save: 'Сохранить результаты',
  fileName: 'lantern-результаты',
  columns: {
    place: 'Место',
    name: 'Имя',
    typedName: 'Введённое имя',
    team: 'Команда',
    points: 'Очки',
    matches: 'Матчи',
    wins: 'Победы',
    solved: 'Угаданные слова',
    missed: 'Неугаданные слова',
    solvedCount: 'Угадано',
    missedCount: 'Не угадано',
  },
};
