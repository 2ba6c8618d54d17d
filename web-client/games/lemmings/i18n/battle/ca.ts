import type * as english from './en.ts';

const number = new Intl.NumberFormat('ca', { maximumFractionDigits: 1 });

export const featMessages: typeof english.featMessages = {
  'last-second': { title: 'Rescat a l’últim segon', detail: (seconds) => `Per ${number.format(seconds)} s` },
  steal: { title: 'El gran robatori', detail: (count) => `Robats en deu segons: ${count}` },
  'late-lead': {
    title: 'Remuntada final',
    detail: (seconds) => `Al capdavant a ${number.format(seconds)} s del final`,
  },
  homecoming: { title: 'Tornada a casa', detail: (count) => `Portats a casa: ${count}` },
};

const maps = {
  crossing: {
    title: 'La cruïlla',
    idea: 'Forada, travessa el pont i cava a l’altra banda. Un forat s’empassa tothom qui hi arriba.',
  },
  'tug-of-war': {
    title: 'Estira-i-arronsa',
    idea: 'Tots cauen al mateix clot. Obre un túnel cap a la teva banda i potser et seguiran tots.',
  },
  drawbridge: { title: 'Pont llevadís', idea: 'Salva el primer fossat i cau al segon. Després trenca’ls el pont.' },
  summit: {
    title: 'El cim',
    idea: 'Construeix fins al segon relleix de l’altra banda. Una escala puja tothom qui va en el seu sentit.',
  },
  carousel: { title: 'Cavallets', idea: 'Forada i cava fins al soterrani següent. Per sobre hi passa el teu veí.' },
  'thin-ice': { title: 'Gel prim', idea: 'El teu camí passa sota els peus del veí. Un petard ensorra el sostre.' },
  'two-doors': {
    title: 'Dues portes',
    idea: 'Forada el teu turó des de les dues valls. Un guàrdia els envia tots cap a tu.',
  },
  commons: { title: 'El prat', idea: 'Construeix fins a la teva plataforma. Cava les escales que hi hagi abans.' },
  neighbours: { title: 'Bons veïns', idea: 'Surt d’un pati construint i de l’altre cavant, abans que els veïns.' },
  cascade: { title: 'Cascada', idea: 'Cava de safata en safata. Un sol forat buida la safata de tothom.' },
};

export const battleMessages: typeof english.battleMessages = {
  name: 'Batalla',
  how: 'Cada colònia té la seva sortida. Només manes els teus lemmings, però qualsevol que entri a la teva sortida puntua per a tu.',
  maps,
  auto: {
    title: 'Mapa sorpresa',
    idea: 'S’ajusta al nombre de jugadors i canvia a cada partida. Les colònies sense ningú les porta un bot.',
  },
  colonyCount: (count) => `${count} colònies`,
  colonies: ['Corones', 'Banyes', 'Barrets', 'Brots'],
  roles: ['equip Corones', 'equip Banyes', 'equip Barrets', 'equip Brots'],
  brief: {
    goal: 'Fes entrar a la teva sortida més lemmings que ningú en tres minuts. Els d’altres colònies també compten.',
    keys: 'Tria una habilitat de l’1 al 8. Clica un lemming teu, o tria’l amb X i C i prem Retorn.',
    touch:
      'Toca una habilitat i després un lemming teu. Mantén-hi el dit per veure què farà, i aixeca’l per donar-la-hi.',
  },
  you: 'Tu',
  home: 'Casa teva',
  bot: 'Bot',
  foreman: 'Capatàs',
  scores: 'Marcador',
  prompts: {
    start: 'Els teus porten aquest barret. Tria una habilitat i toca’n o mantén-ne un.',
    restock: (seconds) => `No en queda cap. N’arriba una altra en ${seconds} s.`,
    blocker: 'Toca un lemming: durant 15 segons fa girar tothom, els teus i els altres.',
    bomber: 'Toca un lemming: després d’un compte enrere esclata, fa un forat i el perds.',
  },
  news: {
    stealing: 'Estàs robant!',
    robbed: 'T’estan robant!',
    theft: (colony) => `L’equip ${colony} està robant!`,
  },
  youWin: 'Guanya la teva colònia!',
  wins: (colony) => `Guanya l’equip ${colony}!`,
  winsWith: (colony, names) => `Guanya l’equip ${colony}: ${names}!`,
  draw: 'Empat',
  level: (score) => `Empat a ${score} al capdavant.`,
  haul: (score, stolen) => `A casa: ${score}. D’aquests, robats: ${stolen}.`,
};
