import type { drawingMessages as english } from './en.ts';

export const drawingMessages: typeof english = {
  reading: 'Читаем файл…',
  unreadable: 'Не удалось прочитать этот файл. Сохрани его как .txt или .csv или вставь текст.',
  tooLarge: (kibibytes) => `Это слишком много: можно не больше ${kibibytes} КиБ.`,
  notices: {
    title: ({ line, text }) => `Строка ${line}, «${text}», принята за название.`,
    skipped: ({ line, text }) => `Строка ${line}, «${text}», — не ряд и не настройка, она пропущена.`,
    'more-skipped': ({ count, line }) => `Так же пропущены и другие строки (${count}), до строки ${line}.`,
    indented: () => 'Пробелы в начале каждого ряда приняты за отступ. Если это пустые клетки, поставь точки.',
    sheet: ({ name }) => `Прочитан только первый лист, «${name}».`,
    dots: ({ count }) => `Точки (${count}) прочитаны как пустой пол, но, возможно, это горошины.`,
  },
  readDots: 'Считать точки горошинами',
  legend: {
    title: 'Что означают эти знаки?',
    standsFor: (character) => `${character} означает`,
    where: (count, line) => (count === 1 ? `в строке ${line}` : `всего ${count}, со строки ${line}`),
    empty: 'Пусто',
    stillWrong: 'С такими ответами:',
    discard: 'Не надо',
    use: 'Взять так',
  },
};
