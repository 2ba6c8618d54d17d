import { count, wordCount } from '../ru.ts';
import type { listMessages as english } from './en.ts';

export const listMessages: typeof english = {
  bring: 'Добавить свои слова',
  edit: 'Править список',
  builtIn: 'Взять встроенные слова',
  drop: 'Больше не использовать твои слова?',
  open: 'Открыть файл',
  paste: 'Вставь свои слова: по одному в строке или через запятую',
  unreadable: 'Не удалось прочитать файл. Открой его ещё раз или вставь слова из него.',
  title: (title) => `Название: \u2068${title}\u2069`,
  hint: 'Нажми на слово, чтобы вычеркнуть его, и ещё раз, чтобы вернуть.',
  more: (number) => `Показать ещё (${count(number)})`,
  use: (number) => `Взять ${wordCount(number)}`,
  close: 'Закрыть',
  reading: 'Читаем список…',
  tooLongToEdit: 'Список слишком длинный, чтобы править его здесь.',
  clear: 'Очистить',
  notTitle: 'Это слово',
  skipped: (lines) => `Строки над заголовками, которые не прочитаны: ${lines}`,
  bracketed: (number) => `Пометки в скобках убраны из слов (${count(number)}).`,
  shortened: (number) => `Длинные подсказки или темы сокращены (${count(number)}).`,
  leftOut: (number) => `Не подходят для игры и пропущены: ${count(number)}`,
  sample: (drawn, all) =>
    `В игре случайная выборка: ${count(drawn)} из ${count(all)}. Каждый раз, когда берёшь список, она новая.`,
  untitled: (date) => `Мои слова, ${date}`,
  keptPart: (number) => `На полке помещается только начало списка: ${wordCount(number)}.`,
  columns: {
    question: 'В каком столбце слова?',
    all: 'В каждой ячейке слово',
    none: 'Нет',
    words: 'Слова',
    clue: 'Подсказки',
    category: 'Темы',
    header: 'В первой строке заголовки',
    sheet: 'Лист',
  },
};
