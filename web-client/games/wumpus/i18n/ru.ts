import { descent } from './descent/ru.ts';
import type { messages as english } from './en.ts';
import { tips } from './tips/ru.ts';
import { variants } from './variants/ru.ts';

const all = new Intl.ListFormat('ru', { type: 'conjunction' });
const any = new Intl.ListFormat('ru', { type: 'disjunction' });

// A player's name cannot be declined and has no known gender, so it stays nominative, with a verb in the present.
export const messages: typeof english = {
  rankedBy: 'Победители — по числу раундов, остальные — по пройденным комнатам',
  blurb: 'Одна тёмная пещера, один колчан. Найдите зверя вместе.',
  brief: {
    goal: 'Выследите добычу по приметам из соседних комнат и подстрелите её. Победа и поражение — одни на всех.',
    keys: 'Чтобы идти, щёлкни по комнате или набери её номер. S — прицелиться.',
    touch: 'Нажми на комнату, чтобы идти, или на «Цель», чтобы стрелять.',
  },
  seat: (seat) => `Охотник ${seat.replace('player', '')}`,
  bots: { tracker: 'Следопыт', planner: 'Стратег', selfish: 'Одиночка' },
  options: {
    variant: {
      label: 'Охота',
      values: { classic: 'Пещера', castle: 'Замок', superhack: 'Суперхакер', descent: 'Спуск' },
    },
    rooms: { label: 'Комнаты' },
    hints: { label: 'Разрешить подсказку' },
    deadline: { label: 'Секунд на выбор' },
    sameCave: { label: 'Та же пещера, что в прошлый раз' },
  },
  refusals: {
    'no-room-numbered': ({ room, first, last }) => `Комнаты ${room} нет. Номера идут от ${first} до ${last}.`,
    'no-tunnel': ({ from, to, tunnels }) =>
      `Из комнаты ${from} нет прохода в комнату ${to}. Куда можно пройти: ${tunnels}.`,
    'shot-empty': () => 'Для выстрела нужна хотя бы одна комната.',
    'shot-too-long': ({ reach }) =>
      reach === 1
        ? 'Выстрел достаёт только до соседней комнаты.'
        : `Комнат на пути выстрела может быть не больше ${reach}.`,
    'shot-turns-back': ({ room, via }) =>
      `Выстрел не может сразу повернуть назад, как здесь: ${room}, ${via}, ${room}.`,
    'alone-cannot-wait': () => 'В одиночку ждать нельзя: иди или стреляй.',
    fallen: () => 'Ты вне игры, но можешь ставить метки и указывать на комнаты.',
    'quiver-empty': () => 'Колчан пуст. Сначала подбери стрелу.',
    'nobody-to-haul': () => 'В этой комнате некого вытаскивать.',
    'no-such-mark': () => 'В этой пещере такого не водится.',
  },
  variants,
  descent,
  tips,
  feats: {
    'long-shot': { title: 'Дальний выстрел', detail: (rooms) => `Комнат на пути стрелы: ${rooms}` },
    'bold-step': { title: 'Шаг в неизвестность', detail: (risk) => `Шаг с риском ${risk}%` },
    haul: { title: 'Рука помощи', detail: (oil) => `Товарищ спасён, масла осталось: ${oil}` },
    'last-drop': { title: 'Последняя капля', detail: (oil) => `В самый раз, масла оставалось: ${oil}` },
  },
  cutShort: { headline: 'Время вышло', detail: 'Охота не закончена.' },
  rematches: { fresh: 'Новая пещера', same: 'Та же пещера' },

  map: 'Карта',
  zoom: { in: 'Ближе', out: 'Дальше', all: 'Вся карта' },
  round: (round) => `Раунд ${round}`,
  seconds: (seconds) => `${seconds} с`,
  you: 'Ты',
  team: 'Охотники',
  route: (rooms) => rooms.join(' → '),
  percent: (chance) => `${chance}%`,
  youAreIn: (room) => `Ты в комнате ${room}`,
  doing: { choosing: 'думает…', wait: 'ждёт', away: 'не в сети', fallen: 'вне игры', move: (room) => `в ${room}` },

  tools: { move: 'Идти', aim: 'Цель', mark: 'Метка', point: 'Указать', wait: 'Ждать', hint: 'Совет', undo: 'Назад' },
  keyCaps: { move: 'Esc', aim: 'S', mark: 'M', point: 'P', wait: 'W', hint: 'H', undo: '⌫', shoot: 'Enter' },
  safe: 'Чисто',
  wipe: 'Стереть',

  prompts: {
    move: (rooms) => `Иди в комнату ${any.format(rooms.map(String))} либо целься.`,
    aimNextDoor: 'Выбери, в какую соседнюю комнату целиться.',
    aim: (reach) => `Выбери комнаты подряд, начиная с соседней: не больше ${reach}.`,
    aimed: (route) => `Цель: ${route}. Всё верно? Подтверди.`,
    stray: (from, to) => `Из ${from} в ${to} нет прохода: выстрел уйдёт в сторону.`,
    hitsYou: (room) => `Осторожно! Попадёшь в себя в комнате ${room}.`,
    hitsTeammate: (name, room) => `Осторожно! В комнате ${room} под выстрел попадёт ${name}.`,
    mark: 'Выбери метку, а потом комнаты для неё.',
    point: 'Выбери комнату, чтобы показать её всем.',
    fallen: 'Ты вне игры, но можешь указывать и ставить метки.',
    watching: 'Ты смотришь. Выбери комнату, чтобы указать на неё.',
    waitingFor: (names) =>
      names.length > 2
        ? `Ждём охотников: ${names.length}. Ещё можно передумать.`
        : `${all.format(names)} пока ${names.length === 1 ? 'выбирает' : 'выбирают'}. Ещё можно передумать.`,
    playing: 'Затаи дыхание…',
    typed: (digits) => `Комната ${digits}: нажми Enter.`,
  },

  room: {
    name: (room) => `Комната ${room}`,
    dark: 'Не разведана.',
    ways: (rooms) => `Ведёт в ${all.format(rooms.map(String))}.`,
    pointed: (name, room) => `${name} указывает на комнату ${room}.`,
    nextDoor: 'По соседству.',
    hunters: (names) => `Здесь: ${all.format(names)}.`,
    holds: (kind) => `Найдено: ${kind}.`,
    stale: (kind) => `Устарело: ${kind}.`,
    marked: (mark) => `Метка: ${mark}.`,
    odds: (kind, chance) => `${kind}: ${chance}%.`,
  },

  log: {
    title: 'Ход охоты',
    joined: (name, room) => `${name} начинает путь из комнаты ${room}.`,
    left: (name) => `${name} покидает охоту.`,
    moved: (name, room) => `${name} идёт в комнату ${room}.`,
    dropped: (name, room) => `${name} приземляется в комнате ${room}.`,
    robbed: (name, room) => `${name} попадает в толпу ламеров в комнате ${room}, и те съедают торт.`,
    sensed: (room) => `Комната ${room}:`,
    missed: 'Мимо.',
    stayed: 'Вампус рычит, но остаётся на месте.',
  },

  help: {
    title: 'Как играть',
    close: 'Ясно',
    together:
      'В каждом раунде все идут, стреляют или ждут. Выстрелы летят первыми и могут задеть друга. Что почует один, увидят на карте все.',
    legend: 'Обозначения',
    warning: 'Примета: это где-то по соседству',
    stale: 'Устарело: могло переместиться',
    staleAbsence: 'Тогда примет не было, но теперь может быть рядом',
    mark: 'Догадка охотника',
    keys: [
      ['0–9', 'Набрать номер комнаты'],
      ['←↑↓→', 'От комнаты к комнате (или Tab)'],
      ['Enter', 'Выбрать комнату; ещё раз — выстрел'],
      ['M', 'Метка; ещё раз — следующая'],
    ],
  },
};
