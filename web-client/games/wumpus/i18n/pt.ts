import { descent } from './descent/pt.ts';
import type { messages as english } from './en.ts';
import { tips } from './tips/pt.ts';
import { variants } from './variants/pt.ts';

const all = new Intl.ListFormat('pt', { type: 'conjunction' });
const any = new Intl.ListFormat('pt', { type: 'disjunction' });

export const messages: typeof english = {
  rankedBy: 'Quem vence, por menos rodadas; os outros, por salas exploradas',
  blurb: 'Uma caverna escura, poucas flechas. Encontrem juntos a fera.',
  brief: {
    goal: 'Sigam os avisos das salas vizinhas e acertem na presa. Todos ganham ou perdem juntos.',
    keys: 'Clique numa sala, ou digite o número dela, para andar. S faz a mira.',
    touch: 'Toque numa sala para andar. Toque em Mirar para atirar.',
  },
  seat: (seat) => `Caçador ${seat.replace('player', '')}`,
  bots: { tracker: 'Batedor', planner: 'Estrategista', selfish: 'Solitário' },
  options: {
    variant: {
      label: 'Caçada',
      values: { classic: 'Caverna clássica', castle: 'Castelo', superhack: 'Superhack', descent: 'Descida' },
    },
    rooms: { label: 'Salas' },
    hints: { label: 'Permitir a dica' },
    deadline: { label: 'Segundos para escolher' },
    sameCave: { label: 'A mesma caverna de antes' },
  },
  refusals: {
    'no-room-numbered': ({ room, first, last }) => `A sala ${room} não existe. As salas vão de ${first} a ${last}.`,
    'no-tunnel': ({ from, to, tunnels }) => `Nenhum túnel vai da sala ${from} à sala ${to}. As saídas são ${tunnels}.`,
    'shot-empty': () => 'Um tiro precisa passar por pelo menos uma sala.',
    'shot-too-long': ({ reach }) =>
      reach === 1 ? 'Um tiro só alcança a sala vizinha.' : `Um tiro atravessa no máximo ${reach} salas.`,
    'shot-turns-back': ({ room, via }) => `Um tiro não pode dar meia-volta, como em ${room}, ${via}, ${room}.`,
    'alone-cannot-wait': () => 'Quem caça a sós não pode esperar: ande ou atire.',
    fallen: () => 'Você está fora. Ainda pode marcar salas e apontar para elas.',
    'quiver-empty': () => 'As flechas acabaram. Pegue uma primeiro.',
    'nobody-to-haul': () => 'Não há ninguém para resgatar nessa sala.',
    'no-such-mark': () => 'Não vive nada desse tipo nesta caverna.',
  },
  variants,
  descent,
  tips,
  feats: {
    'long-shot': { title: 'Tiro de longe', detail: (rooms) => `Um acerto a ${rooms} salas` },
    'bold-step': { title: 'Salto no escuro', detail: (risk) => `Um passo com ${risk}% de risco` },
    haul: { title: 'Mão amiga', detail: (oil) => `Um resgate com ${oil} de óleo` },
    'last-drop': { title: 'A última gota', detail: (oil) => `Bem a tempo, com ${oil} de óleo` },
  },
  cutShort: { headline: 'Acabou o tempo', detail: 'A caçada ficou por terminar.' },
  rematches: { fresh: 'Nova caverna', same: 'A mesma caverna' },

  map: 'O mapa',
  zoom: { in: 'Ampliar', out: 'Reduzir', all: 'Ver tudo' },
  round: (round) => `Rodada ${round}`,
  seconds: (seconds) => `${seconds} s`,
  you: 'Você',
  team: 'Caçadores',
  route: (rooms) => rooms.join(' → '),
  percent: (chance) => `${chance}%`,
  youAreIn: (room) => `Você está na sala ${room}`,
  doing: {
    choosing: 'pensando…',
    wait: 'espera',
    away: 'ausente',
    fallen: 'fora',
    move: (room) => `para a ${room}`,
  },

  tools: {
    move: 'Andar',
    aim: 'Mirar',
    mark: 'Marcar',
    point: 'Apontar',
    wait: 'Esperar',
    hint: 'Dica',
    undo: 'Voltar',
  },
  keyCaps: { move: 'Esc', aim: 'S', mark: 'M', point: 'P', wait: 'W', hint: 'H', undo: '⌫', shoot: 'Enter' },
  safe: 'Segura',
  wipe: 'Limpar',

  prompts: {
    move: (rooms) => `Vá para a sala ${any.format(rooms.map(String))}, ou mire.`,
    aimNextDoor: 'Escolha a sala vizinha em que vai mirar.',
    aim: (reach) => `Escolha até ${reach} salas seguidas, a partir de uma vizinha.`,
    aimed: (route) => `Na mira: ${route}. Confirme quando quiser.`,
    stray: (from, to) => `Não há caminho da ${from} para a ${to}: o tiro se desviaria.`,
    hitsYou: (room) => `Cuidado! Acertaria em você na sala ${room}.`,
    hitsTeammate: (name, room) => `Cuidado! Acertaria em ${name} na sala ${room}.`,
    mark: 'Escolha uma marca e depois as salas a marcar.',
    point: 'Escolha uma sala para mostrá-la a todos.',
    fallen: 'Você está fora, mas ainda pode apontar e marcar.',
    watching: 'Você está assistindo. Escolha uma sala para apontar.',
    waitingFor: (names) =>
      names.length > 2
        ? `À espera de ${names.length} caçadores. Ainda pode mudar.`
        : `À espera de ${all.format(names)}. Ainda pode mudar.`,
    playing: 'Prenda a respiração…',
    typed: (digits) => `Sala ${digits}: pressione Enter.`,
  },

  room: {
    name: (room) => `Sala ${room}`,
    dark: 'Inexplorada.',
    ways: (rooms) => `Leva a ${all.format(rooms.map(String))}.`,
    pointed: (name, room) => `${name} aponta para a sala ${room}.`,
    nextDoor: 'Vizinha.',
    hunters: (names) => `Aqui: ${all.format(names)}.`,
    holds: (kind) => `Descoberta: ${kind}.`,
    stale: (kind) => `Pista antiga: ${kind}.`,
    marked: (mark) => `Marca: ${mark}.`,
    odds: (kind, chance) => `${kind}: ${chance}%.`,
  },

  log: {
    title: 'A história até aqui',
    joined: (name, room) => `${name} parte da sala ${room}.`,
    left: (name) => `${name} deixa a caçada.`,
    moved: (name, room) => `${name} vai para a sala ${room}.`,
    dropped: (name, room) => `${name} vai parar na sala ${room}.`,
    robbed: (name, room) => `Os novatos cercam ${name} na sala ${room} e comem uma torta.`,
    sensed: (room) => `Sala ${room}:`,
    missed: 'Errou o alvo.',
    stayed: 'O wumpus rosna, mas fica onde está.',
  },

  help: {
    title: 'Como jogar',
    close: 'Entendi',
    together:
      'Em cada rodada, todos andam, atiram ou esperam. Os tiros saem primeiro e podem acertar num amigo. O que um sente, o mapa mostra a todos.',
    legend: 'Legenda',
    warning: 'Sentido aqui: está numa sala vizinha',
    stale: 'Pista antiga: pode ter mudado de sala',
    staleAbsence: 'Não se sentia antes, mas pode estar perto',
    mark: 'Palpite de um caçador',
    keys: [
      ['0–9', 'Digitar o número de uma sala'],
      ['←↑↓→', 'Passar de sala em sala (ou Tab)'],
      ['Enter', 'Escolher a sala; de novo para atirar'],
      ['M', 'Marcar; de novo para a marca seguinte'],
    ],
  },
};
