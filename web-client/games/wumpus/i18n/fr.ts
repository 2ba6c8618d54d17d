import { descent } from './descent/fr.ts';
import type { messages as english } from './en.ts';
import { tips } from './tips/fr.ts';
import { variants } from './variants/fr.ts';

const all = new Intl.ListFormat('fr', { type: 'conjunction' });
const any = new Intl.ListFormat('fr', { type: 'disjunction' });

export const messages: typeof english = {
  rankedBy: 'Les gagnants par nombre de tours, les autres par salles explorées',
  blurb: 'Une grotte obscure, un seul carquois. Trouvez la bête ensemble.',
  brief: {
    goal: 'Repérez la proie grâce aux indices, puis tirez. Vous gagnez ou perdez ensemble.',
    keys: 'Clique sur une salle, ou tape son numéro, pour y aller. S pour viser.',
    touch: 'Touche une salle pour y aller. Touche Viser pour tirer.',
  },
  seat: (seat) => `Chasseur ${seat.replace('player', '')}`,
  bots: { tracker: 'Pisteur', planner: 'Stratège', selfish: 'Solitaire' },
  options: {
    variant: {
      label: 'Chasse',
      values: { classic: 'Grotte classique', castle: 'Château', superhack: 'Superhack', descent: 'Descente' },
    },
    rooms: { label: 'Salles' },
    hints: { label: 'Autoriser l’aide' },
    deadline: { label: 'Secondes pour choisir' },
    sameCave: { label: 'Même grotte que la dernière fois' },
  },
  refusals: {
    'no-room-numbered': ({ room, first, last }) =>
      `Il n’y a pas de salle ${room}. Les salles vont de ${first} à ${last}.`,
    'no-tunnel': ({ from, to, tunnels }) =>
      `Aucun tunnel ne relie la salle ${from} à la salle ${to}. Tu peux aller en ${tunnels}.`,
    'shot-empty': () => 'Un tir doit traverser au moins une salle.',
    'shot-too-long': ({ reach }) =>
      reach === 1 ? 'Un tir n’atteint que la salle voisine.' : `Un tir traverse au plus ${reach} salles.`,
    'shot-turns-back': ({ room, via }) => `Un tir ne peut pas faire demi-tour, comme dans ${room}, ${via}, ${room}.`,
    'alone-cannot-wait': () => 'En solo, impossible d’attendre\u00a0: bouge ou tire.',
    fallen: () => 'Tu es hors jeu. Tu peux encore marquer et montrer des salles.',
    'quiver-empty': () => 'Le carquois est vide. Ramasse d’abord une flèche.',
    'nobody-to-haul': () => 'Il n’y a personne à hisser dans cette salle.',
    'no-such-mark': () => 'Rien de tel ne vit dans cette grotte.',
  },
  variants,
  descent,
  tips,
  feats: {
    'long-shot': { title: 'Tir de loin', detail: (rooms) => `Dans le mille à ${rooms} salles` },
    'bold-step': { title: 'Saut dans l’inconnu', detail: (risk) => `Un pas à ${risk}\u00a0% de risque` },
    haul: { title: 'Main tendue', detail: (oil) => `Un équipier hissé, avec l’huile à ${oil}` },
    'last-drop': { title: 'La dernière goutte', detail: (oil) => `Juste à temps, avec l’huile à ${oil}` },
  },
  cutShort: { headline: 'Temps écoulé', detail: 'La chasse est restée inachevée.' },
  rematches: { fresh: 'Autre grotte', same: 'Même grotte' },

  map: 'La carte',
  zoom: { in: 'Agrandir', out: 'Réduire', all: 'Tout voir' },
  round: (round) => `Tour ${round}`,
  seconds: (seconds) => `${seconds} s`,
  you: 'Toi',
  team: 'Chasseurs',
  route: (rooms) => rooms.join(' → '),
  percent: (chance) => `${chance}\u00a0%`,
  youAreIn: (room) => `Tu es en salle ${room}`,
  doing: {
    choosing: 'choisit…',
    wait: 'attend',
    away: 'hors ligne',
    fallen: 'hors jeu',
    move: (room) => `vers ${room}`,
  },

  tools: {
    move: 'Aller',
    aim: 'Viser',
    mark: 'Noter',
    point: 'Montrer',
    wait: 'Rester',
    hint: 'Aide',
    undo: 'Annuler',
  },
  keyCaps: { move: 'Échap', aim: 'S', mark: 'M', point: 'P', wait: 'W', hint: 'H', undo: '⌫', shoot: 'Entrée' },
  safe: 'Sûre',
  wipe: 'Effacer',

  prompts: {
    move: (rooms) => `Va en salle ${any.format(rooms.map(String))}, ou vise.`,
    aimNextDoor: 'Choisis la salle voisine à viser.',
    aim: (reach) => `Choisis jusqu’à ${reach} salles à la suite, en partant d’une voisine.`,
    aimed: (route) => `Tu vises ${route}. Confirme quand tu veux.`,
    stray: (from, to) => `Aucun passage de ${from} à ${to}\u00a0: le tir dévierait.`,
    hitsYou: (room) => `Attention\u00a0! Le tir te toucherait en salle ${room}.`,
    hitsTeammate: (name, room) => `Attention\u00a0! Le tir toucherait ${name} en salle ${room}.`,
    mark: 'Choisis une marque, puis les salles où la poser.',
    point: 'Choisis une salle à montrer à tout le monde.',
    fallen: 'Tu es hors jeu, mais tu peux encore montrer et noter.',
    watching: 'Tu regardes. Choisis une salle pour la montrer.',
    waitingFor: (names) =>
      names.length > 2
        ? `On attend ${names.length} chasseurs. Tu peux encore changer.`
        : `On attend ${all.format(names)}. Tu peux encore changer.`,
    playing: 'Retiens ton souffle…',
    typed: (digits) => `Salle ${digits}\u00a0: appuie sur Entrée.`,
  },

  room: {
    name: (room) => `Salle ${room}`,
    dark: 'Inexplorée.',
    ways: (rooms) => `Mène à ${all.format(rooms.map(String))}.`,
    pointed: (name, room) => `${name} montre la salle ${room}.`,
    nextDoor: 'Voisine.',
    hunters: (names) => `Ici\u00a0: ${all.format(names)}.`,
    holds: (kind) => `Trouvé\u00a0: ${kind}.`,
    stale: (kind) => `Indice périmé\u00a0: ${kind}.`,
    marked: (mark) => `Marque\u00a0: ${mark}.`,
    odds: (kind, chance) => `${kind}\u00a0: ${chance}\u00a0%.`,
  },

  log: {
    title: 'L’histoire jusqu’ici',
    joined: (name, room) => `${name} part de la salle ${room}.`,
    left: (name) => `${name} quitte la chasse.`,
    moved: (name, room) => `${name} va en salle ${room}.`,
    dropped: (name, room) => `${name} atterrit en salle ${room}.`,
    robbed: (name, room) => `Des lusers assaillent ${name} en salle ${room} et mangent une tarte.`,
    sensed: (room) => `Salle ${room}\u00a0:`,
    missed: 'Raté.',
    stayed: 'Le wumpus grogne, mais reste où il est.',
  },

  help: {
    title: 'Comment jouer',
    close: 'Compris',
    together:
      'À chaque tour, tout le monde bouge, tire ou attend. Les tirs partent en premier et peuvent toucher un ami. Ce que l’un de vous perçoit, la carte le montre à tous.',
    legend: 'Légende',
    warning: 'Perçu ici\u00a0: c’est juste à côté',
    stale: 'Périmé\u00a0: ça a pu bouger',
    staleAbsence: 'Rien à ce moment-là, mais ça a pu se rapprocher',
    mark: 'Supposition d’un chasseur',
    keys: [
      ['0–9', 'Taper le numéro d’une salle'],
      ['←↑↓→', 'Passer de salle en salle (ou Tab)'],
      ['Entrée', 'Choisir la salle\u00a0; encore pour tirer'],
      ['M', 'Noter\u00a0; encore pour la marque suivante'],
    ],
  },
};
