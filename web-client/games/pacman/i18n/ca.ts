import type { SeatId } from '../../../../shared/game.ts';
import { directions } from '../../../kit/i18n/ca.ts';
import type { messages as english } from './en.ts';

const ghostNumber = (seat: SeatId): string => seat.replace('ghost', '');
const figure = (value: number): string => value.toLocaleString('ca');
const points = (score: number): string => (score === 1 ? '1 punt' : `${figure(score)} punts`);

export const messages: typeof english = {
  blurb: 'En Pacman buida el laberint i els fantasmes l’empaiten.',
  keys: (sets: string): string => `Tecles: ${sets}.`,
  touch: 'Fes lliscar el dit o toca les fletxes.',
  seat: (seat) => (seat === 'pacman' ? 'Pacman' : seat.replace('ghost', 'Fantasma ').replace('player', 'Jugador ')),
  bots: {
    random: 'A l’atzar',
    'smart-random': 'Rodamon',
    chaser: 'Perseguidor',
    pack: 'Caçador en grup',
    blinky: 'Blinky',
    pinky: 'Pinky',
    inky: 'Inky',
    clyde: 'Clyde',
    expert: 'Expert',
    ace: 'As',
  },
  options: {
    rules: { label: 'Regles', values: { lab: 'Laboratori', arcade: 'Arcade', versus: 'Versus' } },
    maze: {
      label: 'Laberint',
      values: {
        classic: 'Clàssic',
        garden: 'Jardí',
        crossroads: 'Cruïlla',
        warren: 'Llodriguera',
        citadel: 'Ciutadella',
        harbour: 'Port',
      },
    },
    ghosts: { label: 'Fantasmes' },
    target: { label: 'Punts per guanyar' },
    side: { label: 'Bàndol', values: { ghosts: 'Fantasmes' } },
    pace: { label: 'Temps per pas (ms)' },
    maxTurns: { label: 'Límit de torns' },
    timeout: { label: 'Temps per jugada d’un programa (ms)' },
  },

  feats: {
    escape: {
      title: 'Pels pèls',
      detail: (steps: number): string =>
        steps === 1 ? 'Un fantasma era a un pas' : `Un fantasma era a ${steps} passos`,
    },
    feast: {
      title: 'El gran tiberi',
      detail: (ghosts: number): string => `${ghosts} fantasmes amb una sola bola grossa`,
    },
    ambush: {
      title: 'La millor emboscada',
      detail: (ghosts: number): string =>
        ghosts === 1 ? 'Va atrapar en Pacman sense ajuda' : `Va atrapar en Pacman en un setge de ${ghosts} fantasmes`,
    },
    'photo-finish': { title: 'Final de foto', detail: (lead: number): string => `Va guanyar per ${points(lead)}` },
  },

  board: 'El laberint',
  score: 'Punts',
  lives: 'Vides',
  power: 'Poder',
  ready: 'A punt!',
  you: 'Tu',
  youAre: (seat) => (seat === 'pacman' ? 'Ets en Pacman' : `Ets el fantasma ${ghostNumber(seat)}`),
  watching: 'Estàs mirant',
  watchingFog: 'Només veus el que veuen els fantasmes',
  goals: {
    pacman: { usual: 'Menja’t totes les boletes.', powered: 'Menja’t els fantasmes!' },
    ghost: { usual: 'Atrapa en Pacman.', powered: 'Fuig!' },
  },
  arrows: 'Fletxes',
  changeKeys: 'Canvia les tecles',
  directions,
  swipe: 'O fes lliscar el dit',

  headlines: { pacman: 'Guanya en Pacman!', ghosts: 'Guanyen els fantasmes!', unfinished: 'S’ha acabat el temps' },
  details: {
    pacman: ({ score }) => `El laberint ha quedat net: ${points(score)}.`,
    ghosts: ({ score }) => `En Pacman s’ha quedat sense vides amb ${points(score)}.`,
    unfinished: ({ score, turn }) => `En Pacman tenia ${points(score)} després del torn ${figure(turn)}.`,
  },

  howTo: {
    lab: 'En Pacman té tres vides per menjar-se totes les boletes. Després d’una de grossa, també pot menjar fantasmes.',
    arcade:
      'Buida un laberint rere l’altre, cada cop més de pressa. La fruita dona punts extra, i amb 10.000 guanyes una vida.',
    versus:
      'Atrapa en Pacman i passes a ser en Pacman. Els fantasmes només veuen el que il·luminen els seus fanals. Guanya qui arriba primer a la meta.',
  },
  swipeOnly: 'Llisca per girar',
  hidePad: 'Amaga les fletxes',
  showPad: 'Mostra les fletxes',
  controllerOnly: 'Només comandament',
  level: 'Nivell',
  arcadeGoal: 'Supera tants nivells com puguis.',
  versusGoals: { pacman: 'Menja boletes i allunya’t dels fantasmes.', ghost: 'Atrapa en Pacman per ser en Pacman.' },
  eaten: 'Se t’han menjat! Tornes de seguida.',
  inLine: (place) => `El teu lloc a la cua: ${place}`,
  roles: { pacman: 'Pacman', ghost: 'fantasma', waiting: 'suplent' },
  yourRole: { pacman: 'Ets en Pacman', ghost: 'Ets un fantasma', waiting: 'Ets a la cua' },
  newRole: { pacman: 'Ara ets en Pacman!', ghost: 'Ara ets un fantasma!', waiting: 'Descansa una mica!' },
  firstTo: (target) => `Meta: ${figure(target)}`,
  raceWon: (name: string): string => `Guanya ${name}!`,
  gameOver: 'Fi de la partida',
  reached: ({ score, level }) => `En Pacman ha arribat al nivell ${level} amb ${points(score)}.`,
};
