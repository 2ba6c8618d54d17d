import type { messages as english } from './en.ts';

const plurals = new Intl.PluralRules('ru');
export const count = (number: number): string => number.toLocaleString('ru');

export function wordCount(number: number): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'слово', few: 'слова' };
  return `${count(number)} ${forms[plurals.select(number)] ?? 'слов'}`;
}

export const messages: typeof english = {
  rankedBy: 'По отгаданным словам, затем по времени',
  blurb: 'Отгадай слово по буквам, пока не дорисован человечек.',
  brief: {
    goals: {
      together: 'Отгадайте слово по очереди, пока не набралось шесть ошибок.',
      race: 'Отгадай слово раньше всех. Шесть ошибок — и ты выбываешь.',
      sprint: 'Отгадывай слова быстро и без лишних ошибок. Дальше — труднее.',
      setter: 'Отгадывай чужие слова и загадай такое, что не отгадает никто.',
    },
    keys: 'Набери букву.',
    touch: 'Нажми на букву.',
  },
  seat: (seat) => `Игрок ${seat.replace('player', '')}`,
  bots: { normal: 'Книгочей', easy: 'Новичок' },
  options: {
    mode: { label: 'Режим', values: { together: 'Вместе', race: 'Гонка', sprint: 'Спринт', setter: 'Своё слово' } },
    language: {
      label: 'Язык слов',
      values: { en: 'English', es: 'Español', ca: 'Català', fr: 'Français', pt: 'Português', ru: 'Русский' },
    },
    category: {
      label: 'Тема',
      values: {
        all: 'Все',
        animals: 'Животные',
        food: 'Еда',
        home: 'Дом',
        nature: 'Природа',
        school: 'Школа',
        sports: 'Спорт и игры',
        body: 'Тело',
        clothes: 'Одежда',
        travel: 'Путешествия',
        arts: 'Музыка и искусство',
        jobs: 'Профессии',
        tales: 'Сказки',
        science: 'Наука',
        town: 'Город',
      },
    },
    rounds: { label: 'Слов в матче' },
    seconds: { label: 'Секунд на ход' },
  },
  refusals: {
    'guess-empty': () => 'Набери букву или слово целиком.',
    'not-a-letter': ({ character }) => `${character} — не буква этого языка.`,
    'one-letter': () => 'Тут больше одной буквы. Называй по одной или сразу всё слово.',
    'letter-tried': ({ letter }) => `Букву ${letter} уже называли.`,
    'word-tried': () => 'Это слово уже называли.',
    'word-too-long': ({ limit }) => `Символов в слове может быть не больше ${limit}.`,
    'not-your-turn': () => 'Сейчас не твой ход.',
    'not-guessing': () => 'Сейчас тебе нечего отгадывать.',
    'not-setting': () => 'Сейчас не твоя очередь загадывать.',
    'entry-letter': ({ entry, line, character }) =>
      `Строка ${line}: в «${entry}» есть ${character}, а это не буква этого языка. Исправь или выбери другой язык.`,
    'entry-too-long': ({ entry, line, limit }) =>
      `Строка ${line}: в «${entry}» символов больше ${limit}. Пиши каждое слово с новой строки или через запятую.`,
    'entry-separator': ({ entry, line }) =>
      `Строка ${line}: «${entry}» — одна ячейка в кавычках с запятой, точкой с запятой, табуляцией или переносом строки. Каждому слову нужна своя ячейка.`,
    'entry-no-letter': ({ entry, line }) => `Строка ${line}: в «${entry}» нет букв, отгадывать нечего.`,
    'list-empty': () => 'В списке нет слов. Напиши по одному в строке.',
    'list-too-long': ({ limit }) => `Список вмещает максимум ${wordCount(limit)}.`,
    'list-not-utf8': () => 'Список не читается как текст. Сохрани его в UTF-8, а из таблицы — как .xlsx.',
    'list-too-large': ({ limit }) => `Файл слишком большой: для списка слов можно не больше ${limit} МиБ.`,
    'list-bad-json': () => 'Список начинается как JSON, но в нём ошибка. Проверь кавычки, скобки и лишние запятые.',
    'list-bad-workbook': () => 'Файл не читается как таблица. Сохрани его как .xlsx без пароля или как CSV.',
    'list-workbook-too-large': () => 'В таблице слишком много данных. Скопируй слова в новую или сохрани её как CSV.',
    'no-such-category': ({ categories }) => `Темы для этого языка: ${categories}.`,
  },
  feats: {
    'last-chance': { title: 'Последний шанс', detail: () => 'Слово отгадано без права на ошибку' },
    'bold-guess': { title: 'Самая смелая догадка', detail: (hidden) => `Слово названо, а скрытых букв было ${hidden}` },
    quickest: { title: 'Самое быстрое слово', detail: (seconds) => `Отгадано за ${seconds.toLocaleString('ru')} с` },
    stumper: { title: 'Крепкий орешек', detail: (letters) => `Никто не отгадал. Букв в слове: ${letters}` },
  },
  finalScores: 'Итоговый счёт',
  lastWord: (word) => `Последнее слово — ${word}.`,

  round: (round, rounds) => `Слово ${round} из ${rounds}`,
  seconds: (seconds) => `${seconds} с`,
  clue: (clue) => `Подсказка: ${clue}`,
  difficulty: (level, hardest) => `Сложность: ${level} из ${hardest}`,
  status: {
    youSet: 'Загадай слово',
    setting: (name) => `${name} загадывает слово`,
    yourTurn: 'Твой ход: выбери букву',
    turn: (name) => `Ходит ${name}`,
    race: 'Гонка! Выбирай буквы',
    scored: (points) => `Отгадано! +${points}`,
    watchingRace: 'Идёт гонка',
    finished: 'Есть! Остальные ещё отгадывают',
    out: 'Попытки кончились. Остальные ещё отгадывают',
    solved: 'Отгадано!',
    hanged: 'Не в этот раз',
    covered: 'Слова скрыты, пока не закончат все столы',
    raceOver: 'Гонка окончена',
  },
  right: (name, guess) => `${name} называет ${guess}: есть!`,
  wrong: (name, guess) => `${name} называет ${guess}: мимо.`,
  setBy: (name) => `Загадывает ${name}`,

  mask: {
    blank: 'пропуск',
    space: 'пробел',
    spelt: (characters) => `Слово: ${characters.join(', ')}.`,
    told: (word) => `Было загадано: ${word}.`,
  },
  figure: {
    drawn: (parts, all) => `Нарисовано частей человечка: ${parts} из ${all}.`,
    solved: 'Человечек свободен и ликует.',
    hanged: 'Люк открывается, и человечек говорит: «Пока».',
    says: { solved: 'Ура!', hanged: 'Пока' },
  },
  letters: {
    title: 'Буквы',
    hit: (letter) => `${letter}: есть в слове`,
    miss: (letter) => `${letter}: нет в слове`,
    misses: 'Ошибки',
    left: (misses) => `Ошибок в запасе:\u00a0${misses}`,
    type: 'Набери букву',
  },
  guess: { field: 'Слово целиком', send: 'Назвать слово' },
  secret: { field: 'Твоё тайное слово', show: 'Показать', send: 'Загадать', draw: 'Выбери за меня' },
  players: {
    title: 'Игроки',
    away: 'не в сети',
    you: 'Ты',
    gained: (points) => `+${points}`,
    found: (found, letters) => `Открыто букв: ${found} из ${letters}`,
    callouts: {
      'just-solved': 'Есть ответ!',
      solved: 'Отгадано',
      out: 'Мимо',
      'last-miss': 'Последний шанс!',
      close: 'Уже близко!',
    },
    place: (place) => `№${place}`,
  },

  lobby: {
    how: {
      together: ['Одно слово и один человечек на всех.', 'Ходите по очереди. Шесть ошибок — и слово проиграно.'],
      race: ['Слово одно, а человечек у каждого свой.', 'Твоих букв никто не видит. Кто быстрее, у того больше очков.'],
      sprint: [
        'Слово одно на всех, а подсказка — его тема.',
        'Очки дают за скорость и точность, и каждое слово труднее.',
      ],
      setter: ['По очереди загадывайте слова друг другу.', 'Кто загадывает, получает очки за чужие ошибки.'],
    },
    builtIn: (number) => `В наборе ${wordCount(number)}.`,
    own: (number) => `Вместо темы — список ведущего: ${wordCount(number)}.`,
    crowded: 'Игроков много, и хода придётся ждать долго. В гонке все отгадывают разом.',
    race: 'Играть в гонку',
  },
  listNotLoaded: 'Редактор слов не загрузился. Обнови страницу.',
};
