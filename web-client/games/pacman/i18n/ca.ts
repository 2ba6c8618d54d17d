import type { SeatId } from '../../../../shared/game.ts';
import type { messages as english } from './en.ts';

type Place = { readonly line: number; readonly column: number };

const ghostNumber = (seat: SeatId): string => seat.replace('ghost', '');
const figure = (value: number): string => value.toLocaleString('ca');
const points = (score: number): string => (score === 1 ? '1 punt' : `${figure(score)} punts`);
const at = ({ line, column }: Place): string => `Línia ${line}, columna ${column}`;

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
  refusals: {
    'maze-empty': () => 'El laberint no té cap fila.',
    'maze-too-large': (details) =>
      `${at(details)}: un laberint té com a màxim ${details.rows} files i ${details.cols} columnes.`,
    'maze-row-count': (details) =>
      `${at(details)}: segons la línia de la mida, el nombre de files és ${details.expected}, però el laberint en té ${details.found}.`,
    'maze-row-width': (details) =>
      `${at(details)}: l’amplada d’aquesta fila és ${details.found}, però la del laberint és ${details.expected}.`,
    'maze-blank-row': (details) =>
      `${at(details)}: aquesta línia d’espais pot ser una fila o una línia en blanc. Escriu-la amb punts o esborra-la.`,
    'maze-unknown-character': (details) =>
      `${at(details)}: «${details.character}» no forma part d’un laberint. Fes servir un espai o un d’aquests: ${details.known}`,
    'maze-no-start': (details) => `${at(details)}: al laberint que comença aquí li falta la P d’on surt en Pacman.`,
    'maze-two-starts': (details) => `${at(details)}: aquesta és la segona P, i en Pacman només surt d’un lloc.`,
    'maze-no-pellet': (details) => `${at(details)}: el laberint que comença aquí no té cap boleta.`,
    'no-such-maze': ({ mazes }) => `Cap laberint del joc no es diu així. Hi ha aquests: ${mazes}.`,
    'too-many-ghosts': ({ ghosts, homes }) =>
      `Hi ha més fantasmes (${ghosts}) que cases (${homes}) en aquest laberint.`,
    'no-ghosts': () => 'Aquestes regles necessiten almenys un fantasma i un laberint amb una casa per a ell.',
    'wrong-turn': ({ sent, turn }) => `Aquesta jugada és per al torn ${sent}, però som al torn ${turn}.`,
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

  turnEarly: 'Si gires abans d’hora, tombaràs a la cantonada següent.',
  unreachable: ({ count, row, col }) =>
    count === 1
      ? `En Pacman no pot guanyar: no pot arribar a la boleta encerclada (fila ${row + 1}, columna ${col + 1}).`
      : `En Pacman no pot guanyar: hi ha ${figure(count)} boletes on no pot arribar. La primera està encerclada (fila ${row + 1}, columna ${col + 1}).`,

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
  rebind: {
    title: 'Canvia les tecles',
    set: (place: number): string => `Grup ${place}`,
    key: (direction: string, label: string): string => `${direction}: ${label}`,
    choose: 'Tria una tecla per canviar-la.',
    press: 'Prem la tecla que vulguis, o Esc per deixar aquesta.',
    reserved: 'La pàgina necessita aquesta tecla. Prova’n una altra.',
    swapped: (label: string, other: string): string => `${label} ja es feia servir i s’ha intercanviat amb ${other}.`,
    reset: 'Restableix',
    done: 'Fet',
  },
  directions: { left: 'Esquerra', right: 'Dreta', up: 'Amunt', down: 'Avall' },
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
  suggestion: 'Amb tanta gent, prova Versus: tothom pot ser en Pacman.',
  playVersus: 'Canvia a Versus',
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
