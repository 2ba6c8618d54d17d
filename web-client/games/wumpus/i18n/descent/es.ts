import type { descent as english } from './en.ts';

const all = new Intl.ListFormat('es', { type: 'conjunction' });

export const descent: typeof english = {
  goal: 'Tres cuevas, tres wumpus y una sola reserva de aceite. Cada cual percibe algo distinto: hay que hablar.',
  rankedBy:
    'Primero quienes ganan, por menos rondas. El resto: 100 × la cueva alcanzada, menos las rondas hasta ella (en la 1, salas exploradas). Desempatan las flechas.',
  caves: { grotto: 'Gruta del Musgo', lake: 'Lago Helado', furnace: 'La Fragua' },
  depth: (depth, depths) => `Cueva ${depth} de ${depths}`,
  reached: (depth, depths) => `El equipo llegó a la cueva ${depth} de ${depths}.`,
  oil: (oil) => `Aceite: ${oil}`,
  youSense: { quarry: 'Tu sentido: wumpus', pit: 'Tu sentido: pozos', bats: 'Tu sentido: murciélagos' },
  yourSenses: 'Tus sentidos',
  senses: (kinds) => `Percibe: ${all.format(kinds)}`,
  readings: { near: '¡al lado!', clear: 'no hay', unknown: 'no se sabe' },
  nothing: { quarry: 'No huele.', pit: 'No hay corriente.', bats: 'No hay chillidos.' },
  down: 'pide ayuda',
  hauls: (room) => `rescata en la ${room}`,
  needs: (arrows) => (arrows === 1 ? 'Basta una flecha' : 'Hacen falta dos flechas en una ronda'),
  roamsNow: 'Se mueve tras la ronda',
  rests: 'Esta ronda descansa',
  offers: { haul: 'Rescatar', shoot: 'Disparar' },
  prompts: {
    aim: (reach) => `Elige el blanco, a ${reach} salas como mucho.`,
    haul: (name, room) => `${name} ha caído en la ${room}.`,
    shoot: (name, room) => `${name} apunta a la ${room}.`,
    flask: (room, steps) => `¡Poco aceite! Hay un frasco en la sala ${room}. Pasos: ${steps}.`,
    noFlask: 'Poco aceite y ningún frasco a tu alcance. ¡A por el wumpus!',
    alone: 'Una flecha no basta. ¡Pide otra!',
    down: (rounds) => `Has caído. ¡Pide ayuda! Rondas para salir por tu cuenta: ${rounds}.`,
  },
  room: {
    fallen: (names) => `En el suelo: ${all.format(names)}.`,
    loot: { oil: (amount) => `Aceite: +${amount}.`, arrows: (amount) => `Flechas: +${amount}.` },
    tracks: 'El wumpus acaba de irse.',
    unsensed: (kind) => `No se sabe: ${kind}.`,
  },
  log: {
    descended: (cave) => `Hacia abajo: ${cave}.`,
    found: {
      oil: (name, amount) => `${name} encuentra aceite: +${amount}.`,
      arrows: (name, amount) => `${name} repone flechas: +${amount}.`,
    },
    hauled: (name, fallen, oil) => `${name} rescata a ${fallen}. Aceite: −${oil}.`,
    climbed: (name, room, oil) => `${name} se arrastra hasta la sala ${room}. Aceite: −${oil}.`,
    rationed: (oil) => `Un equipo mayor llena más faroles. Aceite: −${oil}.`,
    shrugged: 'Una sola flecha solo lo enfada.',
    roamed: (room) => `El wumpus sale de la sala ${room} dando pisotones.`,
  },
  legend: {
    unsensed: 'Aquí aún falta este sentido',
    oil: 'Aceite: cada ronda gasta uno',
    fallen: 'Se rescata desde la sala vecina',
    tracks: 'El último wumpus tomó uno de estos caminos',
  },
};
