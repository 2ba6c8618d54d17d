import type { lobbyMessages as english } from './en.ts';

const figure = (value: number): string => value.toLocaleString('fr');
const at = ({ line, column }: { line: number; column: number }): string => `Ligne ${line}, colonne ${column}\u00a0:`;

export const lobbyMessages: typeof english = {
  refusals: {
    'maze-empty': () => 'Le labyrinthe n’a aucune rangée.',
    'maze-too-large': (details) =>
      `${at(details)} un labyrinthe a au plus ${details.rows} rangées et ${details.cols} colonnes.`,
    'maze-row-count': (details) =>
      `${at(details)} la ligne de taille donne ${details.expected} comme nombre de rangées, mais le labyrinthe en a ${details.found}.`,
    'maze-column-count': ({ expected, found, ...place }) =>
      `${at(place)} la ligne de taille donne ${expected} comme nombre de colonnes, mais le labyrinthe en a ${found}.`,
    'maze-note': ({ text, ...place }) =>
      `${at(place)} «\u00a0${text}\u00a0» ne fait pas partie d’un labyrinthe. Mets ce texte sur une ligne au-dessus, ou supprime-le.`,
    'maze-row-width': (details) =>
      `${at(details)} cette rangée a une largeur de ${details.found}, mais celle du labyrinthe est de ${details.expected}.`,
    'maze-blank-row': (details) =>
      `${at(details)} cette ligne d’espaces peut être une rangée ou une ligne vide. Écris-la avec des points, ou supprime-la.`,
    'maze-unknown-character': (details) =>
      `${at(details)} «\u00a0${details.character}\u00a0» n’existe pas dans un labyrinthe. Mets une espace ou un caractère parmi ${details.known}`,
    'maze-no-start': (details) =>
      `${at(details)} le labyrinthe qui commence ici n’a pas de P pour le départ de Pacman.`,
    'maze-two-starts': (details) => `${at(details)} c’est un deuxième P, et Pacman n’a qu’un départ.`,
    'maze-no-pellet': (details) => `${at(details)} le labyrinthe qui commence ici n’a aucune pastille.`,
    'no-such-maze': ({ mazes }) => `Aucun labyrinthe fourni ne porte ce nom. Il y a\u00a0: ${mazes}.`,
    'too-many-ghosts': ({ ghosts, homes }) =>
      `Il y a plus de fantômes (${ghosts}) que de maisons dans ce labyrinthe (${homes}).`,
    'no-ghosts': () => 'Ces règles demandent au moins un fantôme, et un labyrinthe avec une maison pour lui.',
    'wrong-turn': ({ sent, turn }) => `Ce coup est pour le tour ${sent}, mais on en est au tour ${turn}.`,
  },
  turnEarly: 'Tourne en avance pour prendre le prochain virage.',
  unreachable: ({ count, row, col }) =>
    count === 1
      ? `Pacman ne peut pas gagner\u00a0: la pastille entourée (rangée ${row + 1}, colonne ${col + 1}) est inaccessible.`
      : `Pacman ne peut pas gagner\u00a0: ${figure(count)} pastilles sont inaccessibles. La première est entourée (rangée ${row + 1}, colonne ${col + 1}).`,
  suggestion: 'Avec autant de monde, essaie Versus\u00a0: chacun peut devenir Pacman.',
  playVersus: 'Passer à Versus',
  tiles: {
    '#': 'Mur',
    '.': 'Sol',
    o: 'Pastille',
    O: 'Grosse pastille',
    D: 'Porte',
    H: 'Maison de fantôme',
    G: 'Fantôme au sol',
    P: 'Départ de Pacman',
  },
  painter: {
    open: 'Peindre un labyrinthe…',
    resume: 'Continuer à peindre…',
    title: 'Peins un labyrinthe',
    fresh: 'Nouveau',
    chosen: 'Celui choisi',
    close: 'Fermer',
    width: 'Largeur',
    height: 'Hauteur',
    zoomOut: 'Dézoomer',
    zoomIn: 'Zoomer',
    tools: 'Outils',
    move: 'Bouger',
    mirror: 'Miroir',
    undo: 'Annuler',
    save: 'Enregistrer le fichier',
    use: 'Utiliser',
    playable: 'Le labyrinthe est prêt.',
    keys: 'Sur le labyrinthe, les flèches déplacent et Espace peint. Maj et une flèche tracent une ligne.',
    brushes: { '#': 'Mur', '.': 'Sol', o: 'Pastille', O: 'Grosse', D: 'Porte', H: 'Maison', P: 'Départ' },
    lacks: {
      start: 'Pacman n’a pas de départ. Choisis Départ et touche une case.',
      pellet: 'Il faut au moins une pastille.',
      home: 'Ces règles demandent une maison pour un fantôme.',
    },
    unreachable: (count) => `Pacman n’atteint pas les pastilles entourées (${count}), et ne peut pas gagner.`,
    cell: (row, col, tile) => `Rangée ${row}, colonne ${col}\u00a0: ${tile}`,
  },
  rebind: {
    set: (place: number): string => `Groupe ${place}`,
    key: (direction: string, label: string): string => `${direction}\u00a0: ${label}`,
    choose: 'Choisis une touche pour la changer.',
    press: 'Appuie sur la touche voulue, ou sur Échap pour garder celle-ci.',
    reserved: 'La page a besoin de cette touche. Essaies-en une autre.',
    swapped: (label: string, other: string): string =>
      `La touche ${label} était prise\u00a0: elle a été échangée avec ${other}.`,
    reset: 'Réinitialiser',
    done: 'Terminé',
  },
};
