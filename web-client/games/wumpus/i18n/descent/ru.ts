import type { descent as english } from './en.ts';

const all = new Intl.ListFormat('ru', { type: 'conjunction' });

export const descent: typeof english = {
  goal: 'Три пещеры, три вампуса и один запас масла. Каждый чует своё, так что переговаривайтесь.',
  rankedBy:
    'Выше всех победители, по числу раундов. Остальным — 100 × номер пещеры минус раунды на путь до неё (в первой — пройденные комнаты). При равенстве решают стрелы.',
  caves: { grotto: 'Мшистый грот', lake: 'Ледяное озеро', furnace: 'Пекло' },
  depth: (depth, depths) => `Пещера ${depth} из ${depths}`,
  reached: (depth, depths) => `Вы дошли до пещеры ${depth} из ${depths}.`,
  oil: (oil) => `Масло: ${oil}`,
  youSense: { quarry: 'Твоё чутьё: вампус', pit: 'Твоё чутьё: ямы', bats: 'Твоё чутьё: мыши' },
  yourSenses: 'Твоё чутьё',
  senses: (kinds) => `Чует: ${all.format(kinds)}`,
  readings: { near: 'рядом!', clear: 'нет', unknown: 'неизвестно' },
  nothing: { quarry: 'Не пахнет.', pit: 'Не дует.', bats: 'Не пищат.' },
  down: 'ждёт помощи',
  hauls: (room) => `тянет из ${room}`,
  needs: (arrows) => (arrows === 1 ? 'Хватит одной стрелы' : 'Нужны две стрелы за один раунд'),
  roamsNow: 'Уйдёт после раунда',
  rests: 'Пока отдыхает',
  offers: { haul: 'Вытащить', shoot: 'Я тоже' },
  prompts: {
    aim: (reach) => `Выбери цель не дальше ${reach} комнат.`,
    haul: (name, room) => `${name} лежит в ${room}.`,
    shoot: (name, room) => `${name} целится в ${room}.`,
    flask: (room, steps) => `Мало масла! Фляга в комнате ${room}. Шагов: ${steps}.`,
    noFlask: 'Мало масла, до фляги не дойти. Ищи вампуса!',
    alone: 'Одной стрелы мало. Попроси вторую!',
    down: (rounds) => `Ты в беде, зови на помощь! Раундов, чтобы выбраться: ${rounds}.`,
  },
  room: {
    fallen: (names) => `Ждут помощи: ${all.format(names)}.`,
    loot: { oil: (amount) => `Масло: +${amount}.`, arrows: (amount) => `Стрелы: +${amount}.` },
    tracks: 'Вампус только что ушёл отсюда.',
    unsensed: (kind) => `Неизвестно: ${kind}.`,
  },
  log: {
    descended: (cave) => `Спускаемся: ${cave}.`,
    found: {
      oil: (name, amount) => `${name} находит масло: +${amount}.`,
      arrows: (name, amount) => `${name} пополняет колчан: +${amount}.`,
    },
    hauled: (name, fallen, oil) => `${name} тянет верёвку, и ${fallen} снова в строю. Масло: −${oil}.`,
    climbed: (name, room, oil) => `${name} выползает в комнату ${room}. Масло: −${oil}.`,
    rationed: (oil) => `Команда выросла, и фонарей стало больше. Масло: −${oil}.`,
    shrugged: 'Одна стрела его только злит.',
    roamed: (room) => `Вампус с топотом уходит из комнаты ${room}.`,
  },
  legend: {
    unsensed: 'Здесь ещё нужно это чутьё',
    oil: 'Масло: по единице за раунд',
    fallen: 'Вытащите из соседней комнаты',
    tracks: 'Последний вампус ушёл одним из этих путей',
  },
};
