import type { SeatId } from '../../../../shared/game.ts';
import { directions } from '../../../kit/i18n/ru.ts';
import type { messages as english } from './en.ts';

const plurals = new Intl.PluralRules('ru');
const ghostNumber = (seat: SeatId): string => seat.replace('ghost', '');
const figure = (value: number): string => value.toLocaleString('ru');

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
  changeKeys: 'Сменить клавиши',
  directions,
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
