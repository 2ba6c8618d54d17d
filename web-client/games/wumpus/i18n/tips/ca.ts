import type { tips as english } from './en.ts';

const any = new Intl.ListFormat('ca', { type: 'disjunction' });

export const tips: typeof english = {
  dismiss: 'Val',
  lessons: {
    move: (room) => `Ets a la cambra ${room}. Tria’n una amb un cercle de punts per anar-hi.`,
    together: 'La ronda es juga quan tothom ha triat. Les fletxes de colors en mostren els plans.',
    warning: (kind, rooms) => `Un avís! ${kind}: a la cambra ${any.format(rooms.map(String))}. No se sap a quina.`,
    located: (kind, room) => `Un avís! ${kind}: a la cambra ${room}, perquè les altres dues estan descartades.`,
    aim: (quarry, room) => `${quarry}: al costat de la cambra ${room}! Dedueix on és i fes servir Apunta.`,
    hint: 'No saps per on anar? La pista mostra el risc de cada cambra.',
    senses: 'No ho notes tot. Un «?» en una cambra demana el sentit d’algú altre.',
    oil: 'Cada ronda crema oli, i ha de durar tres coves. Recull flascons i fletxes.',
    haul: (oil) => `Algú ha caigut! Posa’t al costat i tria la seva cambra per rescatar-lo, per ${oil} d’oli.`,
    down: (haul, climb) => `Encara jugues. Un rescat costa ${haul} d’oli, i sortir-ne pel teu compte, ${climb}.`,
    volley: 'Aquest wumpus demana dues fletxes en una ronda. Acordeu una cambra i dispareu alhora.',
    tracks: (room) => `Acaba de sortir de la cambra ${room}: és rere una de les tres petjades.`,
  },
};
