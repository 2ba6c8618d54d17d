import type { SeatId } from '../../../../shared/game.ts';
import { directions } from '../../../kit/i18n/fr.ts';
import type { messages as english } from './en.ts';

const plurals = new Intl.PluralRules('fr');
const ghostNumber = (seat: SeatId): string => seat.replace('ghost', '');
const figure = (value: number): string => value.toLocaleString('fr');
const points = (score: number): string => `${figure(score)} ${plurals.select(score) === 'one' ? 'point' : 'points'}`;

export const messages: typeof english = {
  blurb: 'Pacman vide le labyrinthe, et les fantômes le pourchassent.',
  keys: (sets: string): string => `Touches\u00a0: ${sets}.`,
  touch: 'Glisse le doigt, ou touche les flèches.',
  seat: (seat) => (seat === 'pacman' ? 'Pacman' : seat.replace('ghost', 'Fantôme ').replace('player', 'Joueur ')),
  bots: {
    random: 'Hasard',
    'smart-random': 'Flâneur',
    chaser: 'Traqueur',
    pack: 'Meute',
    blinky: 'Blinky',
    pinky: 'Pinky',
    inky: 'Inky',
    clyde: 'Clyde',
    expert: 'Expert',
    ace: 'As',
  },
  options: {
    rules: { label: 'Règles', values: { lab: 'Labo', arcade: 'Arcade', versus: 'Versus' } },
    maze: {
      label: 'Labyrinthe',
      values: {
        classic: 'Classique',
        garden: 'Jardin',
        crossroads: 'Carrefour',
        warren: 'Terrier',
        citadel: 'Citadelle',
        harbour: 'Port',
      },
    },
    ghosts: { label: 'Fantômes' },
    target: { label: 'Points pour gagner' },
    side: { label: 'Camp', values: { ghosts: 'Fantômes' } },
    pace: { label: 'Durée d’un pas (ms)' },
    maxTurns: { label: 'Limite de tours' },
    timeout: { label: 'Délai de jeu d’un programme (ms)' },
  },

  feats: {
    escape: {
      title: 'À un cheveu près',
      detail: (steps: number): string =>
        steps === 1 ? 'Un fantôme était à un pas' : `Un fantôme était à ${steps} pas`,
    },
    feast: {
      title: 'Le grand festin',
      detail: (ghosts: number): string => `${ghosts} fantômes avec une seule grosse pastille`,
    },
    ambush: {
      title: 'La meilleure embuscade',
      detail: (ghosts: number): string =>
        ghosts === 1 ? 'A attrapé Pacman sans aide' : `A attrapé Pacman, cerné par ${ghosts} fantômes`,
    },
    'photo-finish': {
      title: 'Photo-finish',
      detail: (lead: number): string => `Victoire avec ${points(lead)} d’avance`,
    },
  },

  board: 'Le labyrinthe',
  score: 'Score',
  lives: 'Vies',
  power: 'Pouvoir',
  ready: 'Prêts\u00a0!',
  you: 'Toi',
  youAre: (seat) => (seat === 'pacman' ? 'Tu es Pacman' : `Tu es le fantôme ${ghostNumber(seat)}`),
  watching: 'Tu regardes',
  watchingFog: 'Tu ne vois que ce que voient les fantômes',
  goals: {
    pacman: { usual: 'Mange toutes les pastilles.', powered: 'Croque les fantômes\u00a0!' },
    ghost: { usual: 'Attrape Pacman.', powered: 'Sauve-toi\u00a0!' },
  },
  arrows: 'Flèches',
  changeKeys: 'Changer les touches',
  directions,
  swipe: 'Ou glisse le doigt',

  headlines: { pacman: 'Pacman gagne\u00a0!', ghosts: 'Les fantômes gagnent\u00a0!', unfinished: 'Temps écoulé' },
  details: {
    pacman: ({ score }) => `Le labyrinthe est vidé, pour ${points(score)}.`,
    ghosts: ({ score }) => `Pacman a perdu sa dernière vie avec ${points(score)}.`,
    unfinished: ({ score, turn }) => `Pacman avait ${points(score)} après le tour ${figure(turn)}.`,
  },

  howTo: {
    lab: 'Pacman a trois vies pour manger toutes les pastilles. Après une grosse, il peut aussi croquer les fantômes.',
    arcade:
      'Vide les labyrinthes l’un après l’autre, de plus en plus vite. Les fruits sont un bonus, et 10\u00a0000 points donnent une vie.',
    versus:
      'Attrape Pacman et tu deviens Pacman. Les fantômes ne voient que ce que leurs lanternes éclairent. Le premier à atteindre l’objectif gagne.',
  },
  swipeOnly: 'Glisse pour tourner',
  hidePad: 'Masquer les flèches',
  showPad: 'Afficher les flèches',
  controllerOnly: 'Manette seule',
  level: 'Niveau',
  arcadeGoal: 'Termine le plus de niveaux possible.',
  versusGoals: { pacman: 'Mange des pastilles et évite les fantômes.', ghost: 'Attrape Pacman pour devenir Pacman.' },
  eaten: 'Croqué\u00a0! Tu reviens dans un instant.',
  inLine: (place) => `Ta place dans la file\u00a0: ${place}`,
  roles: { pacman: 'Pacman', ghost: 'fantôme', waiting: 'en attente' },
  yourRole: { pacman: 'Tu es Pacman', ghost: 'Tu es un fantôme', waiting: 'Tu es dans la file' },
  newRole: { pacman: 'Te voilà Pacman\u00a0!', ghost: 'Te voilà fantôme\u00a0!', waiting: 'Souffle un peu\u00a0!' },
  firstTo: (target) => `Objectif\u00a0: ${figure(target)}`,
  raceWon: (name: string): string => `${name} gagne\u00a0!`,
  gameOver: 'Partie terminée',
  reached: ({ score, level }) => `Pacman a atteint le niveau ${level} avec ${points(score)}.`,
};
