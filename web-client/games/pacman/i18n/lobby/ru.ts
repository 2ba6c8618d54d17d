import type { lobbyMessages as english } from './en.ts';

const figure = (value: number): string => value.toLocaleString('ru');
const at = ({ line, column }: { line: number; column: number }): string => `Строка ${line}, столбец ${column}`;

export const lobbyMessages: typeof english = {
  refusals: {
    'maze-empty': () => 'В лабиринте нет ни одного ряда.',
    'maze-too-large': ({ rows, cols, ...place }) =>
      `${at(place)}: лабиринт слишком велик. Рядов может быть не больше ${rows}, столбцов — не больше ${cols}.`,
    'maze-row-count': ({ expected, found, ...place }) =>
      `${at(place)}: число рядов в строке с размером — ${expected}, а в лабиринте их ${found}.`,
    'maze-column-count': ({ expected, found, ...place }) =>
      `${at(place)}: число столбцов в строке с размером — ${expected}, а в лабиринте их ${found}.`,
    'maze-note': ({ text, ...place }) =>
      `${at(place)}: «${text}» — не часть лабиринта. Перенеси это на строку выше лабиринта или удали.`,
    'maze-row-width': ({ expected, found, ...place }) =>
      `${at(place)}: ширина этого ряда — ${found}, а ширина лабиринта — ${expected}.`,
    'maze-blank-row': (place) =>
      `${at(place)}: тут одни пробелы, и неясно, ряд это или пустая строка. Заполни её точками или удали.`,
    'maze-unknown-character': ({ character, known, ...place }) =>
      `${at(place)}: знака «${character}» в лабиринте не бывает. Поставь пробел или один из знаков ${known}`,
    'maze-no-start': (place) => `${at(place)}: в лабиринте, который начинается здесь, нет буквы P — старта Пакмана.`,
    'maze-two-starts': (place) => `${at(place)}: это вторая буква P, а старт у Пакмана только один.`,
    'maze-no-pellet': (place) => `${at(place)}: в лабиринте, который начинается здесь, нет ни одной горошины.`,
    'no-such-maze': ({ mazes }) => `Такого встроенного лабиринта нет. Есть такие: ${mazes}.`,
    'too-many-ghosts': ({ ghosts, homes }) => `Призраков (${ghosts}) больше, чем домиков в лабиринте (${homes}).`,
    'no-ghosts': () => 'Для этих правил нужен хотя бы один призрак и лабиринт с домом для него.',
    'wrong-turn': ({ sent, turn }) => `Это команда для хода ${sent}, а сейчас ход ${turn}.`,
  },
  turnEarly: 'Поверни заранее — и свернёшь на ближайшем углу.',
  unreachable: ({ count, row, col }) =>
    count === 1
      ? `Пакману не победить: до обведённой горошины (ряд ${row + 1}, столбец ${col + 1}) не добраться.`
      : `Пакману не победить: недоступных горошин — ${figure(count)}. Первая обведена (ряд ${row + 1}, столбец ${col + 1}).`,
  suggestion: 'Вас много, попробуйте «Состязание»: Пакманом может стать каждый.',
  playVersus: 'Включить «Состязание»',
  tiles: {
    '#': 'Стена',
    '.': 'Пол',
    o: 'Горошина',
    O: 'Большая горошина',
    D: 'Дверь',
    H: 'Домик призрака',
    G: 'Призрак на полу',
    P: 'Старт Пакмана',
  },
  painter: {
    open: 'Нарисовать лабиринт…',
    resume: 'Рисовать дальше…',
    title: 'Нарисуй лабиринт',
    fresh: 'Новый',
    chosen: 'Выбранный',
    close: 'Закрыть',
    width: 'Ширина',
    height: 'Высота',
    zoomOut: 'Отдалить',
    zoomIn: 'Приблизить',
    tools: 'Инструменты',
    move: 'Обзор',
    mirror: 'Зеркало',
    undo: 'Назад',
    save: 'Сохранить в файл',
    use: 'Использовать',
    playable: 'В этом лабиринте можно играть.',
    keys: 'В лабиринте стрелки двигают курсор, а пробел рисует. Shift со стрелкой ведёт линию.',
    brushes: { '#': 'Стена', '.': 'Пол', o: 'Горох', O: 'Сила', D: 'Дверь', H: 'Домик', P: 'Старт' },
    lacks: {
      start: 'У Пакмана нет старта. Выбери «Старт» и нажми на клетку.',
      pellet: 'Нужна хотя бы одна горошина.',
      home: 'Для этих правил нужен домик для призрака.',
    },
    unreachable: (count) => `До обведённых горошин (${count}) не добраться, и Пакману не победить.`,
    cell: (row, col, tile) => `Ряд ${row}, столбец ${col}: ${tile}`,
  },
  rebind: {
    set: (place: number): string => `Набор ${place}`,
    key: (direction: string, label: string): string => `${direction}: ${label}`,
    choose: 'Выбери клавишу, чтобы заменить её.',
    press: 'Нажми нужную клавишу или Esc, чтобы оставить эту.',
    reserved: 'Эта клавиша нужна странице. Попробуй другую.',
    swapped: (label: string, other: string): string => `Клавиша ${label} была занята и поменялась местами с ${other}.`,
    reset: 'Сбросить',
    done: 'Готово',
  },
};
