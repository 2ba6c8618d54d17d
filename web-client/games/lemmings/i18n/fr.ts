import { battleMessages, featMessages } from './battle/fr.ts';
import type * as english from './en.ts';
import { rescueLevelMessages } from './levels/fr.ts';

export { battleMessages } from './battle/fr.ts';
export { pickerMessages, rescueLevelMessages } from './levels/fr.ts';

export const levelMessages: typeof english.levelMessages = {
  burrow: {
    title: 'Le terrier',
    idea: 'Un seul chemin serpente vers le bas. Ajoute des lemmings et regarde-les le trouver.',
  },
  hourglass: {
    title: 'Le sablier',
    idea: 'Tout le monde doit passer par le milieu, et dans la cohue on se fait faire demi-tour.',
  },
  sieve: { title: 'La passoire', idea: 'Les sols sont pleins de trous. Bouche-les, ou personne ne rentrera.' },
  ...rescueLevelMessages,
};

const titles = Object.fromEntries(
  Object.entries({ ...levelMessages, ...battleMessages.maps }).map(([id, { title }]) => [id, title]),
);
const rules = { colony: 'Colonie', rescue: 'Sauvetage', battle: battleMessages.name, editor: 'Éditeur' };

export const lobbyMessages: typeof english.lobbyMessages = {
  ruleSet: 'Règles',
  rules,
  how: {
    battle: battleMessages.how,
    colony: 'Ajoutez des lemmings dans une même grotte, jouez des tours et déplacez les murs pour les faire sortir.',
    rescue: 'Choisis un talent et touche un lemming. Ramènes-en assez avant la fin du temps.',
    editor: 'Peignez une carte ensemble et essayez-la aussitôt. Elle est gardée sur l’étagère de chacun.',
  },
  replaces: 'Si tu modifies cette carte, elle remplacera celle déjà dessinée.',
  keepPainted: 'Reprendre notre carte',
  blank: 'Nouvelle carte',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `${goal} à sauver sur ${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  options: {
    rules: { label: 'Règles', values: rules },
    map: {
      label: 'Carte',
      values: { auto: 'Automatique', painted: 'Notre carte', blank: 'Nouvelle carte', ...titles },
    },
    goal: { label: 'Lemmings à sauver' },
    crew: { label: 'Équipe\u00a0: répartir les talents' },
    people: { label: 'Personnes par table' },
    again: { label: 'Rejouer le niveau' },
  },
};

export const editorMessages: typeof english.editorMessages = {
  tools: 'Outils',
  toolNames: {
    earth: 'Terre',
    steel: 'Acier',
    water: 'Eau',
    trap: 'Piège',
    exit: 'Sortie',
    entrance: 'Entrée',
    empty: 'Gomme',
    move: 'Bouger',
  },
  advice: {
    earth: 'Glisse pour peindre de la terre. Les lemmings peuvent la creuser.',
    steel: 'Glisse pour peindre de l’acier. Rien ne le perce.',
    water: 'Glisse pour peindre de l’eau. Les lemmings s’y noient.',
    trap: 'Touche juste au-dessus d’un sol pour poser un piège.',
    exit: 'Touche juste au-dessus d’un sol pour placer une sortie.',
    entrance: 'Touche l’endroit d’où tomberont les lemmings.',
    empty: 'Glisse pour gommer.',
    move: 'Glisse pour explorer, puis choisis un pinceau.',
  },
  needsExit: 'Il faut une sortie pour essayer la carte. Choisis Sortie et touche au-dessus d’un sol.',
  watching: 'Tu regardes les autres peindre la carte.',
  size: (cells) => `Taille ${cells}`,
  undo: 'Annuler',
  try: { rescue: 'Essai sauvetage', colony: 'Essai colonie' },
  save: 'Exporter',
  fileName: 'carte-lemmings',
  done: 'Fini',
  finish: {
    title: 'Finir de peindre\u00a0?',
    replaces: 'Cette carte remplacera celle qui a été peinte avant.',
    others: 'L’éditeur se fermera pour tout le monde.',
  },
  settings: {
    button: 'Réglages',
    title: 'Réglages de la carte',
    name: 'Nom',
    numbers: {
      cols: 'Largeur',
      rows: 'Hauteur',
      lemmings: 'Lemmings',
      goal: 'À sauver',
      time: 'Temps (s)',
      interval: 'Intervalle (s)',
    },
    map: 'Carte',
    rescue: 'Sauvetage',
    stock: 'Talents en réserve',
    apply: 'Valider',
  },
  open: {
    button: 'Ouvrir',
    title: 'Ouvrir une carte',
    note: 'Elle remplace cette carte. Annuler ramène celle-ci.',
    file: 'Choisir un fichier…',
    paste: 'Ou colle une carte ici',
    use: 'Ouvrir ce texte',
    close: 'Fermer',
  },
};

const at = ({ line, column }: { line: number; column: number }): string => `Ligne ${line}, colonne ${column}\u00a0:`;
const TILES = '# pour un mur, une espace ou . pour du vide, O pour une sortie, I pour l’entrée, X, ~ ou ^';

const refusals: typeof english.messages.refusals = {
  'map-empty': () =>
    'Il n’y a pas de carte ici. Dessines-en une avec # pour les murs, un trou dans la rangée du haut pour entrer, et O pour une sortie.',
  'map-too-large': ({ rows, cols, ...place }) =>
    `${at(place)} une carte a au plus ${cols} colonnes et ${rows} rangées. Réduis-la.`,
  'map-character': ({ character, ...place }) =>
    `${at(place)} ${character} n’existe pas dans une carte. Utilise ${TILES}.`,
  'map-tab': (place) => `${at(place)} une tabulation n’a pas de largeur fixe. Remplace-la par des espaces.`,
  'map-note': ({ text, ...place }) =>
    `${at(place)} «\u00a0${text}\u00a0» ne fait pas partie d’une carte. Mets ce texte sur une ligne au-dessus, ou supprime-le.`,
  'map-no-exit': (place) => `${at(place)} la carte n’a pas de sortie. Mets un O ici, ou ailleurs.`,
  'map-no-entrance': (place) =>
    `${at(place)} la carte n’a pas d’entrée. Laisse un trou dans cette rangée du haut, ou mets un I.`,
  'map-two-entrances': ({ first, ...place }) =>
    `${at(place)} c’est une deuxième entrée, après celle de la ligne ${first}. Enlèves-en une.`,
  'map-number': ({ key, most, ...place }) => `${at(place)} ${key} demande un nombre entier de 1 à ${most}.`,
  'map-time': ({ most, ...place }) =>
    `${at(place)} donne le temps en secondes, ou sous la forme 2:30, jusqu’à ${most} minutes.`,
  'map-skills': ({ skills, most, ...place }) =>
    `${at(place)} écris les talents sous la forme «\u00a0digger 2, builder 5\u00a0», avec au plus ${most} de chaque. Les voici\u00a0: ${skills}.`,
  'map-goal': ({ lemmings, ...place }) =>
    `${at(place)} l’objectif dépasse le nombre de lemmings (${lemmings}). Baisse-le, ou augmente «\u00a0lemmings\u00a0».`,
  'no-such-map': ({ maps }) => `Aucune carte ne porte ce nom. Il y a\u00a0: ${maps}.`,
  'not-for-battle': ({ maps }) =>
    `Une bataille demande une entrée et une sortie par colonie, ce qu’un fichier de carte ne peut pas donner. Choisis une carte de bataille\u00a0: ${maps}.`,
  'only-for-battle': () => 'Cette carte a des entrées pour plusieurs colonies\u00a0: elle ne sert qu’en bataille.',
  'nothing-painted': () => 'Rien n’a encore été peint dans ce salon. Ouvre d’abord l’éditeur.',
  'needs-exit': () => 'La carte n’a pas encore de sortie. Peins-en une d’abord.',
  'goal-too-high': ({ lemmings }) => `L’objectif ne peut pas dépasser le nombre de lemmings (${lemmings}).`,
  'other-rules': ({ input, rules }) => `«\u00a0${input}\u00a0» ne fait pas partie des règles ${rules}.`,
  'off-map': () => 'C’est en dehors de la carte.',
  'entrance-taken': () => 'Un lemming est encore dans l’entrée. Joue d’abord un tour.',
  'colony-full': ({ limit }) => `Une colonie a au plus ${limit} lemmings en jeu.`,
  'cell-taken': () => 'Impossible de poser un mur sur un lemming, l’entrée ou une sortie.',
  'no-wall': () => 'Il y a là un lemming, l’entrée ou une sortie, pas un mur.',
  'no-such-lemming': () => 'Ce lemming n’est pas encore sorti.',
  gone: () => 'Ce lemming n’est plus là.',
  already: () => 'Ce lemming a déjà ce talent.',
  busy: () => 'Ce lemming ne peut pas recevoir ce talent pour l’instant.',
  steel: () => 'De l’acier bloque le passage.',
  'picked-first': () => 'Quelqu’un a choisi ce lemming avant toi.',
  'not-yours': () => 'Ce lemming est d’une autre colonie.',
  'none-left': () => 'Il n’en reste plus.',
  'not-in-hand': () => 'Quelqu’un d’autre dans l’équipe a ce talent.',
  'too-slow': ({ slowest }) => `Ce niveau lâche un lemming au moins tous les ${slowest} tics.`,
  halted: () => 'Ce sauvetage est arrêté. Recule, recommence ou abandonne.',
  voting: () => 'L’équipe est en train de voter.',
  'no-vote': () => 'Il n’y a pas de vote en cours.',
  'no-rewind': () => 'Impossible de revenir à ce moment.',
  'no-hint': ({ advice }) =>
    advice === 'rewind'
      ? 'D’ici, la solution ne peut plus être suivie. Recule ou recommence.'
      : 'Il n’y a pas d’étape suivante à montrer.',
  'stroke-too-long': ({ limit }) => `Un trait couvre au plus ${limit} cases. Peins-le en plusieurs fois.`,
  'nothing-to-undo': () => 'Il n’y a rien à annuler.',
  'cuts-entrance': () => 'L’entrée se retrouverait hors de la carte. Déplace-la d’abord.',
};

const any = new Intl.ListFormat('fr', { type: 'disjunction' });
const plurals = new Intl.PluralRules('fr');
const savedCount = (saved: number): string => (plurals.select(saved) === 'one' ? `${saved} sauvé` : `${saved} sauvés`);

export const messages: typeof english.messages = {
  rankedBy: 'Par lemmings sauvés, puis par temps',
  blurb: 'Ils ne savent que marcher. Creusez, bâtissez et ramenez-les ensemble.',
  briefs: {
    battle: battleMessages.brief,
    colony: {
      goal: 'Ensemble, menez les lemmings à une sortie.',
      keys: 'A ajoute un lemming, Espace lance la colonie et W bâtit des murs.',
      touch: 'Touche Ajouter, puis Lancer. Mur transforme la grotte.',
    },
    rescue: {
      goal: 'Ensemble, menez assez de lemmings à une sortie avant la fin du temps.',
      keys: 'Choisis un talent de 1 à 8. Clique sur un lemming, ou choisis-le avec X et C, puis Entrée. Espace met en pause.',
      touch: 'Touche un talent, puis un lemming. Garde le doigt dessus pour voir d’abord ce qu’il fera.',
    },
    editor: {
      goal: 'Peignez une carte ensemble, et essayez-la.',
      keys: 'Choisis un pinceau de 1 à 8, et fais glisser.',
      touch: 'Touche un pinceau, et glisse le doigt.',
    },
  },
  seat: (seat) => `Joueur ${seat.replace('player', '')}`,
  bots: { foreman: battleMessages.foreman },
  feats: featMessages,
  options: lobbyMessages.options,
  refusals,

  stage: { map: 'La carte', zoomIn: 'Agrandir', zoomOut: 'Réduire', showAll: 'Tout voir' },
  demoLevel: { title: 'Premiers pas', idea: 'Un tunnel, un puits et un escalier mènent à la maison.' },
  untitled: 'Notre carte',
  stats: { saved: 'Sauvés', out: 'Sortis', lost: 'Perdus', time: 'Temps', turn: 'Tour', inPlay: 'En jeu' },
  paused: 'En pause',
  seconds: (seconds) => `${seconds} s`,

  skillBar: 'Talents',
  skills: {
    climber: { name: 'Grimpeur', prompt: 'Touche un lemming\u00a0: il escaladera désormais tous les murs.' },
    floater: { name: 'Planeur', prompt: 'Touche un lemming\u00a0: son parapluie le sauvera de toutes les chutes.' },
    bomber: { name: 'Bombe', prompt: 'Touche un lemming\u00a0: dans trois secondes, il explose et laisse un trou.' },
    blocker: { name: 'Bloqueur', prompt: 'Touche un lemming\u00a0: il s’arrête et fait faire demi-tour aux autres.' },
    builder: { name: 'Maçon', prompt: 'Touche un lemming\u00a0: il pose cinq marches qui montent devant lui.' },
    basher: { name: 'Foreur', prompt: 'Touche un lemming\u00a0: il perce le prochain mur de terre.' },
    miner: { name: 'Mineur', prompt: 'Touche un lemming\u00a0: il creuse en pente vers le bas.' },
    digger: { name: 'Creuseur', prompt: 'Touche un lemming\u00a0: il creuse droit sous ses pieds.' },
  },
  hintLabel: (skill, direction) => (direction ? (direction === 1 ? `${skill} →` : `← ${skill}`) : skill),

  controls: {
    run: 'Lancer',
    pause: 'Pause',
    step: 'Un pas',
    fast: 'Vite',
    rewind: 'Reculer',
    restart: 'Refaire',
    giveUp: 'Abandon',
    hint: 'Aide',
    ping: 'Signal',
    add: 'Ajouter',
    wall: 'Mur',
  },
  facing: { either: 'Les deux sens', left: 'Vers la gauche', right: 'Vers la droite' },
  keyCaps: { space: 'Espace' },
  release: { label: 'Débit', less: 'Réduire le débit', more: 'Augmenter le débit' },
  speed: { label: 'Vitesse', less: 'Moins vite', more: 'Plus vite' },
  every: (seconds) => `${seconds.toLocaleString('fr')} s`,
  perSecond: (turns) => `${turns.toLocaleString('fr')}/s`,
  backToPainting: 'Retour au dessin',
  cancel: 'Annuler',

  prompts: {
    watching: 'Tu regardes. Touche la carte pour montrer quelque chose.',
    ping: 'Touche la carte pour montrer quelque chose à tout le monde.',
    heldByOthers: 'Tes équipiers ont les talents. Montre-leur où sur la carte.',
    spent: 'Tu n’as plus de talents. Appuie sur Vite pour les presser, ou recule.',
    pickAnother: 'Choisis un talent qu’il te reste.',
    voting: 'Tout s’arrête pendant que l’équipe vote.',
    notYours: (skill, names) => `«\u00a0${skill}\u00a0» est à ${any.format(names)}. Demande-lui de s’en servir.`,
    heldBy: (names) => `Demande ce talent à ${any.format(names)}. Touche la carte pour montrer où.`,
    hint: 'Donne le talent indiqué à un lemming dans le cercle. La pause aide.',
    hintHeldBy: (skill, names) =>
      `Aide\u00a0: ${any.format(names)} a «\u00a0${skill}\u00a0» et doit s’en servir dans le cercle.`,
    hintFacing: 'Donne le talent indiqué à un lemming du cercle qui va dans le sens de la flèche.',
    wall: 'Touche une case vide pour bâtir un mur, ou un mur pour l’enlever.',
    add: 'Ajoute un lemming, puis avance d’un pas ou lance la colonie.',
    step: 'Avance d’un pas ou lance la colonie. Ajoutes-en dès que la trappe est libre.',
    running: 'Ajoute encore des lemmings, et guide-les vers la sortie avec des murs.',
  },

  rewinds: { title: 'Reculer de combien\u00a0?', ago: (seconds) => `Il y a ${seconds} s`, start: 'Au début' },
  confirm: { restart: 'Recommencer ce niveau\u00a0?', 'give-up': 'Abandonner ce niveau\u00a0?' },
  vote: {
    rewind: (name, seconds) => `${name} veut reculer de ${seconds} s.`,
    restart: (name) => `${name} veut recommencer.`,
    'give-up': (name) => `${name} veut abandonner.`,
    someone: 'Quelqu’un',
    yes: 'Oui',
    no: 'Non',
  },
  news: {
    choosing: (name) => `${name} choisit de combien reculer.`,
    asked: {
      rewind: (name) => `${name} a proposé de reculer.`,
      restart: (name) => `${name} a proposé de recommencer.`,
      'give-up': (name) => `${name} a proposé d’abandonner.`,
    },
    outcomes: { passed: 'L’équipe a accepté.', failed: 'L’équipe a refusé.', dropped: 'La proposition est retirée.' },
  },
  deaths: {
    splatted: (count) => `Tombés de trop haut\u00a0: ${count}.`,
    drowned: (count) => `Noyés\u00a0: ${count}.`,
    trapped: (count) => `Pris au piège\u00a0: ${count}.`,
    exploded: (count) => `Explosés\u00a0: ${count}.`,
    'fell-out': (count) => `Tombés hors de la carte\u00a0: ${count}.`,
  },
  endings: {
    won: 'Sauvés\u00a0!',
    'given-up': 'Abandon',
    'too-few': 'Trop de pertes',
    'out-of-time': 'Temps écoulé',
    'all-blocking': 'Il ne reste que des bloqueurs',
    colony: 'La colonie est rentrée\u00a0!',
    editor: 'La carte est prête',
    noExit: 'Il manque une sortie à la carte',
  },
  tally: (saved, goal) => `${savedCount(saved)}, pour un objectif de ${goal}.`,
  colonyTally: (saved, turn) => `${savedCount(saved)} au tour ${turn}.`,
  mapKept: 'Le salon la garde. Comment voulez-vous y jouer\u00a0?',
  draftKept: 'Le salon la garde. Il suffit de peindre une sortie pour y jouer.',
  rematches: {
    next: 'Niveau suivant',
    again: 'Refaire ce niveau',
    rescue: 'En sauvetage',
    colony: 'En colonie',
    paint: 'Peindre encore',
  },
};
