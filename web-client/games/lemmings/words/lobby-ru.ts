import { levelWords } from './levels-ru.ts';
import type { lobbyWords as english } from './lobby-en.ts';

const titles = Object.fromEntries(Object.entries(levelWords).map(([id, { title }]) => [id, title]));
const rules = { colony: 'Колония', rescue: 'Спасение', editor: 'Редактор' };

export const lobbyWords: typeof english = {
  ruleSet: 'Правила',
  rules,
  how: {
    colony: 'Запускайте леммингов в общую пещеру, делайте ходы и двигайте стены, чтобы вывести их наружу.',
    rescue: 'Выбери умение и нажми на лемминга. Доведи до дома сколько нужно, пока не вышло время.',
    editor: 'Нарисуйте карту вместе и сразу испытайте её. Скачайте файл, чтобы она не пропала.',
  },
  replaces: 'Если рисовать на этой карте, она заменит нарисованную раньше.',
  keepPainted: 'Продолжить нашу карту',
  blank: 'Новая карта',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `Спасти ${goal} из ${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  levels: 'Уровни',
  level: (number, title) => `Уровень ${number}: ${title}`,
  solvedLevel: (number, title) => `Уровень ${number}: ${title}, пройден`,
  options: {
    rules: { label: 'Правила', values: rules },
    map: { label: 'Карта', values: { auto: 'Авто', painted: 'Наша карта', blank: 'Новая карта', ...titles } },
    goal: { label: 'Сколько спасти' },
    crew: { label: 'Бригада: поделить умения' },
  },
};
