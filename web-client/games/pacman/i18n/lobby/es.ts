import type { lobbyMessages as english } from './en.ts';

const figure = (value: number): string => value.toLocaleString('es');
const at = ({ line, column }: { line: number; column: number }): string => `Línea ${line}, columna ${column}`;

export const lobbyMessages: typeof english = {
  refusals: {
    'maze-empty': () => 'El laberinto no tiene filas.',
    'maze-too-large': ({ rows, cols, ...place }) =>
      `${at(place)}: un laberinto tiene como máximo ${rows} filas y ${cols} columnas.`,
    'maze-row-count': ({ expected, found, ...place }) =>
      `${at(place)}: la línea del tamaño da ${expected} como número de filas, pero el laberinto tiene ${found}.`,
    'maze-column-count': ({ expected, found, ...place }) =>
      `${at(place)}: la línea del tamaño da ${expected} como número de columnas, pero el laberinto tiene ${found}.`,
    'maze-note': ({ text, ...place }) =>
      `${at(place)}: «${text}» no forma parte de un laberinto. Ponlo en una línea encima del laberinto o bórralo.`,
    'maze-row-width': ({ expected, found, ...place }) =>
      `${at(place)}: esta fila mide ${found} de ancho, pero el laberinto mide ${expected}.`,
    'maze-blank-row': (place) =>
      `${at(place)}: esta línea de espacios puede ser una fila o una línea en blanco. Escríbela con puntos o bórrala.`,
    'maze-unknown-character': ({ character, known, ...place }) =>
      `${at(place)}: «${character}» no forma parte de un laberinto. Usa un espacio o uno de estos: ${known}`,
    'maze-no-start': (place) => `${at(place)}: al laberinto que empieza aquí le falta la P donde comienza Pacman.`,
    'maze-two-starts': (place) => `${at(place)}: esta es la segunda P, y Pacman solo tiene un punto de partida.`,
    'maze-no-pellet': (place) => `${at(place)}: el laberinto que empieza aquí no tiene bolitas.`,
    'no-such-maze': ({ mazes }) => `Ningún laberinto incluido se llama así. Están estos: ${mazes}.`,
    'too-many-ghosts': ({ ghosts, homes }) => `Hay más fantasmas (${ghosts}) que casas en este laberinto (${homes}).`,
    'no-ghosts': () => 'Estas reglas necesitan al menos un fantasma y un laberinto con una casa para él.',
    'wrong-turn': ({ sent, turn }) => `Esa jugada es para el turno ${sent}, pero este es el turno ${turn}.`,
  },
  turnEarly: 'Si giras antes de tiempo, doblas en la próxima esquina.',
  unreachable: ({ count, row, col }) =>
    count === 1
      ? `Pacman no puede ganar: la bolita marcada (fila ${row + 1}, columna ${col + 1}) está fuera de su alcance.`
      : `Pacman no puede ganar: hay ${figure(count)} bolitas fuera de su alcance. La primera está marcada (fila ${row + 1}, columna ${col + 1}).`,
  suggestion: 'Con tanta gente, prueba Versus: todos pueden ser Pacman.',
  playVersus: 'Cambiar a Versus',
  tiles: {
    '#': 'Pared',
    '.': 'Suelo',
    o: 'Bolita',
    O: 'Bola grande',
    D: 'Puerta',
    H: 'Casa de fantasma',
    G: 'Fantasma en el suelo',
    P: 'Salida de Pacman',
  },
  painter: {
    open: 'Pintar un laberinto…',
    resume: 'Seguir pintando…',
    title: 'Pinta un laberinto',
    fresh: 'Nuevo',
    chosen: 'El elegido',
    close: 'Cerrar',
    width: 'Ancho',
    height: 'Alto',
    zoomOut: 'Alejar',
    zoomIn: 'Acercar',
    tools: 'Herramientas',
    move: 'Mover',
    mirror: 'Espejo',
    undo: 'Deshacer',
    save: 'Guardar archivo',
    use: 'Usarlo',
    playable: 'El laberinto está listo para jugar.',
    keys: 'En el laberinto, las flechas mueven y Espacio pinta. Mayús y una flecha pintan una línea.',
    brushes: { '#': 'Pared', '.': 'Suelo', o: 'Bolita', O: 'Grande', D: 'Puerta', H: 'Casa', P: 'Salida' },
    lacks: {
      start: 'Pacman no tiene salida. Elige Salida y toca una casilla.',
      pellet: 'El laberinto necesita al menos una bolita.',
      home: 'Estas reglas necesitan una casa para un fantasma.',
    },
    unreachable: (count) => `Pacman no llega a las bolitas marcadas (${count}), así que no puede ganar.`,
    cell: (row, col, tile) => `Fila ${row}, columna ${col}: ${tile}`,
  },
  rebind: {
    set: (place: number): string => `Grupo ${place}`,
    key: (direction: string, label: string): string => `${direction}: ${label}`,
    choose: 'Elige una tecla para cambiarla.',
    press: 'Pulsa la tecla que quieras, o Esc para dejar esta.',
    reserved: 'La página necesita esa tecla. Prueba con otra.',
    swapped: (label: string, other: string): string => `${label} ya estaba en uso y se ha intercambiado con ${other}.`,
    reset: 'Restablecer',
    done: 'Listo',
  },
};
