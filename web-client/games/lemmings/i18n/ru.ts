import { battleMessages, featMessages } from './battle/ru.ts';
import type * as english from './en.ts';
import { rescueLevelMessages } from './levels/ru.ts';

export { battleMessages } from './battle/ru.ts';
export { pickerMessages, rescueLevelMessages } from './levels/ru.ts';

export const levelMessages: typeof english.levelMessages = {
  burrow: { title: 'Нора', idea: 'Вниз ведёт один извилистый путь. Добавь леммингов и смотри, как они его найдут.' },
  hourglass: {
    title: 'Песочные часы',
    idea: 'Всем надо протиснуться через середину, а в толпе лемминги разворачивают друг друга.',
  },
  sieve: { title: 'Решето', idea: 'В полах полно дыр. Заделай их, иначе никто не дойдёт до дома.' },
  ...rescueLevelMessages,
};

const titles = Object.fromEntries(
  Object.entries({ ...levelMessages, ...battleMessages.maps }).map(([id, { title }]) => [id, title]),
);
const rules = { colony: 'Колония', rescue: 'Спасение', battle: battleMessages.name, editor: 'Редактор' };

export const lobbyMessages: typeof english.lobbyMessages = {
  ruleSet: 'Правила',
  rules,
  how: {
    battle: battleMessages.how,
    colony: 'Запускайте леммингов в общую пещеру, делайте ходы и двигайте стены, чтобы вывести их наружу.',
    rescue: 'Выбери умение и нажми на лемминга. Доведи до дома сколько нужно, пока не вышло время.',
    editor: 'Нарисуйте карту вместе и сразу испытайте её. Она останется на полке у каждого.',
  },
  replaces: 'Если рисовать на этой карте, она заменит нарисованную раньше.',
  keepPainted: 'Продолжить нашу карту',
  blank: 'Новая карта',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `Спасти ${goal} из ${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  options: {
    rules: { label: 'Правила', values: rules },
    map: { label: 'Карта', values: { auto: 'Авто', painted: 'Наша карта', blank: 'Новая карта', ...titles } },
    goal: { label: 'Сколько спасти' },
    crew: { label: 'Бригада: поделить умения' },
    people: { label: 'Человек за столом' },
    again: { label: 'Тот же уровень' },
  },
};

export const editorMessages: typeof english.editorMessages = {
  tools: 'Инструменты',
  toolNames: {
    earth: 'Земля',
    steel: 'Сталь',
    water: 'Вода',
    trap: 'Капкан',
    exit: 'Выход',
    entrance: 'Вход',
    empty: 'Ластик',
    move: 'Обзор',
  },
  advice: {
    earth: 'Веди по карте, чтобы рисовать землю. Её можно прокопать.',
    steel: 'Веди по карте, чтобы рисовать сталь. Её не прокопать.',
    water: 'Веди по карте, чтобы рисовать воду. В ней лемминги тонут.',
    trap: 'Нажми прямо над полом, чтобы поставить капкан.',
    exit: 'Нажми прямо над полом, чтобы поставить выход.',
    entrance: 'Нажми там, откуда будут падать лемминги.',
    empty: 'Веди по карте, чтобы стирать.',
    move: 'Двигай карту, чтобы осмотреться, потом выбери кисть.',
  },
  needsExit: 'Чтобы испытать карту, нужен выход. Выбери «Выход» и нажми над полом.',
  watching: 'Ты смотришь, как рисуют карту.',
  size: (cells) => `Размер ${cells}`,
  undo: 'Назад',
  try: { rescue: 'Тест: спасение', colony: 'Тест: колония' },
  save: 'Скачать',
  fileName: 'карта-леммингов',
  done: 'Готово',
  finish: {
    title: 'Закончить рисовать?',
    replaces: 'Эта карта заменит ту, что нарисована раньше.',
    others: 'Редактор закроется у всех.',
  },
  settings: {
    button: 'Настройки',
    title: 'Настройки карты',
    name: 'Название',
    numbers: {
      cols: 'Ширина',
      rows: 'Высота',
      lemmings: 'Лемминги',
      goal: 'Спасти',
      time: 'Время (с)',
      interval: 'Интервал (с)',
    },
    map: 'Карта',
    rescue: 'Спасение',
    stock: 'Запас умений',
    apply: 'Принять',
  },
  open: {
    button: 'Открыть',
    title: 'Открыть карту',
    note: 'Она заменит эту карту. Кнопка «Назад» вернёт прежнюю.',
    file: 'Выбрать файл…',
    paste: 'Или вставь карту сюда',
    use: 'Открыть текст',
    close: 'Закрыть',
  },
};

const at = ({ line, column }: { line: number; column: number }): string => `Строка ${line}, столбец ${column}:`;

const refusals: typeof english.messages.refusals = {
  'map-empty': () => 'Здесь нет карты. Нарисуй её: # — стены, проём в верхнем ряду — вход, латинская O — выход.',
  'map-too-large': ({ rows, cols, ...place }) =>
    `${at(place)} столбцов на карте может быть не больше ${cols}, рядов — не больше ${rows}. Обрежь лишнее.`,
  'map-character': ({ character, ...place }) =>
    `${at(place)} знака ${character} на карте не бывает. Подойдут # (стена), пробел или . (пусто), O (выход), I (вход), X, ~ и ^. Буквы — латинские.`,
  'map-tab': (place) => `${at(place)} у табуляции нет точной ширины. Замени её пробелами.`,
  'map-note': ({ text, ...place }) =>
    `${at(place)} «${text}» — не часть карты. Перенеси это на строку выше карты или удали.`,
  'map-no-exit': (place) => `${at(place)} на карте нет выхода. Поставь латинскую O здесь или в любом другом месте.`,
  'map-no-entrance': (place) => `${at(place)} на карте нет входа. Оставь проём в верхнем ряду или поставь I.`,
  'map-two-entrances': ({ first, ...place }) =>
    `${at(place)} это второй вход, первый — в строке ${first}. Убери один из них.`,
  'map-number': ({ key, most, ...place }) => `${at(place)} для ${key} нужно целое число от 1 до ${most}.`,
  'map-time': ({ most, ...place }) => `${at(place)} укажи время в секундах или в виде 2:30, не больше ${most} мин.`,
  'map-skills': ({ skills, most, ...place }) =>
    `${at(place)} перечисли умения так: «digger 2, builder 5», каждого не больше ${most}. Есть такие: ${skills}.`,
  'map-goal': ({ lemmings, ...place }) =>
    `${at(place)} цель больше числа леммингов (${lemmings}). Уменьши её или увеличь «lemmings».`,
  'no-such-map': ({ maps }) => `Карты с таким названием нет. Есть такие: ${maps}.`,
  'not-for-battle': ({ maps }) =>
    `В битве каждой колонии нужны свои вход и выход, а в файле карты их не задать. Выбери карту для битвы: ${maps}.`,
  'only-for-battle': () => 'На этой карте входы для нескольких колоний, поэтому она годится только для битвы.',
  'nothing-painted': () => 'В этой комнате ещё ничего не нарисовали. Сначала открой редактор.',
  'needs-exit': () => 'На карте пока нет выхода. Сначала нарисуй его.',
  'goal-too-high': ({ lemmings }) => `Цель не может быть больше числа леммингов (${lemmings}).`,
  'other-rules': ({ input, rules }) => `В правилах ${rules} нет команды «${input}».`,
  'off-map': () => 'Это за краем карты.',
  'entrance-taken': () => 'На входе ещё стоит лемминг. Сначала сделай ход.',
  'colony-full': ({ limit }) => `Леммингов в колонии может быть не больше ${limit} одновременно.`,
  'cell-taken': () => 'Стену нельзя поставить на лемминга, вход или выход.',
  'no-wall': () => 'Там не стена, а лемминг, вход или выход.',
  'no-such-lemming': () => 'Такой лемминг ещё не появился.',
  gone: () => 'Этого лемминга уже нет.',
  already: () => 'У этого лемминга уже есть такое умение.',
  busy: () => 'Сейчас этому леммингу нельзя дать такое умение.',
  steel: () => 'На пути сталь.',
  'picked-first': () => 'Этого лемминга выбрали раньше тебя.',
  'not-yours': () => 'Это лемминг другой колонии.',
  'none-left': () => 'Это умение закончилось.',
  'not-in-hand': () => 'Это умение у другого игрока бригады.',
  'too-slow': ({ slowest }) => `На этом уровне тактов между леммингами может быть не больше ${slowest}.`,
  halted: () => 'Спасение остановилось. Отмотай назад, начни заново или сдайся.',
  voting: () => 'Команда голосует.',
  'no-vote': () => 'Голосовать не за что.',
  'no-rewind': () => 'К этому моменту вернуться нельзя.',
  'no-hint': ({ advice }) =>
    advice === 'rewind'
      ? 'Отсюда к решению уже не прийти. Отмотай назад или начни заново.'
      : 'Подсказывать больше нечего.',
  'stroke-too-long': ({ limit }) => `Клеток в одном мазке может быть не больше ${limit}. Рисуй по частям.`,
  'nothing-to-undo': () => 'Отменять нечего.',
  'cuts-entrance': () => 'Так вход окажется отрезан. Сначала передвинь его.',
};

