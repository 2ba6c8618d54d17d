import type { VariantName } from '../../../../../shared/games/wumpus/view.ts';
import type { KindMessages, VariantMessages } from './en.ts';

const plurals = new Intl.PluralRules('fr');

const wumpus: KindMessages = {
  name: 'Wumpus',
  warning: 'Ça sent affreusement mauvais.',
  threat: 'Un choc ou un tir raté le réveille. Il peut bouger, et dévore quiconque est dans sa salle.',
  shifted: 'Le wumpus se traîne dans une autre salle.',
};

const classic: VariantMessages = {
  rules: [
    'Un wumpus dort quelque part dans le noir. Touchez-le, et tout le monde gagne.',
    'Vous percevez le wumpus, les gouffres et les chauves-souris à une salle de distance, sans savoir de quel côté.',
    'Une flèche tordue traverse jusqu’à cinq salles. Le carquois est commun, et un tir raté réveille la bête.',
  ],
  kinds: {
    quarry: wumpus,
    pit: {
      name: 'Gouffre',
      warning: 'Un courant d’air glacé souffle.',
      threat: 'Il est sans fond. Un pas dedans, et tu es hors jeu.',
      shifted: 'Les gouffres ont changé de place.',
    },
    bats: {
      name: 'Chauves-souris',
      warning: 'Des chauves-souris couinent.',
      threat: 'Elles t’emportent et te lâchent n’importe où.',
      shifted: 'Les chauves-souris ont changé de perchoir.',
    },
  },
  calm: 'Tout est calme.',
  shoot: 'Tirer',
  ammunition: (count) => (plurals.select(count) === 'one' ? `${count} flèche` : `${count} flèches`),
  seized: (name, room) => `Des chauves-souris enlèvent ${name} en salle ${room}\u00a0!`,
  bumped: (name, room) => `${name} se cogne au wumpus en salle ${room}\u00a0!`,
  fell: {
    quarry: (name, room) => `Le wumpus engloutit ${name} en salle ${room}.`,
    pit: (name, room) => `${name} dégringole dans le gouffre de la salle ${room}.`,
    shot: (name, room) => `La flèche touche ${name} en salle ${room}. Oups.`,
  },
  shot: (name, rooms) => `${name} tire une flèche\u00a0: ${rooms}.`,
  hit: 'Elle touche le wumpus\u00a0!',
  woke: 'Le wumpus se réveille. Il a peut-être bougé.',
  headlines: {
    won: 'Vous avez eu le wumpus\u00a0!',
    'no-hunters': 'Plus aucun chasseur',
    'no-arrows': 'Le carquois est vide',
    'no-light': 'Les lanternes s’éteignent',
  },
  won: (room, round) => `La flèche l’a atteint en salle ${room}, au tour ${round}.`,
  lost: (room) => `Le wumpus se recouche en salle ${room}.`,
};

const castle: VariantMessages = {
  ...classic,
  rules: [
    'Un wumpus a pris le château. Touchez-le, et tout le monde gagne. Entrez chez lui, et vous serez son dîner.',
    'Vous percevez le wumpus, l’acide et les chauves-souris géantes à une salle de distance, sans savoir de quel côté.',
    'Une flèche n’atteint que la salle voisine. Le carquois est commun, et un tir raté réveille la bête.',
  ],
  kinds: {
    quarry: {
      ...wumpus,
      warning: 'Une puanteur emplit la salle.',
      threat: 'Il dévore quiconque est dans sa salle. Un tir raté peut le faire bouger.',
    },
    bats: {
      name: 'Chauve-souris géante',
      warning: 'De grandes ailes battent.',
      threat: 'Elle te lâche n’importe où, et toutes changent de place.',
      shifted: 'Les chauves-souris géantes filent vers d’autres poutres.',
    },
    pit: {
      name: 'Fosse d’acide',
      warning: 'De l’acide bouillonne.',
      threat: 'Un pas dedans, et tu es hors jeu.',
      shifted: 'L’acide s’est infiltré dans d’autres salles.',
    },
  },
  calm: 'Le château est silencieux.',
  seized: (name, room) => `Une chauve-souris géante cueille ${name} en salle ${room}\u00a0!`,
  fell: { ...classic.fell, pit: (name, room) => `${name} glisse dans l’acide en salle ${room}. Pschitt.` },
  lost: (room) => `Le wumpus garde son château et s’assoupit en salle ${room}.`,
};

