/** The messages that differ between variants. */
import type { VariantName } from '../../../../../shared/games/wumpus/view.ts';
import type { KindMessages, VariantMessages } from './en.ts';

const wumpus: KindMessages = {
  name: 'Wumpus',
  warning: 'Fa una pudor horrible.',
  threat: 'Una topada o un tret fallat el desperta. Es pot moure, i es menja qui sigui a la seva cambra.',
  shifted: 'El wumpus s’arrossega cap a una altra cambra.',
};

const classic: VariantMessages = {
  rules: [
    'Un wumpus dorm enmig de la foscor. Encerteu-lo i guanyareu.',
    'Noteu el wumpus, els pous i els ratpenats des de la cambra del costat, però no sabeu cap a on són.',
    'Una fletxa torta travessa fins a cinc cambres. Compartiu el buirac, i un tret fallat desperta la bèstia.',
  ],
  kinds: {
    quarry: wumpus,
    pit: {
      name: 'Pou',
      warning: 'Passa un aire fred.',
      threat: 'No té fons. Si hi entres, quedes fora.',
      shifted: 'Els pous han canviat de lloc.',
    },
    bats: {
      name: 'Ratpenats',
      warning: 'Se senten xiscles de ratpenat.',
      threat: 'Se t’enduen i et deixen anar on sigui.',
      shifted: 'Els ratpenats han trobat racons nous.',
    },
  },
  calm: 'Tot està en calma.',
  shoot: 'Dispara',
  ammunition: (count) => (count === 1 ? '1 fletxa' : `${count} fletxes`),
  seized: (name, room) => `Els ratpenats s’enduen ${name} de la cambra ${room}!`,
  bumped: (name, room) => `${name} topa amb el wumpus a la cambra ${room}!`,
  fell: {
    quarry: (name, room) => `El wumpus es cruspeix ${name} a la cambra ${room}.`,
    pit: (name, room) => `${name} cau al pou de la cambra ${room}.`,
    shot: (name, room) => `${name} rep la fletxa a la cambra ${room}. Ui.`,
  },
  shot: (name, rooms) => `${name} dispara una fletxa: ${rooms}.`,
  hit: 'Toca el wumpus!',
  woke: 'El wumpus es desperta. Potser s’ha mogut.',
  headlines: {
    won: 'Heu caçat el wumpus!',
    'no-hunters': 'No queda ningú',
    'no-arrows': 'El buirac és buit',
    'no-light': 'Els fanals s’apaguen',
  },
  won: (room, round) => `La fletxa l’ha trobat a la cambra ${room}, a la ronda ${round}.`,
  lost: (room) => `El wumpus es torna a ajeure a la cambra ${room}.`,
};

const castle: VariantMessages = {
  ...classic,
  rules: [
    'Un wumpus ha ocupat el castell. Encerteu-lo i guanyareu. Si hi topeu, sereu el sopar.',
    'Noteu el wumpus, l’àcid i els ratpenats gegants des de la cambra del costat, però no sabeu cap a on són.',
    'Una fletxa només arriba a la cambra del costat. Compartiu el buirac, i un tret fallat desperta la bèstia.',
  ],
  kinds: {
    quarry: {
      ...wumpus,
      warning: 'Una fortor omple la cambra.',
      threat: 'Es menja qui sigui a la seva cambra. Un tret fallat el pot fer moure.',
    },
    bats: {
      name: 'Ratpenat gegant',
      warning: 'Baten unes ales enormes.',
      threat: 'Et deixa anar on sigui, i tots els ratpenats es mouen.',
      shifted: 'Els ratpenats gegants volen cap a altres bigues.',
    },
    pit: {
      name: 'Pou d’àcid',
      warning: 'L’àcid borbolleja.',
      threat: 'Si hi entres, quedes fora.',
      shifted: 'L’àcid s’ha filtrat a altres cambres.',
    },
  },
  calm: 'El castell és en silenci.',
  seized: (name, room) => `Un ratpenat gegant s’endú ${name} de la cambra ${room}!`,
  fell: { ...classic.fell, pit: (name, room) => `${name} rellisca i cau a l’àcid de la cambra ${room}. Fsss.` },
  lost: (room) => `El wumpus es queda el castell i s’adorm a la cambra ${room}.`,
};