const any = new Intl.ListFormat('ru', { type: 'disjunction' });
const figure = (value: number): string => value.toLocaleString('ru');

export const messages: typeof english.messages = {
  rankedBy: 'По числу спасённых, затем по времени',
  blurb: 'Они умеют только шагать. Копайте, стройте и ведите их домой вместе.',
  briefs: {
    battle: battleMessages.brief,
    colony: {
      goal: 'Вместе доведите леммингов до выхода.',
      keys: 'A добавляет лемминга, пробел запускает колонию, W строит стены.',
      touch: 'Нажми «Ещё», потом «Пуск». «Стена» меняет пещеру.',
    },
    rescue: {
      goal: 'Вместе доведите до выхода нужное число леммингов, пока не вышло время.',
      keys: 'Выбери умение клавишами 1–8. Щёлкни по леммингу или выбери его клавишами X и C и нажми Enter. Пробел — пауза.',
      touch: 'Нажми на умение, потом на лемминга. Удерживай его, чтобы заранее увидеть, что он сделает.',
    },
    editor: {
      goal: 'Нарисуйте карту вместе и испытайте её.',
      keys: 'Выбери кисть клавишами 1–8 и рисуй мышью.',
      touch: 'Выбери кисть и рисуй пальцем.',
    },
  },
  seat: (seat) => `Игрок ${seat.replace('player', '')}`,
  bots: { foreman: battleMessages.foreman },
  feats: featMessages,
  options: lobbyMessages.options,
  refusals,

  stage: { map: 'Карта', zoomIn: 'Ближе', zoomOut: 'Дальше', showAll: 'Вся карта' },
  demoLevel: { title: 'Первые шаги', idea: 'Домой ведут туннель, колодец и лестница.' },
  untitled: 'Наша карта',
  stats: { saved: 'Дома', out: 'Вышло', lost: 'Потери', time: 'Время', turn: 'Ход', inPlay: 'В игре' },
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
  facing: { either: 'Любой', left: 'Идущий влево', right: 'Идущий вправо' },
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
    heldByOthers: 'Умения у товарищей. Покажи им на карте, куда их дать.',
    spent: 'Умения кончились. Поторопи леммингов кнопкой «Бегом» или отмотай назад.',
    pickAnother: 'Выбери умение, которое у тебя ещё есть.',
    voting: 'Всё замерло: команда голосует.',
    notYours: (skill, names) => `Умение «${skill}» выдаёт ${any.format(names)}. Попроси помочь.`,
    heldBy: (names) => `С этим умением поможет ${any.format(names)}. Нажми на карту и покажи где.`,
    hint: 'Дай отмеченное умение леммингу в кольце. На паузе это проще.',
    hintHeldBy: (skill, names) => `Совет: пусть ${any.format(names)} даст умение «${skill}» леммингу в кольце.`,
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
  news: {
    choosing: (name) => `${name} выбирает, на сколько отмотать.`,
    asked: {
      rewind: (name) => `${name} предлагает отмотать назад.`,
      restart: (name) => `${name} предлагает начать заново.`,
      'give-up': (name) => `${name} предлагает сдаться.`,
    },
    outcomes: { passed: 'Команда согласна.', failed: 'Команда против.', dropped: 'Предложение снято.' },
  },
  deaths: {
    splatted: (count) => `Разбились: ${count}.`,
    drowned: (count) => `Утонули: ${count}.`,
    trapped: (count) => `Попали в ловушку: ${count}.`,
    exploded: (count) => `Взорвались: ${count}.`,
    'fell-out': (count) => `Упали за край карты: ${count}.`,
  },
  endings: {
    won: 'Спасены!',
    'given-up': 'Вы сдались',
    'too-few': 'Слишком много потерь',
    'out-of-time': 'Время вышло',
    'all-blocking': 'Остались одни сторожа',
    colony: 'Колония дома!',
    editor: 'Карта готова',
    noExit: 'На карте пока нет выхода',
  },
  tally: (saved, goal) => `Спасено: ${saved}, нужно: ${goal}.`,
  colonyTally: (saved, turn) => `Спасено к ходу ${turn}: ${saved}.`,
  mapKept: 'Она останется в комнате. Как на ней сыграем?',
  draftKept: 'Она останется в комнате. Нарисуй выход, и на ней можно будет играть.',
  rematches: {
    next: 'Дальше',
    again: 'Ещё раз',
    rescue: 'Играть: спасение',
    colony: 'Играть: колония',
    paint: 'Рисовать ещё',
  },
};
