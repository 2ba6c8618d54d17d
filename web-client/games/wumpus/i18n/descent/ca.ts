import type { descent as english } from './en.ts';

const all = new Intl.ListFormat('ca', { type: 'conjunction' });

export const descent: typeof english = {
  goal: 'Tres coves, tres wumpus i una sola reserva d’oli. Cadascú nota una cosa diferent: parleu-vos.',
  rankedBy:
    'Primer qui guanya, per menys rondes. La resta: 100 × la cova assolida, menys les rondes fins a ella (a la 1, cambres explorades). Desempaten les fletxes.',
  caves: { grotto: 'Gruta de Molsa', lake: 'Llac Glaçat', furnace: 'La Farga' },
  depth: (depth, depths) => `Cova ${depth} de ${depths}`,
  reached: (depth, depths) => `Heu arribat a la cova ${depth} de ${depths}.`,
  oil: (oil) => `Oli: ${oil}`,
  youSense: { quarry: 'El teu sentit: wumpus', pit: 'El teu sentit: pous', bats: 'El teu sentit: ratpenats' },
  yourSenses: 'Els teus sentits',
  senses: (kinds) => `Nota: ${all.format(kinds)}`,
  readings: { near: 'al costat!', clear: 'no n’hi ha', unknown: 'no se sap' },
  nothing: { quarry: 'No fa pudor.', pit: 'No passa aire.', bats: 'No hi ha xiscles.' },
  down: 'demana ajuda',
  hauls: (room) => `rescata a la ${room}`,
  needs: (arrows) => (arrows === 1 ? 'N’hi ha prou amb una fletxa' : 'Calen dues fletxes en una ronda'),
  roamsNow: 'Es mou després',
  rests: 'Ara reposa',
  offers: { haul: 'Rescata', shoot: 'Dispara' },
  prompts: {
    aim: (reach) => `Tria el blanc, a ${reach} cambres com a màxim.`,
    haul: (name, room) => `${name} ha caigut a la ${room}.`,
    shoot: (name, room) => `${name} apunta a la ${room}.`,
    flask: (room, steps) => `Queda poc oli! Hi ha un flascó a la cambra ${room}. Passos: ${steps}.`,
    noFlask: 'Poc oli i cap flascó al teu abast. Troba el wumpus!',
    alone: 'Amb una fletxa no n’hi ha prou. Demana’n una altra!',
    down: (rounds) => `Has caigut. Demana ajuda! Rondes per sortir-ne pel teu compte: ${rounds}.`,
  },
  room: {
    fallen: (names) => `A terra: ${all.format(names)}.`,
    loot: { oil: (amount) => `Oli: +${amount}.`, arrows: (amount) => `Fletxes: +${amount}.` },
    tracks: 'El wumpus n’acaba de sortir.',
    unsensed: (kind) => `No se sap: ${kind}.`,
  },
  log: {
    descended: (cave) => `Cap avall: ${cave}.`,
    found: {
      oil: (name, amount) => `${name} troba oli: +${amount}.`,
      arrows: (name, amount) => `${name} omple el buirac: +${amount}.`,
    },
    hauled: (name, fallen, oil) => `${name} rescata ${fallen}. Oli: −${oil}.`,
    climbed: (name, room, oil) => `${name} s’arrossega fins a la cambra ${room}. Oli: −${oil}.`,
    rationed: (oil) => `Un equip més gran omple més fanals. Oli: −${oil}.`,
    shrugged: 'Una sola fletxa només l’empipa.',
    roamed: (room) => `El wumpus surt de la cambra ${room} picant de peus.`,
  },
  legend: {
    unsensed: 'Aquí encara hi falta aquest sentit',
    oil: 'Oli: cada ronda en crema un',
    fallen: 'Es rescata des de la cambra del costat',
    tracks: 'L’últim wumpus ha pres un d’aquests camins',
  },
};
