import { descent } from './descent/ca.ts';
import type { messages as english } from './en.ts';
import { tips } from './tips/ca.ts';
import { variants } from './variants/ca.ts';

const all = new Intl.ListFormat('ca', { type: 'conjunction' });
const any = new Intl.ListFormat('ca', { type: 'disjunction' });

export const messages: typeof english = {
  rankedBy: 'Qui guanya, per menys rondes; la resta, per sales explorades',
  blurb: 'Una cova fosca, un sol buirac. Trobeu la bèstia en equip.',
  brief: {
    goal: 'Seguiu els indicis per trobar la presa, i dispareu-li. Guanyeu o perdeu en equip.',
    keys: 'Per moure’t, clica una cambra o escriu-ne el número. Amb la S apuntes.',
    touch: 'Toca una cambra per moure’t. Toca Apunta per disparar.',
  },
  seat: (seat) => `Caçador ${seat.replace('player', '')}`,
  bots: { tracker: 'Rastrejador', planner: 'Estrateg', selfish: 'Solitari' },
  options: {
    variant: {
      label: 'Cacera',
      values: { classic: 'Cova clàssica', castle: 'Castell', superhack: 'Superhack', descent: 'Descens' },
    },
    rooms: { label: 'Cambres' },
    hints: { label: 'Permet la pista' },
    deadline: { label: 'Segons per triar' },
    sameCave: { label: 'La mateixa cova d’abans' },
  },
  refusals: {
    'no-room-numbered': ({ room, first, last }) =>
      `La cambra ${room} no existeix. La primera és la número ${first} i l’última, la número ${last}.`,
    'no-tunnel': ({ from, to, tunnels }) =>
      `Cap túnel no porta de la cambra ${from} a la cambra ${to}. Pots anar a: ${tunnels}.`,
    'shot-empty': () => 'Un tret ha de travessar almenys una cambra.',
    'shot-too-long': ({ reach }) =>
      reach === 1 ? 'Un tret només arriba a la cambra del costat.' : `Un tret travessa com a màxim ${reach} cambres.`,
    'shot-turns-back': ({ room, via }) => `Un tret no pot fer mitja volta, com a ${room}, ${via}, ${room}.`,
    'alone-cannot-wait': () => 'En solitari no pots esperar: mou-te o dispara.',
    fallen: () => 'Has caigut. Encara pots marcar cambres i assenyalar-les.',
    'quiver-empty': () => 'El buirac és buit. Primer recull una fletxa.',
    'nobody-to-haul': () => 'En aquesta cambra no hi ha ningú per rescatar.',
    'no-such-mark': () => 'En aquesta cova no hi viu res d’aquesta mena.',
  },
  variants,
  descent,
  tips,
  feats: {
    'long-shot': { title: 'Tret llunyà', detail: (rooms) => `Un encert a ${rooms} cambres` },
    'bold-step': { title: 'Salt de fe', detail: (risk) => `Un pas amb un ${risk}\u00a0% de risc` },
    haul: { title: 'Un cop de mà', detail: (oil) => `Un rescat amb ${oil} d’oli` },
    'last-drop': { title: 'L’última gota', detail: (oil) => `Just a temps, amb ${oil} d’oli` },
  },
  cutShort: { headline: 'S’ha acabat el temps', detail: 'La cacera ha quedat a mitges.' },
  rematches: { fresh: 'Cova nova', same: 'La mateixa cova' },

  map: 'El mapa',
  zoom: { in: 'Apropa', out: 'Allunya', all: 'Mira-ho tot' },
  round: (round) => `Ronda ${round}`,
  seconds: (seconds) => `${seconds} s`,
  you: 'Tu',
  team: 'Equip',
  route: (rooms) => rooms.join(' → '),
  percent: (chance) => `${chance}%`,
  youAreIn: (room) => `Ets a la cambra ${room}`,
  doing: {
    choosing: 'triant…',
    wait: 'espera',
    away: 'absent',
    fallen: 'fora',
    move: (room) => `al núm. ${room}`,
  },

  tools: { move: 'Mou', aim: 'Apunta', mark: 'Marca', point: 'Indica', wait: 'Espera', hint: 'Pista', undo: 'Desfés' },
  keyCaps: { move: 'Esc', aim: 'S', mark: 'M', point: 'P', wait: 'W', hint: 'H', undo: '⌫', shoot: 'Retorn' },
  safe: 'Segura',
  wipe: 'Neteja',

  prompts: {
    move: (rooms) => `Ves a la cambra ${any.format(rooms.map(String))}, o bé apunta.`,
    aimNextDoor: 'Tria a quina cambra del costat apuntes.',
    aim: (reach) => `Tria fins a ${reach} cambres seguides, començant pel costat.`,
    aimed: (route) => `Apuntes a ${route}. Confirma-ho quan vulguis.`,
    stray: (from, to) => `No hi ha pas entre ${from} i ${to}: el tret es desviaria.`,
    hitsYou: (room) => `Compte! Et tocaria a tu a la cambra ${room}.`,
    hitsTeammate: (name, room) => `Compte! ${name} rebria el tret a la cambra ${room}.`,
    mark: 'Tria una marca i les cambres on la vols posar.',
    point: 'Tria una cambra per indicar-la a tothom.',
    fallen: 'Has quedat fora, però encara pots indicar i marcar.',
    watching: 'Estàs mirant. Tria una cambra per indicar-la.',
    waitingFor: (names) =>
      names.length > 2
        ? `Esperant ${names.length} persones. Encara pots canviar.`
        : `Esperant ${all.format(names)}. Encara pots canviar.`,
    playing: 'Aguanta la respiració…',
    typed: (digits) => `Cambra ${digits}: prem Retorn.`,
  },

  room: {
    name: (room) => `Cambra ${room}`,
    dark: 'Inexplorada.',
    ways: (rooms) => `Porta a ${all.format(rooms.map(String))}.`,
    pointed: (name, room) => `${name} assenyala la cambra ${room}.`,
    nextDoor: 'Al costat.',
    hunters: (names) => `Aquí: ${all.format(names)}.`,
    holds: (kind) => `Troballa: ${kind}.`,
    stale: (kind) => `Indici antic: ${kind}.`,
    marked: (mark) => `Marca: ${mark}.`,
    odds: (kind, chance) => `${kind}: ${chance}%.`,
  },

  log: {
    title: 'La història fins ara',
    joined: (name, room) => `${name} comença a la cambra ${room}.`,
    left: (name) => `${name} deixa la cacera.`,
    moved: (name, room) => `${name} va a la cambra ${room}.`,
    dropped: (name, room) => `${name} va a parar a la cambra ${room}.`,
    robbed: (name, room) => `Els lusers envolten ${name} a la cambra ${room} i es mengen un pastís.`,
    sensed: (room) => `Cambra ${room}:`,
    missed: 'El tret falla.',
    stayed: 'El wumpus gruny, però no es mou.',
  },

  help: {
    title: 'Com s’hi juga',
    close: 'Entesos',
    together:
      'A cada ronda, tothom es mou, dispara o espera. Els trets van primer i poden tocar algú de l’equip. El que nota algú, el mapa ho mostra a tothom.',
    legend: 'Llegenda',
    warning: 'Es nota aquí: és al costat',
    stale: 'Indici antic: potser s’ha mogut',
    staleAbsence: 'No es notava, però ara pot ser a prop',
    mark: 'Una sospita de l’equip',
    keys: [
      ['0–9', 'Escriu el número d’una cambra'],
      ['←↑↓→', 'Ves de cambra en cambra (o Tab)'],
      ['Retorn', 'Tria la cambra; un altre cop, dispara'],
      ['M', 'Marca; un altre cop, la marca següent'],
    ],
  },
};
