import type { words as english } from './en.ts';
import { lobbyWords } from './lobby-ru.ts';
import { refusals } from './refusals-ru.ts';

export { editorWords } from './editor-ru.ts';
export { expeditionWords, lessonWords, levelWords } from './levels-ru.ts';
export { lobbyWords };

const any = new Intl.ListFormat('ru', { type: 'disjunction' });
const figure = (value: number): string => value.toLocaleString('ru');

export const words: typeof english = {
  blurb: 'Они умеют только шагать. Копайте, стройте и ведите их домой вместе.',
  briefs: {
    colony: {
      goal: 'Вместе доведите леммингов до выхода.',
      keys: 'A добавляет лемминга, пробел запускает колонию, W строит стены.',
      touch: 'Нажми «Ещё», потом «Пуск». «Стена» меняет пещеру.',
    },
    rescue: {
      goal: 'Вместе доведите до выхода нужное число леммингов, пока не вышло время.',
      keys: 'Выбери умение клавишами 1–8 и щёлкни по леммингу. Пробел — пауза.',
      touch: 'Нажми на умение, потом на лемминга.',
    },
    editor: {
      goal: 'Нарисуйте карту вместе и испытайте её.',
      keys: 'Выбери кисть клавишами 1–8 и рисуй мышью.',
      touch: 'Выбери кисть и рисуй пальцем.',
    },
  },
  seat: (seat) => `Игрок ${seat.replace('player', '')}`,
  bots: {},
  options: lobbyWords.options,
  refusals,

  stage: { map: 'Карта', zoomIn: 'Ближе', zoomOut: 'Дальше', showAll: 'Вся карта' },
  untitled: 'Наша карта',
  stats: { saved: 'Дома', out: 'В пути', lost: 'Потери', time: 'Время', turn: 'Ход', inPlay: 'В игре' },
  paused: 'Пауза',
  seconds: (seconds) => `${figure(seconds)} с`,

  skillBar: 'Умения',
  skills: {
    climber: { name: 'Верхолаз', prompt: 'Нажми на лемминга: теперь он будет влезать на любую стену.' },
    floater: { name: 'Летун', prompt: 'Нажми на лемминга: зонтик спасёт его при любом падении.' },
    bomber: { name: 'Сапёр', prompt: 'Нажми на лемминга: через три секунды он взорвётся и пробьёт дыру.' },
    blocker: { name: 'Сторож', prompt: 'Нажми на лемминга: он встанет и будет разворачивать остальных.' },
    builder: { name: 'Строитель', prompt: 'Нажми на лемминга: он положит пять ступенек вперёд и вверх.' },
    basher: { name: 'Таран', prompt: 'Нажми на лемминга: он пробьёт ближайшую земляную стену на пути.' },
    miner: { name: 'Шахтёр', prompt: 'Нажми на лемминга: он пророет ход наискосок вниз.' },
    digger: { name: 'Землекоп', prompt: 'Нажми на лемминга: он будет копать прямо вниз.' },
  },
  hintLabel: (skill, direction) => (direction ? (direction === 1 ? `${skill} →` : `← ${skill}`) : skill),

  controls: {
    run: 'Пуск',
    pause: 'Пауза',
    step: 'Шаг',
    fast: 'Бегом',
    rewind: 'Назад',
    restart: 'Заново',
    giveUp: 'Сдаться',
    hint: 'Совет',
    ping: 'Знак',
    add: 'Ещё',
    wall: 'Стена',
  },
  keyCaps: { space: 'Пробел' },
  release: { label: 'Выпуск', less: 'Выпускать реже', more: 'Выпускать чаще' },
  speed: { label: 'Темп', less: 'Медленнее', more: 'Быстрее' },
  every: (seconds) => `${figure(seconds)} с`,
  perSecond: (turns) => `${figure(turns)}/с`,
  backToPainting: 'К рисованию',
  cancel: 'Отмена',

  prompts: {
    watching: 'Ты смотришь. Нажми на карту, чтобы на что-то указать.',
    ping: 'Нажми на карту, чтобы показать это место всем.',
    spent: 'Умения кончились. Поторопи леммингов кнопкой «Бегом» или отмотай назад.',
    pickAnother: 'Выбери умение, которое у тебя ещё есть.',
    voting: 'Всё замерло: команда голосует.',
    heldBy: (names) => `С этим умением поможет ${any.format(names)}. Нажми на карту и покажи где.`,
    hint: 'Дай отмеченное умение леммингу в кольце. На паузе это проще.',
    hintFacing: 'Дай отмеченное умение леммингу в кольце, который смотрит по стрелке.',
    wall: 'Нажми на пустую клетку, чтобы поставить стену, или на стену, чтобы её убрать.',
    add: 'Добавь лемминга, потом нажми «Шаг» или «Пуск».',
    step: 'Нажми «Шаг» или «Пуск». Добавляй ещё, когда люк свободен.',
    running: 'Добавляй леммингов и стенами направляй их к выходу.',
  },

  rewinds: { title: 'На сколько отмотать?', ago: (seconds) => `${figure(seconds)} с назад`, start: 'В начало' },
  confirm: { restart: 'Начать уровень заново?', 'give-up': 'Сдаться на этом уровне?' },
  vote: {
    rewind: (name, seconds) => `${name} предлагает вернуться на ${figure(seconds)} с назад.`,
    restart: (name) => `${name} предлагает начать заново.`,
    'give-up': (name) => `${name} предлагает сдаться.`,
    someone: 'Кто-то',
    yes: 'Да',
    no: 'Нет',
  },
  endings: {
    won: 'Спасены!',
    'given-up': 'Вы сдались',
    'too-few': 'Слишком много потерь',
    'out-of-time': 'Время вышло',
    'all-blocking': 'Остались одни сторожа',
    colony: 'Колония дома!',
    editor: 'Карта готова',
  },
  tally: (saved, goal) => `Спасено: ${saved}, нужно: ${goal}.`,
  colonyTally: (saved, turn) => `Спасено к ходу ${turn}: ${saved}.`,
  mapKept: 'Она останется в комнате. Как на ней сыграем?',
  rematches: {
    next: 'Дальше',
    again: 'Ещё раз',
    rescue: 'Играть: спасение',
    colony: 'Играть: колония',
    paint: 'Рисовать ещё',
  },
};
