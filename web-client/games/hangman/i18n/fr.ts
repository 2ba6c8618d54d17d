import type { messages as english } from './en.ts';

const plurals = new Intl.PluralRules('fr');
const isOne = (number: number): boolean => plurals.select(number) === 'one';
export const count = (number: number): string => number.toLocaleString('fr');
export const wordCount = (number: number): string => (isOne(number) ? `${number} mot` : `${count(number)} mots`);

export const messages: typeof english = {
  rankedBy: 'Par mots trouvés, puis par temps',
  blurb: 'Trouve le mot, lettre par lettre, avant que le bonhomme soit dessiné.',
  brief: {
    goals: {
      together: 'Devinez le mot à tour de rôle, avant six erreurs.',
      race: 'Devine le mot avant les autres. Six erreurs, et c’est perdu.',
      sprint: 'Devine chaque mot vite et avec peu d’erreurs. Ils sont de plus en plus durs.',
      setter: 'Devine les mots des autres, et proposes-en un introuvable.',
    },
    keys: 'Tape une lettre.',
    touch: 'Touche une lettre.',
  },
  seat: (seat) => `Joueur ${seat.replace('player', '')}`,
  bots: { normal: 'Érudit', easy: 'Débutant' },
  options: {
    mode: { label: 'Mode', values: { together: 'Ensemble', race: 'Course', sprint: 'Sprint', setter: 'Mot secret' } },
    language: {
      label: 'Langue des mots',
      values: { en: 'English', es: 'Español', ca: 'Català', fr: 'Français', pt: 'Português', ru: 'Русский' },
    },
    category: {
      label: 'Catégorie',
      values: {
        all: 'Toutes',
        animals: 'Animaux',
        food: 'Nourriture',
        home: 'Maison',
        nature: 'Nature',
        school: 'École',
        sports: 'Sports et jeux',
        body: 'Le corps',
        clothes: 'Vêtements',
        travel: 'Voyages',
        arts: 'Musique et art',
        jobs: 'Métiers',
        tales: 'Contes',
        science: 'Sciences',
        town: 'Ville',
      },
    },
    rounds: { label: 'Mots par partie' },
    seconds: { label: 'Secondes par tour' },
  },
  refusals: {
    'guess-empty': () => 'Tape une lettre, ou le mot entier.',
    'not-a-letter': ({ character }) => `${character} n’est pas une lettre de cette langue.`,
    'one-letter': () => 'Il y a plus d’une lettre. Proposes-en une à la fois, ou le mot entier.',
    'letter-tried': ({ letter }) => `La lettre ${letter} a déjà été proposée.`,
    'word-tried': () => 'Ce mot a déjà été proposé.',
    'word-too-long': ({ limit }) => `Un mot a au plus ${limit} caractères.`,
    'not-your-turn': () => 'Ce n’est pas ton tour.',
    'not-guessing': () => 'Tu n’as pas de mot à deviner pour l’instant.',
    'not-setting': () => 'Ce n’est pas à toi de choisir un mot.',
    'entry-letter': ({ entry, line, character }) =>
      `Ligne ${line}\u00a0: «\u00a0${entry}\u00a0» contient ${character}, qui n’est pas une lettre de cette langue. Corrige ce mot, ou change de langue.`,
    'entry-too-long': ({ entry, line, limit }) =>
      `Ligne ${line}\u00a0: «\u00a0${entry}\u00a0» dépasse ${limit} caractères. Mets un mot par ligne, ou sépare-les par des virgules.`,
    'entry-separator': ({ entry, line }) =>
      `Ligne ${line}\u00a0: «\u00a0${entry}\u00a0» est une seule cellule entre guillemets qui contient une virgule, un point-virgule, une tabulation ou un saut de ligne. Il faut une cellule par mot.`,
    'entry-no-letter': ({ entry, line }) => `Ligne ${line}\u00a0: «\u00a0${entry}\u00a0» n’a aucune lettre à deviner.`,
    'list-empty': () => 'La liste n’a aucun mot. Mets-en un par ligne.',
    'list-too-long': ({ limit }) => `Une liste a au plus ${wordCount(limit)}.`,
    'list-not-utf8': () =>
      'La liste n’est pas un texte lisible. Réenregistre-la en UTF-8, ou en .xlsx depuis un tableur.',
    'list-too-large': ({ limit }) => `Ce fichier est trop gros\u00a0: la limite d’une liste est de ${limit} Mio.`,
    'list-bad-json': () =>
      'La liste commence comme du JSON, mais n’est pas valide. Cherche un guillemet ou un crochet manquant, ou une virgule en trop.',
    'list-bad-workbook': () =>
      'Ce fichier n’est pas un classeur lisible. Réenregistre-le en .xlsx sans mot de passe, ou en CSV.',
    'list-workbook-too-large': () =>
      'Ce classeur est trop chargé. Copie les mots dans un nouveau, ou enregistre-le en CSV.',
    'no-such-category': ({ categories }) => `Les catégories de cette langue sont\u00a0: ${categories}.`,
  },
  feats: {
    'last-chance': { title: 'Dernière chance', detail: () => 'Trouvé sans plus aucun droit à l’erreur' },
    'bold-guess': { title: 'Le pari le plus osé', detail: (hidden) => `Mot deviné avec ${hidden} lettres cachées` },
    quickest: { title: 'Le mot le plus rapide', detail: (seconds) => `Trouvé en ${seconds.toLocaleString('fr')} s` },
    stumper: { title: 'Mot introuvable', detail: (letters) => `Personne n’a trouvé son mot de ${letters} lettres` },
  },
  finalScores: 'Scores finaux',
  lastWord: (word) => `Le dernier mot était ${word}.`,

  round: (round, rounds) => `Mot ${round} sur ${rounds}`,
  seconds: (seconds) => `${seconds} s`,
  clue: (clue) => `Indice\u00a0: ${clue}`,
  difficulty: (level, hardest) => `Difficulté ${level} sur ${hardest}`,
  status: {
    youSet: 'Pense à un mot',
    setting: (name) => `${name} cherche un mot`,
    yourTurn: 'À toi\u00a0: choisis une lettre',
    turn: (name) => `${name} joue`,
    race: 'Vite\u00a0! Choisis tes lettres',
    scored: (points) => `Trouvé\u00a0! +${points}`,
    watchingRace: 'La course est lancée',
    finished: 'Tu l’as\u00a0! Les autres cherchent encore',
    out: 'Trop d’erreurs. Les autres cherchent encore',
    solved: 'Trouvé\u00a0!',
    hanged: 'Pas cette fois',
    covered: 'Les mots restent cachés jusqu’à ce que toutes les tables aient fini',
    raceOver: 'La course est finie',
  },
  right: (name, guess) => `${name} a tenté ${guess}\u00a0: oui\u00a0!`,
  wrong: (name, guess) => `${name} a tenté ${guess}\u00a0: non.`,
  setBy: (name) => `Choisi par ${name}`,

  mask: {
    blank: 'case vide',
    space: 'espace',
    spelt: (characters) => `Le mot\u00a0: ${characters.join(', ')}.`,
    told: (word) => `Le mot était ${word}.`,
  },
  figure: {
    drawn: (parts, all) => `Parties du bonhomme dessinées\u00a0: ${parts} sur ${all}.`,
    solved: 'Le bonhomme est libre et saute de joie.',
    hanged: 'La trappe s’ouvre, et le bonhomme dit «\u00a0Salut\u00a0».',
    says: { solved: 'Hourra\u00a0!', hanged: 'Salut' },
  },
  letters: {
    title: 'Lettres',
    hit: (letter) => `${letter}\u00a0: dans le mot`,
    miss: (letter) => `${letter}\u00a0: pas dans le mot`,
    misses: 'Erreurs',
    left: (misses) => (isOne(misses) ? `${misses} erreur restante` : `${misses} erreurs restantes`),
    type: 'Tape une lettre',
  },
  guess: { field: 'Le mot entier', send: 'Tenter le mot' },
  secret: { field: 'Ton mot secret', show: 'Voir', send: 'Valider', draw: 'Au hasard' },
  players: {
    title: 'Joueurs',
    away: 'hors ligne',
    you: 'Toi',
    gained: (points) => `+${points}`,
    found: (found, letters) => `Lettres trouvées\u00a0: ${found} sur ${letters}`,
    callouts: {
      'just-solved': 'Vient de trouver\u00a0!',
      solved: 'Trouvé',
      out: 'Perdu',
      'last-miss': 'Dernière chance\u00a0!',
      close: 'Presque\u00a0!',
    },
    place: (place) => `n°\u00a0${place}`,
  },

  lobby: {
    how: {
      together: ['Un mot et un bonhomme pour tous.', 'Jouez à tour de rôle. Six erreurs, et le mot est perdu.'],
      race: ['Le même mot, et un bonhomme chacun.', 'Tes lettres sont secrètes. Plus tu vas vite, plus tu marques.'],
      sprint: [
        'Le même mot pour tous, avec sa catégorie pour indice.',
        'La vitesse et la précision paient, et chaque mot est plus dur.',
      ],
      setter: ['À tour de rôle, tapez un mot pour les autres.', 'Chacune de leurs erreurs rapporte à qui l’a choisi.'],
    },
    builtIn: (number) => `${wordCount(number)} dans la pioche.`,
    own: (number) => `La liste de l’hôte, à la place d’une catégorie\u00a0: ${wordCount(number)}.`,
    crowded: 'Avec autant de joueurs, on attend longtemps son tour. En course, tout le monde joue en même temps.',
    race: 'Faire la course',
  },
  listNotLoaded: 'L’éditeur de mots n’a pas été chargé. Recharge la page.',
};