const superhack: VariantMessages = {
  rules: [
    'Un hacker llegendari s’amaga al novè pis. Encerteu-lo amb un pastís de nata i guanyareu.',
    'Noteu el hacker, les estrelles, els androides i els lusers des de la cambra del costat, però no sabeu cap a on són.',
    'Un pastís travessa fins a cinc cambres. Compartiu la safata, i un tret fallat el posa en alerta.',
  ],
  kinds: {
    quarry: {
      name: 'Superhack',
      warning: 'Fa pudor de pizza passada.',
      threat: 'Una topada o un pastís fallat l’alerta. Es pot moure, i esbronca qui sigui a la seva cambra.',
      shifted: 'El superhack se’n va a un altre terminal.',
    },
    pit: {
      name: 'Estrella',
      warning: 'Fa olor de perfum.',
      threat: 'Fas cua per un autògraf i oblides la cacera.',
      shifted: 'Les estrelles han desfilat cap a altres cambres.',
    },
    bats: {
      name: 'Androide',
      warning: 'Brunzeixen androides.',
      threat: 'T’escorta fins a qualsevol altra cambra.',
      shifted: 'Els androides vigilen en llocs nous.',
    },
    lusers: {
      name: 'Lusers',
      warning: 'Als lusers els ronca la panxa.',
      threat: 'Es mengen un pastís cada cop que entra algú.',
      shifted: 'Els lusers se n’han anat a altres cambres.',
    },
  },
  calm: 'Només se senten els ventiladors.',
  shoot: 'Llança',
  ammunition: (count) => (count === 1 ? '1 pastís' : `${count} pastissos`),
  seized: (name, room) => `Sense acreditació! Un androide s’endú ${name} de la cambra ${room}.`,
  bumped: (name, room) => `${name} ensopega amb el superhack a la cambra ${room}!`,
  fell: {
    quarry: (name, room) => `El superhack esbronca ${name} a la cambra ${room}, tot en majúscules.`,
    pit: (name, room) => `${name} es troba una estrella a la cambra ${room} i oblida la cacera.`,
    shot: (name, room) => `${name} rep el pastís a la cambra ${room} i se’n va a casa a rentar-se.`,
  },
  shot: (name, rooms) => `${name} llança un pastís: ${rooms}.`,
  hit: 'Xof! De ple al superhack!',
  woke: 'El superhack alça el cap. Potser s’ha mogut.',
  headlines: {
    won: 'Heu empastifat el superhack!',
    'no-hunters': 'No queda ningú',
    'no-arrows': 'No queden pastissos',
    'no-light': 'El laboratori tanca fins demà',
  },
  won: (room, round) => `El pastís l’ha trobat a la cambra ${room}, a la ronda ${round}.`,
  lost: (room) => `El superhack continua teclejant a la cambra ${room}.`,
};

const descent: VariantMessages = {
  ...classic,
  rules: [
    'Caceu el wumpus de cada cova per baixar a la següent. L’oli ha de durar per a totes tres, i cada ronda en crema.',
    'Cada caçador nota només alguns perills, des de la cambra del costat. Des d’allà també es rescata qui ha caigut.',
    'Una fletxa travessa fins a dues cambres. L’últim wumpus volta i demana dues fletxes en una ronda, tret que cacis en solitari.',
  ],
  kinds: {
    ...classic.kinds,
    quarry: { ...wumpus, threat: 'Tomba qui sigui a la seva cambra. Una topada o un tret fallat el pot fer moure.' },
    pit: {
      ...(classic.kinds.pit as KindMessages),
      threat: 'Si hi entres, no en surts fins que et rescatin o t’enfilis.',
    },
  },
  fell: { ...classic.fell, quarry: (name, room) => `El wumpus tomba ${name} a la cambra ${room}.` },
  headlines: { ...classic.headlines, won: 'Els heu caçat tots tres!', 'no-light': 'S’ha acabat l’oli' },
};

export const variants: Readonly<Record<VariantName, VariantMessages>> = { classic, castle, superhack, descent };
