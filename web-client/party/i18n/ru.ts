import type { partyMessages as english } from './en.ts';

const plurals = new Intl.PluralRules('ru');

function counted(count: number, one: string, few: string, many: string): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  return `${count} ${forms[plurals.select(count)] ?? few}`;
}

export const partyMessages: typeof english = {
  minutes: (minutes) => `${minutes} мин`,
  more: (count) => `и ещё ${count}`,
  showAll: (count) => `Показать всех (${count})`,
  showFewer: 'Свернуть',
  find: 'Найти по имени',
  nobodyFound: 'Никого с таким именем нет.',
  onlyMine: 'Только мои матчи',
  schedule: {
    kinds: { cup: 'Кубок', night: 'Вечер игр' },
    round: (round) => `Раунд ${round}`,
    roundOf: (round, rounds) => `Раунд ${round} из ${rounds}`,
    final: 'Финал',
    left: (minutes) => `Ещё ${minutes} мин`,
    next: { poll: 'Голосование через', round: 'Новый раунд через', final: 'Финал через', podium: 'Итоги через' },
    held: 'Ведущий взял паузу',
    hold: 'Подождать',
    goOn: 'Дальше',
    cancel: 'Прервать',
    callOff: 'Прервать',
    confirm: { cup: 'Прервать кубок?', night: 'Прервать вечер игр?' },
    pointsStay: 'Очки у всех сохранятся.',
  },
  format: {
    label: 'Формат',
    round: 'Один раунд',
    cup: (rounds) => `Кубок: ${counted(rounds, 'раунд', 'раунда', 'раундов')}`,
    arena: (minutes) => `Арена: ${minutes} мин`,
    hints: { cup: 'Затем лидеры играют финал', arena: 'После матча — сразу новый' },
    start: { cup: 'Начать кубок', arena: 'Начать арену' },
  },
  night: {
    run: 'Провести вечер',
    vote: 'Голосовать',
    hint: 'Голосования, раунды, финал и итоги пойдут сами собой. Вмешаться можно в любой момент.',
    length: 'Сколько играем?',
    games: 'Во что?',
    begin: 'Поехали',
  },
  crowd: {
    atTables: (players, tables) =>
      `${counted(players, 'игрок', 'игрока', 'игроков')} за ${counted(tables, 'столом', 'столами', 'столами')}`,
    everyone: 'Кто здесь',
    sitOut: 'Отдохнуть',
    play: 'Играть',
    sittingOut: 'отдыхает',
    hosting: 'Ты ведёшь игру и не занимаешь места.',
    youAre: 'Ты —',
    bots: 'Боты за каждым столом',
    waitingForHost: 'Ждём, когда ведущий начнёт игру',
  },
  teams: {
    heading: 'Команды',
    make: 'Собрать команды',
    edit: 'Изменить команды',
    count: 'Сколько команд',
    name: (place) => `Название команды ${place}`,
    defaults: ['Солнца', 'Волны', 'Ёлки', 'Короны', 'Вершины', 'Якоря', 'Стрелы', 'Ключи'],
    dealtAgain: 'При другом числе команд всех распределят заново.',
    dealt: 'Распределить игроков',
    chosen: 'Пусть выбирают сами',
    save: 'Сохранить',
    remove: 'Без команд',
    confirmRemove: 'Распустить команды?',
    join: 'Вступить',
    yours: 'твоя команда',
    best: 'Лучшая команда',
    mean: 'Очки команды — среднее очков её игроков.',
    of: (name) => `Команда: ${name}`,
  },
  scores: {
    yourPlace: (place, total) => `Твоё место: ${place} из ${total}`,
    voted: (votes, total) => `Голосов: ${votes} из ${total}`,
  },
  chat: { ownTable: 'До конца раунда чат виден только твоему столу.' },
  code: { hidden: 'Код скрыт на всех экранах.', show: 'Показать здесь', hide: 'Скрыть код' },
  tools: {
    groups: { door: 'Вход', play: 'Игра', lesson: 'Для урока', people: 'Участники' },
    settings: {
      tables: 'Все играют сразу, за несколькими столами',
      chat: 'Разрешить чат',
      friendlyNames: 'Раздавать забавные имена',
      hideCode: 'Скрыть код и ссылку',
      hostPlays: 'Ведущий тоже играет',
      keepHost: 'Не передавать роль ведущего, пока меня нет',
    },
    table: (table) => `стол ${table}`,
    finish: 'Закончить раунд',
    confirmFinish: 'Закончить раунд сейчас и начислить очки по текущим местам?',
  },
};
