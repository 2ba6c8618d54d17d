import { descent } from './descent/es.ts';
import type { messages as english } from './en.ts';
import { tips } from './tips/es.ts';
import { variants } from './variants/es.ts';

const all = new Intl.ListFormat('es', { type: 'conjunction' });
const any = new Intl.ListFormat('es', { type: 'disjunction' });

export const messages: typeof english = {
  rankedBy: 'Quienes ganan, por menos rondas; el resto, por salas exploradas',
  blurb: 'Una cueva oscura, unas pocas flechas. A cazar a la bestia en equipo.',
  brief: {
    goal: 'Encuentra a la presa por los indicios de las salas vecinas y dispárale. Se gana o se pierde en equipo.',
    keys: 'Haz clic en una sala o escribe su número para moverte. Con S apuntas.',
    touch: 'Toca una sala para moverte. Toca Apuntar para disparar.',
  },
  seat: (seat) => `Cazador ${seat.replace('player', '')}`,
  bots: { tracker: 'Rastreador', planner: 'Estratega', selfish: 'Solitario' },
  options: {
    variant: {
      label: 'Cacería',
      values: { classic: 'Cueva clásica', castle: 'Castillo', superhack: 'Superhack', descent: 'Descenso' },
    },
    rooms: { label: 'Salas' },
    hints: { label: 'Permitir la pista' },
    deadline: { label: 'Segundos para elegir' },
    sameCave: { label: 'La misma cueva que antes' },
  },
  refusals: {
    'no-room-numbered': ({ room, first, last }) =>
      `No existe la sala ${room}. Las salas van de la ${first} a la ${last}.`,
    'no-tunnel': ({ from, to, tunnels }) =>
      `Ningún túnel va de la sala ${from} a la ${to}. Puedes seguir por: ${tunnels}.`,
    'shot-empty': () => 'Un disparo debe pasar al menos por una sala.',
    'shot-too-long': ({ reach }) =>
      reach === 1 ? 'Un disparo solo llega a la sala vecina.' : `Un disparo cruza ${reach} salas como máximo.`,
    'shot-turns-back': ({ room, via }) => `Un disparo no puede dar media vuelta, como en ${room}, ${via}, ${room}.`,
    'alone-cannot-wait': () => 'Si cazas a solas no puedes esperar: muévete o dispara.',
    fallen: () => 'Has caído. Aún puedes marcar salas y señalarlas.',
    'quiver-empty': () => 'No quedan flechas. Recoge una primero.',
    'nobody-to-haul': () => 'En esa sala no hay nadie a quien rescatar.',
    'no-such-mark': () => 'En esta cueva no vive nada de eso.',
  },
  variants,
  descent,
  tips,
  feats: {
    'long-shot': { title: 'Tiro lejano', detail: (rooms) => `Un acierto a ${rooms} salas` },
    'bold-step': { title: 'Salto de fe', detail: (risk) => `Un paso con un ${risk}\u00a0% de riesgo` },
    haul: { title: 'Mano amiga', detail: (oil) => `Un rescate con ${oil} de aceite` },
    'last-drop': { title: 'La última gota', detail: (oil) => `Justo a tiempo, con ${oil} de aceite` },
  },
  cutShort: { headline: 'Se acabó el tiempo', detail: 'La cacería quedó sin terminar.' },
  rematches: { fresh: 'Otra cueva', same: 'La misma cueva' },

  map: 'El mapa',
  zoom: { in: 'Acercar', out: 'Alejar', all: 'Ver todo' },
  round: (round) => `Ronda ${round}`,
  seconds: (seconds) => `${seconds} s`,
  you: 'Tú',
  team: 'Equipo',
  route: (rooms) => rooms.join(' → '),
  percent: (chance) => `${chance}%`,
  youAreIn: (room) => `Estás en la sala ${room}`,
  doing: { choosing: 'eligiendo…', wait: 'espera', away: 'ausente', fallen: 'fuera', move: (room) => `a la ${room}` },

  tools: {
    move: 'Ir',
    aim: 'Apuntar',
    mark: 'Marcar',
    point: 'Señalar',
    wait: 'Esperar',
    hint: 'Pista',
    undo: 'Atrás',
  },
  keyCaps: { move: 'Esc', aim: 'S', mark: 'M', point: 'P', wait: 'W', hint: 'H', undo: '⌫', shoot: 'Enter' },
  safe: 'Segura',
  wipe: 'Borrar',

  prompts: {
    move: (rooms) => `Elige la sala ${any.format(rooms.map(String))} para moverte, o apunta.`,
    aimNextDoor: 'Elige a qué sala vecina apuntar.',
    aim: (reach) => `Elige hasta ${reach} salas seguidas, empezando por una vecina.`,
    aimed: (route) => `Apuntas a ${route}. Confirma cuando quieras.`,
    stray: (from, to) => `No hay paso de la ${from} a la ${to}: el disparo se desviaría.`,
    hitsYou: (room) => `¡Cuidado! Te daría a ti en la sala ${room}.`,
    hitsTeammate: (name, room) => `¡Cuidado! Le daría a ${name} en la sala ${room}.`,
    mark: 'Elige una marca y luego las salas donde ponerla.',
    point: 'Elige una sala para señalársela a todos.',
    fallen: 'Estás fuera, pero aún puedes señalar y marcar.',
    watching: 'Estás mirando. Elige una sala para señalarla.',
    waitingFor: (names) =>
      names.length > 2
        ? `Esperando a ${names.length} personas. Aún puedes cambiar.`
        : `Esperando a ${all.format(names)}. Aún puedes cambiar.`,
    playing: 'Contén la respiración…',
    typed: (digits) => `Sala ${digits}: presiona Enter.`,
  },

  room: {
    name: (room) => `Sala ${room}`,
    dark: 'Sin explorar.',
    ways: (rooms) => `Lleva a ${all.format(rooms.map(String))}.`,
    pointed: (name, room) => `${name} señala la sala ${room}.`,
    nextDoor: 'Sala vecina.',
    hunters: (names) => `Aquí: ${all.format(names)}.`,
    holds: (kind) => `Hallazgo: ${kind}.`,
    stale: (kind) => `Dato antiguo: ${kind}.`,
    marked: (mark) => `Marca: ${mark}.`,
    odds: (kind, chance) => `${kind}: ${chance}%.`,
  },

  log: {
    title: 'La historia hasta ahora',
    joined: (name, room) => `${name} parte de la sala ${room}.`,
    left: (name) => `${name} deja la caza.`,
    moved: (name, room) => `${name} va a la sala ${room}.`,
    dropped: (name, room) => `${name} aterriza en la sala ${room}.`,
    robbed: (name, room) => `Los lusers rodean a ${name} en la sala ${room} y se comen un pastel.`,
    sensed: (room) => `Sala ${room}:`,
    missed: 'No da en el blanco.',
    stayed: 'El wumpus gruñe, pero se queda donde está.',
  },

  help: {
    title: 'Cómo se juega',
    close: 'Entendido',
    together:
      'En cada ronda, cada cual se mueve, dispara o espera. Los disparos van primero y pueden darle a alguien del equipo. Lo que una persona percibe, el mapa lo muestra a todos.',
    legend: 'Leyenda',
    warning: 'Se percibe aquí: está al lado',
    stale: 'Dato antiguo: puede haberse movido',
    staleAbsence: 'Antes no se percibía, pero ya puede estar cerca',
    mark: 'Una sospecha del equipo',
    keys: [
      ['0–9', 'Escribe el número de una sala'],
      ['←↑↓→', 'Ve de sala en sala (o con Tab)'],
      ['Enter', 'Elige la sala; otra vez para disparar'],
      ['M', 'Marca; otra vez para la siguiente marca'],
    ],
  },
};
