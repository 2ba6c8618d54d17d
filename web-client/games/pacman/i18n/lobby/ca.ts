import type { lobbyMessages as english } from './en.ts';

const figure = (value: number): string => value.toLocaleString('ca');
const at = ({ line, column }: { line: number; column: number }): string => `Línia ${line}, columna ${column}`;

export const lobbyMessages: typeof english = {
  refusals: {
    'maze-empty': () => 'El laberint no té cap fila.',
    'maze-too-large': (details) =>
      `${at(details)}: un laberint té com a màxim ${details.rows} files i ${details.cols} columnes.`,
    'maze-row-count': (details) =>
      `${at(details)}: segons la línia de la mida, el nombre de files és ${details.expected}, però el laberint en té ${details.found}.`,
    'maze-column-count': ({ expected, found, ...place }) =>
      `${at(place)}: segons la línia de la mida, el nombre de columnes és ${expected}, però el laberint en té ${found}.`,
    'maze-note': ({ text, ...place }) =>
      `${at(place)}: «${text}» no forma part d’un laberint. Posa-ho en una línia a sobre del laberint o esborra-ho.`,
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
  turnEarly: 'Si gires abans d’hora, tombaràs a la cantonada següent.',
  unreachable: ({ count, row, col }) =>
    count === 1
      ? `En Pacman no pot guanyar: no pot arribar a la boleta encerclada (fila ${row + 1}, columna ${col + 1}).`
      : `En Pacman no pot guanyar: hi ha ${figure(count)} boletes on no pot arribar. La primera està encerclada (fila ${row + 1}, columna ${col + 1}).`,
  suggestion: 'Amb tanta gent, prova Versus: tothom pot ser en Pacman.',
  playVersus: 'Canvia a Versus',
  tiles: {
    '#': 'Paret',
    '.': 'Terra',
    o: 'Boleta',
    O: 'Bola grossa',
    D: 'Porta',
    H: 'Casa de fantasma',
    G: 'Fantasma a terra',
    P: 'Sortida d’en Pacman',
  },
  painter: {
    open: 'Pinta un laberint…',
    resume: 'Continua pintant…',
    title: 'Pinta un laberint',
    fresh: 'Nou',
    chosen: 'El triat',
    close: 'Tanca',
    width: 'Amplada',
    height: 'Alçada',
    zoomOut: 'Allunya',
    zoomIn: 'Apropa',
    tools: 'Eines',
    move: 'Mou',
    mirror: 'Mirall',
    undo: 'Desfés',
    save: 'Desa en un fitxer',
    use: 'Fes-lo servir',
    playable: 'El laberint és a punt per jugar.',
    keys: 'Al laberint, les fletxes mouen i Espai pinta. Maj i una fletxa pinten una línia.',
    brushes: { '#': 'Paret', '.': 'Terra', o: 'Boleta', O: 'Grossa', D: 'Porta', H: 'Casa', P: 'Sortida' },
    lacks: {
      start: 'En Pacman no té sortida. Tria Sortida i toca una casella.',
      pellet: 'El laberint necessita almenys una boleta.',
      home: 'Aquestes regles necessiten una casa per a un fantasma.',
    },
    unreachable: (count) => `En Pacman no arriba a les boletes encerclades (${count}), i no pot guanyar.`,
    cell: (row, col, tile) => `Fila ${row}, columna ${col}: ${tile}`,
  },
  rebind: {
    set: (place: number): string => `Grup ${place}`,
    key: (direction: string, label: string): string => `${direction}: ${label}`,
    choose: 'Tria una tecla per canviar-la.',
    press: 'Prem la tecla que vulguis, o Esc per deixar aquesta.',
    reserved: 'La pàgina necessita aquesta tecla. Prova’n una altra.',
    swapped: (label: string, other: string): string => `${label} ja es feia servir i s’ha intercanviat amb ${other}.`,
    reset: 'Restableix',
    done: 'Fet',
  },
};
