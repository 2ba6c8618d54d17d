import type { SeatId } from '../../../../shared/game.ts';
import type { messages as english } from './en.ts';

const plurals = new Intl.PluralRules('ru');
const ghostNumber = (seat: SeatId): string => seat.replace('ghost', '');
const figure = (value: number): string => value.toLocaleString('ru');
const at = ({ line, column }: { line: number; column: number }): string => `Строка ${line}, столбец ${column}`;

function points(score: number): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'очко', many: 'очков' };
  return `${figure(score)} ${forms[plurals.select(score)] ?? 'очка'}`;
}

export const messages: typeof english = {
  blurb: 'Пакман очищает лабиринт, а призраки гонятся за ним.',
  keys: (sets: string): string => `Клавиши: ${sets}.`,
  touch: 'Проводи пальцем или жми на стрелки.',
  seat: (seat) => (seat === 'pacman' ? 'Пакман' : seat.replace('ghost', 'Призрак ').replace('player', 'Игрок ')),
  bots: {
    random: 'Наугад',
    'smart-random': 'Бродяга',
    chaser: 'Ловец',
    pack: 'Загонщик',
    blinky: 'Блинки',
    pinky: 'Пинки',
    inky: 'Инки',
    clyde: 'Клайд',
    expert: 'Мастер',
    ace: 'Ас',
  },
  options: {
    rules: { label: 'Правила', values: { lab: 'Учебные', arcade: 'Аркада', versus: 'Состязание' } },
    maze: {
      label: 'Лабиринт',
      values: {
        classic: 'Классика',
        garden: 'Сад',
        crossroads: 'Перекрёсток',
        warren: 'Норы',
        citadel: 'Цитадель',
        harbour: 'Гавань',
      },
    },
    ghosts: { label: 'Призраки' },
    target: { label: 'Очки для победы' },
    side: { label: 'Сторона', values: { ghosts: 'Призраки' } },
    pace: { label: 'Время на шаг (мс)' },
    maxTurns: { label: 'Лимит ходов' },
    timeout: { label: 'Время на ход программы (мс)' },
  },
  refusals: {
    'maze-empty': () => 'В лабиринте нет ни одного ряда.',
    'maze-too-large': ({ rows, cols, ...place }) =>
      `${at(place)}: лабиринт слишком велик. Рядов может быть не больше ${rows}, столбцов — не больше ${cols}.`,
    'maze-row-count': ({ expected, found, ...place }) =>
      `${at(place)}: число рядов в строке с размером — ${expected}, а в лабиринте их ${found}.`,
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

  feats: {
    escape: {
      title: 'На волосок',
      detail: (steps: number): string => (steps === 1 ? 'Призрак был в одном шаге' : `Призрак был в ${steps} шагах`),
    },
    feast: { title: 'Пир горой', detail: (ghosts: number): string => `Призраков за одну большую точку: ${ghosts}` },
    ambush: {
      title: 'Лучшая засада',
      detail: (ghosts: number): string =>
        ghosts === 1 ? 'Пакман пойман в одиночку' : `Пакман пойман в кольце из ${ghosts} призраков`,
    },
    'photo-finish': { title: 'Фотофиниш', detail: (lead: number): string => `Отрыв — всего ${points(lead)}` },
  },

  turnEarly: 'Поверни заранее — и свернёшь на ближайшем углу.',
  unreachable: ({ count, row, col }) =>
    count === 1
      ? `Пакману не победить: до обведённой горошины (ряд ${row + 1}, столбец ${col + 1}) не добраться.`
      : `Пакману не победить: недоступных горошин — ${figure(count)}. Первая обведена (ряд ${row + 1}, столбец ${col + 1}).`,

  board: 'Лабиринт',
  score: 'Счёт',
  lives: 'Жизни',
  power: 'Сила',
  ready: 'На старт!',
  you: 'Ты',
  youAre: (seat) => (seat === 'pacman' ? 'Ты — Пакман' : `Ты — Призрак ${ghostNumber(seat)}`),
  watching: 'Ты смотришь',
  watchingFog: 'Видно только то, что видят призраки',
  goals: {
    pacman: { usual: 'Съешь все горошины.', powered: 'Ешь призраков!' },
    ghost: { usual: 'Поймай Пакмана.', powered: 'Убегай!' },
  },
  arrows: 'Стрелки',
  rebind: {
    title: 'Сменить клавиши',
    set: (place: number): string => `Набор ${place}`,
    key: (direction: string, label: string): string => `${direction}: ${label}`,
    choose: 'Выбери клавишу, чтобы заменить её.',
    press: 'Нажми нужную клавишу или Esc, чтобы оставить эту.',
    reserved: 'Эта клавиша нужна странице. Попробуй другую.',
    swapped: (label: string, other: string): string => `Клавиша ${label} была занята и поменялась местами с ${other}.`,
    reset: 'Сбросить',
    done: 'Готово',
  },
  directions: { left: 'Влево', right: 'Вправо', up: 'Вверх', down: 'Вниз' },
  swipe: 'Или проведи по экрану',

  headlines: { pacman: 'Пакман победил!', ghosts: 'Призраки победили!', unfinished: 'Время вышло' },
  details: {
    pacman: ({ score }) => `Лабиринт очищен: ${points(score)}.`,
    ghosts: ({ score }) => `Пакман потерял все жизни, набрав ${points(score)}.`,
    unfinished: ({ score, turn }) => `После хода ${figure(turn)} у Пакмана ${points(score)}.`,
  },

  howTo: {
    lab: 'У Пакмана три жизни, чтобы съесть все горошины. После большой он может есть и призраков.',
    arcade: 'Очищай лабиринт за лабиринтом, каждый быстрее прежнего. Фрукты дают бонус, а 10\u00a0000 очков — жизнь.',
    versus:
      'Поймай Пакмана — и станешь Пакманом. Призраки видят лишь то, что освещают их фонари. Побеждает тот, кто первым дойдёт до цели.',
  },
  suggestion: 'Вас много, попробуйте «Состязание»: Пакманом может стать каждый.',
  playVersus: 'Включить «Состязание»',
  swipeOnly: 'Проведи, чтобы повернуть',
  hidePad: 'Скрыть стрелки',
  showPad: 'Показать стрелки',
  controllerOnly: 'Только пульт',
  level: 'Уровень',
  arcadeGoal: 'Пройди как можно больше уровней.',
  versusGoals: {
    pacman: 'Ешь горошины и держись подальше от призраков.',
    ghost: 'Поймай Пакмана, чтобы стать Пакманом.',
  },
  eaten: 'Тебя съели! Сейчас вернёшься.',
  inLine: (place) => `Твоё место в очереди: ${place}`,
  roles: { pacman: 'Пакман', ghost: 'призрак', waiting: 'в очереди' },
  yourRole: { pacman: 'Ты — Пакман', ghost: 'Ты — призрак', waiting: 'Ты в очереди' },
  newRole: { pacman: 'Теперь ты Пакман!', ghost: 'Теперь ты призрак!', waiting: 'Передохни!' },
  firstTo: (target) => `Цель: ${figure(target)}`,
  raceWon: (name: string): string => `Побеждает ${name}!`,
  gameOver: 'Игра окончена',
  reached: ({ score, level }) => `Пакман дошёл до уровня ${level}. Очки: ${figure(score)}.`,
};
