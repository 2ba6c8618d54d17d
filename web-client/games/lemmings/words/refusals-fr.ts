import type { words as english } from './en.ts';

const at = ({ line, column }: { line: number; column: number }): string => `Ligne ${line}, colonne ${column}\u00a0:`;
const TILES = '# pour un mur, une espace ou . pour du vide, O pour une sortie, I pour l’entrée, X, ~ ou ^';

export const refusals: typeof english.refusals = {
  'map-empty': () =>
    'Il n’y a pas de carte ici. Dessines-en une avec # pour les murs, un trou dans la rangée du haut pour entrer, et O pour une sortie.',
  'map-too-large': ({ rows, cols, ...place }) =>
    `${at(place)} une carte a au plus ${cols} colonnes et ${rows} rangées. Réduis-la.`,
  'map-character': ({ character, ...place }) =>
    `${at(place)} ${character} n’existe pas dans une carte. Utilise ${TILES}.`,
  'map-tab': (place) => `${at(place)} une tabulation n’a pas de largeur fixe. Remplace-la par des espaces.`,
  'map-not-utf8': (place) => `${at(place)} ce texte n’est pas en UTF-8. Réenregistre le fichier en UTF-8.`,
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
  'none-left': () => 'Il n’en reste plus.',
  'not-in-hand': () => 'Quelqu’un d’autre dans l’équipe a ce talent.',
  'too-slow': ({ slowest }) => `Ce niveau lâche un lemming au moins tous les ${slowest} tics.`,
  halted: () => 'Ce sauvetage est arrêté. Recule, recommence ou abandonne.',
  voting: () => 'L’équipe est en train de voter.',
  'no-vote': () => 'Il n’y a pas de vote en cours.',
  'no-rewind': () => 'Impossible de revenir à ce moment.',
  'no-hint': () => 'Il n’y a pas d’étape suivante à montrer.',
  'stroke-too-long': ({ limit }) => `Un trait couvre au plus ${limit} cases. Peins-le en plusieurs fois.`,
  'nothing-to-undo': () => 'Il n’y a rien à annuler.',
  'cuts-entrance': () => 'L’entrée se retrouverait hors de la carte. Déplace-la d’abord.',
};
