import type * as english from './en.ts';

const number = new Intl.NumberFormat('fr', { maximumFractionDigits: 1 });

export const featMessages: typeof english.featMessages = {
  'last-second': { title: 'Sauvetage in extremis', detail: (seconds) => `À ${number.format(seconds)}\u00a0s près` },
  steal: { title: 'Le casse du siècle', detail: (count) => `Volés en dix secondes\u00a0: ${count}` },
  'late-lead': { title: 'Sprint final', detail: (seconds) => `En tête à ${number.format(seconds)}\u00a0s de la fin` },
  homecoming: { title: 'Retour au bercail', detail: (count) => `Ramenés\u00a0: ${count}` },
};

const maps = {
  crossing: {
    title: 'Chassé-croisé',
    idea: 'Perce, traverse le pont et creuse de l’autre côté. Un trou avale tous ceux qui passent.',
  },
  'tug-of-war': {
    title: 'Tir à la corde',
    idea: 'Tous tombent dans la même cuvette. Creuse vers ton côté, et les deux troupes peuvent suivre.',
  },
  drawbridge: {
    title: 'Pont-levis',
    idea: 'Franchis la première douve et tombe dans la seconde. Puis casse leur pont.',
  },
  summit: {
    title: 'Le sommet',
    idea: 'Gravis les deux corniches d’en face. Un escalier emporte tous ceux qui vont dans son sens.',
  },
  carousel: { title: 'Manège', idea: 'Perce, puis creuse jusqu’à la cave suivante. Ton voisin passe juste au-dessus.' },
  'thin-ice': {
    title: 'Glace fine',
    idea: 'Ton chemin passe sous les pieds de ton voisin. Une bombe fait tomber le plafond.',
  },
  'two-doors': {
    title: 'Deux portes',
    idea: 'Perce ta colline depuis les deux vallées. Un bloqueur envoie tout le monde chez toi.',
  },
  commons: { title: 'Le pré commun', idea: 'Bâtis jusqu’à ta plate-forme. Creuse les escaliers qui viennent avant.' },
  neighbours: {
    title: 'Bon voisinage',
    idea: 'Sors d’une cour en bâtissant et de l’autre en creusant, avant tes voisins.',
  },
  cascade: { title: 'Cascade', idea: 'Creuse de bac en bac. Un seul trou vide le bac de tout le monde.' },
};

export const battleMessages: typeof english.battleMessages = {
  name: 'Bataille',
  how: 'Chaque colonie a sa sortie. Tu ne commandes que tes lemmings, mais tous ceux qui entrent dans ta sortie comptent pour toi.',
  maps,
  auto: {
    title: 'Carte surprise',
    idea: 'Elle convient au nombre de joueurs et change à chaque partie. Un robot mène toute colonie sans joueur.',
  },
  colonyCount: (count) => `${count} colonies`,
  colonies: ['Couronnes', 'Cornes', 'Gibus', 'Pousses'],
  roles: ['équipe des Couronnes', 'équipe des Cornes', 'équipe des Gibus', 'équipe des Pousses'],
  brief: {
    goal: 'Fais entrer le plus de lemmings dans ta sortie en trois minutes. Ceux des autres colonies comptent aussi.',
    keys: 'Choisis un talent de 1 à 8. Clique sur un de tes lemmings, ou choisis-le avec X et C, puis Entrée.',
    touch:
      'Touche un talent, puis un de tes lemmings. Garde le doigt dessus pour voir ce qu’il fera, et lâche pour valider.',
  },
  you: 'Toi',
  home: 'Ta sortie',
  bot: 'Robot',
  foreman: 'Contremaître',
  scores: 'Scores',
  prompts: {
    start: 'Les tiens portent ce chapeau. Choisis un talent, puis touche l’un d’eux.',
    restock: (seconds) => `Il n’en reste plus. Le prochain arrive dans ${seconds}\u00a0s.`,
    blocker: 'Touche un lemming\u00a0: pendant 15 secondes, il fait faire demi-tour à tout le monde.',
    bomber: 'Touche un lemming\u00a0: après un compte à rebours, il explose et laisse un trou.',
  },
  news: {
    stealing: 'Tu en voles\u00a0!',
    robbed: 'On vole les tiens\u00a0!',
    theft: (colony) => `Les ${colony} en volent\u00a0!`,
  },
  youWin: 'Ta colonie gagne\u00a0!',
  wins: (colony) => `Les ${colony} gagnent\u00a0!`,
  winsWith: (colony, names) => `Les ${colony} gagnent\u00a0: ${names}\u00a0!`,
  draw: 'Égalité',
  level: (score) => `En tête, ${score} partout.`,
  haul: (score, stolen) => `Rentrés\u00a0: ${score}. Dont volés\u00a0: ${stolen}.`,
};
