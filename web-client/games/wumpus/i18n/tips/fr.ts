import type { tips as english } from './en.ts';

const any = new Intl.ListFormat('fr', { type: 'disjunction' });

export const tips: typeof english = {
  dismiss: 'OK',
  lessons: {
    move: (room) => `Tu es en salle ${room}. Choisis une salle cerclée de pointillés pour y aller.`,
    together: 'Le tour se joue quand tout le monde a choisi. Les flèches de couleur montrent les plans.',
    warning: (kind, rooms) =>
      `Un indice\u00a0! ${kind}\u00a0: en salle ${any.format(rooms.map(String))}. On ne sait pas laquelle.`,
    located: (kind, room) => `Un indice\u00a0! ${kind}\u00a0: en salle ${room}, car les deux autres sont exclues.`,
    aim: (quarry, room) => `${quarry}\u00a0: à côté de la salle ${room}\u00a0! Déduis où, puis utilise Viser.`,
    hint: 'Tu hésites\u00a0? L’aide montre le risque de chaque salle.',
    senses: 'Tu ne perçois pas tout. Un «\u00a0?\u00a0» sur une salle demande le sens d’un équipier.',
    oil: 'Chaque tour brûle de l’huile, qui doit durer trois grottes. Ramasse fioles et flèches.',
    haul: (oil) =>
      `Un équipier est à terre\u00a0! Va à côté et choisis sa salle pour le hisser (huile\u00a0: −${oil}).`,
    down: (haul, climb) => `Tu joues encore. En huile, te hisser coûte ${haul}, et remonter sans aide, ${climb}.`,
    volley: 'Il faut deux flèches dans le même tour. Convenez d’une salle, et tirez ensemble.',
    tracks: (room) => `Il vient de quitter la salle ${room}\u00a0: il est derrière l’une des trois empreintes.`,
  },
};