const superhack: VariantMessages = {
  rules: [
    'Un hacker légendaire se cache au neuvième étage. Entartez-le, et tout le monde gagne.',
    'Vous le percevez, comme les starlettes, les droïdes et les lusers, à une salle de distance, sans savoir de quel côté.',
    'Une tarte traverse jusqu’à cinq salles. Le plateau est commun, et un lancer raté l’alerte.',
  ],
  kinds: {
    quarry: {
      name: 'Superhack',
      warning: 'Ça sent la vieille pizza.',
      threat: 'Un choc ou une tarte ratée l’alerte. Il peut bouger, et incendie quiconque est dans sa salle.',
      shifted: 'Le superhack change de terminal.',
    },
    pit: {
      name: 'Starlette',
      warning: 'Un parfum flotte dans l’air.',
      threat: 'Tu fais la queue pour un autographe et tu oublies la chasse.',
      shifted: 'Les starlettes ont filé dans d’autres salles.',
    },
    bats: {
      name: 'Droïde',
      warning: 'Des droïdes vrombissent.',
      threat: 'Il t’escorte dans n’importe quelle autre salle.',
      shifted: 'Les droïdes ont changé de poste.',
    },
    lusers: {
      name: 'Lusers',
      warning: 'Des ventres de lusers gargouillent.',
      threat: 'Ils mangent une tarte chaque fois que quelqu’un entre.',
      shifted: 'Les lusers sont partis traîner ailleurs.',
    },
  },
  calm: 'Seuls les ventilateurs ronronnent.',
  shoot: 'Lancer',
  ammunition: (count) => (plurals.select(count) === 'one' ? `${count} tarte` : `${count} tartes`),
  seized: (name, room) => `Pas de badge\u00a0! Un droïde expulse ${name} de la salle ${room}.`,
  bumped: (name, room) => `${name} trébuche sur le superhack en salle ${room}\u00a0!`,
  fell: {
    quarry: (name, room) => `Le superhack incendie ${name} en salle ${room}, tout en majuscules.`,
    pit: (name, room) => `${name} croise une starlette en salle ${room} et oublie la chasse.`,
    shot: (name, room) => `${name} reçoit la tarte en salle ${room} et rentre se laver.`,
  },
  shot: (name, rooms) => `${name} lance une tarte\u00a0: ${rooms}.`,
  hit: 'Splatch\u00a0! En plein sur le superhack\u00a0!',
  woke: 'Le superhack lève le nez. Il a peut-être bougé.',
  headlines: {
    won: 'Vous avez entarté le superhack\u00a0!',
    'no-hunters': 'Plus aucun chasseur',
    'no-arrows': 'Plus de tartes',
    'no-light': 'Le labo ferme pour la nuit',
  },
  won: (room, round) => `La tarte l’a atteint en salle ${room}, au tour ${round}.`,
  lost: (room) => `Le superhack pianote toujours en salle ${room}.`,
};

const descent: VariantMessages = {
  ...classic,
  rules: [
    'Touchez le wumpus de chaque grotte pour descendre à la suivante. L’huile doit durer pour les trois, et chaque tour en brûle.',
    'Chaque chasseur ne perçoit que certains dangers, à une salle de distance. Un équipier à terre se hisse depuis la salle voisine.',
    'Une flèche traverse jusqu’à deux salles. Le dernier wumpus rôde, et il lui faut deux flèches dans le même tour, sauf pour qui chasse en solitaire.',
  ],
  kinds: {
    ...classic.kinds,
    quarry: {
      ...wumpus,
      threat: 'Il renverse quiconque est dans sa salle. Un choc ou un tir raté peut le faire bouger.',
    },
    pit: {
      ...(classic.kinds.pit as KindMessages),
      threat: 'Un pas dedans, et tu y restes jusqu’à ce qu’on te hisse ou que tu remontes.',
    },
  },
  fell: { ...classic.fell, quarry: (name, room) => `Le wumpus renverse ${name} en salle ${room}.` },
  headlines: { ...classic.headlines, won: 'Vous avez eu les trois\u00a0!', 'no-light': 'Il n’y a plus d’huile' },
};

export const variants: Readonly<Record<VariantName, VariantMessages>> = { classic, castle, superhack, descent };
