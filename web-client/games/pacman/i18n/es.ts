import type { SeatId } from '../../../../shared/game.ts';
import type { messages as english } from './en.ts';

type Place = { line: number; column: number };

const seatName = (seat: SeatId): string =>
  seat === 'pacman' ? 'Pacman' : seat.replace('ghost', 'Fantasma ').replace('player', 'Jugador ');
const figure = (value: number): string => value.toLocaleString('es');
const points = (score: number): string => (score === 1 ? '1 punto' : `${figure(score)} puntos`);
const at = ({ line, column }: Place): string => `Línea ${line}, columna ${column}`;

export const messages: typeof english = {
  blurb: 'Pacman vacía el laberinto y los fantasmas lo persiguen.',
  keys: (sets: string): string => `Teclas: ${sets}.`,
  touch: 'Desliza el dedo o toca las flechas.',
  seat: seatName,
  bots: {
    random: 'Al azar',
    'smart-random': 'Errante',
    chaser: 'Perseguidor',
    pack: 'En manada',
    blinky: 'Blinky',
    pinky: 'Pinky',
    inky: 'Inky',
    clyde: 'Clyde',
    expert: 'Experto',
    ace: 'As',
  },
  options: {
    rules: { label: 'Reglas', values: { lab: 'Laboratorio', arcade: 'Arcade', versus: 'Versus' } },
    maze: {
      label: 'Laberinto',
      values: {
        classic: 'Clásico',
        garden: 'Jardín',
        crossroads: 'Encrucijada',
        warren: 'Madriguera',
        citadel: 'Ciudadela',
        harbour: 'Puerto',
      },
    },
    ghosts: { label: 'Fantasmas' },
    target: { label: 'Puntos para ganar' },
    side: { label: 'Bando', values: { ghosts: 'Fantasmas' } },
    pace: { label: 'Tiempo por paso (ms)' },
    maxTurns: { label: 'Límite de turnos' },
    timeout: { label: 'Tiempo por jugada de un programa (ms)' },
  },
  refusals: {
    'maze-empty': () => 'El laberinto no tiene filas.',
    'maze-too-large': ({ rows, cols, ...place }) =>
      `${at(place)}: un laberinto tiene como máximo ${rows} filas y ${cols} columnas.`,
    'maze-row-count': ({ expected, found, ...place }) =>
      `${at(place)}: la línea del tamaño da ${expected} como número de filas, pero el laberinto tiene ${found}.`,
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

  feats: {
    escape: {
      title: 'Por los pelos',
      detail: (steps: number): string =>
        steps === 1 ? 'Un fantasma estaba a un paso' : `Un fantasma estaba a ${steps} pasos`,
    },
    feast: {
      title: 'El gran banquete',
      detail: (ghosts: number): string => `${ghosts} fantasmas con una sola bola grande`,
    },
    ambush: {
      title: 'La mejor emboscada',
      detail: (ghosts: number): string =>
        ghosts === 1 ? 'Atrapó a Pacman sin ayuda' : `Atrapó a Pacman en un cerco de ${ghosts} fantasmas`,
    },
    'photo-finish': { title: 'Final de foto', detail: (lead: number): string => `Ganó por ${points(lead)}` },
  },

  turnEarly: 'Si giras antes de tiempo, doblas en la próxima esquina.',
  unreachable: ({ count, row, col }) =>
    count === 1
      ? `Pacman no puede ganar: la bolita marcada (fila ${row + 1}, columna ${col + 1}) está fuera de su alcance.`
      : `Pacman no puede ganar: hay ${figure(count)} bolitas fuera de su alcance. La primera está marcada (fila ${row + 1}, columna ${col + 1}).`,

  board: 'El laberinto',
  score: 'Puntos',
  lives: 'Vidas',
  power: 'Poder',
  ready: '¡Atención!',
  you: 'Tú',
  youAre: (seat) => `Eres ${seatName(seat)}`,
  watching: 'Estás mirando',
  watchingFog: 'Solo ves lo que ven los fantasmas',
  goals: {
    pacman: { usual: 'Cómete todas las bolitas.', powered: '¡Cómete a los fantasmas!' },
    ghost: { usual: 'Atrapa a Pacman.', powered: '¡Huye!' },
  },
  arrows: 'Flechas',
  rebind: {
    title: 'Cambiar teclas',
    set: (place: number): string => `Grupo ${place}`,
    key: (direction: string, label: string): string => `${direction}: ${label}`,
    choose: 'Elige una tecla para cambiarla.',
    press: 'Pulsa la tecla que quieras, o Esc para dejar esta.',
    reserved: 'La página necesita esa tecla. Prueba con otra.',
    swapped: (label: string, other: string): string => `${label} ya estaba en uso y se ha intercambiado con ${other}.`,
    reset: 'Restablecer',
    done: 'Listo',
  },
  directions: { left: 'Izquierda', right: 'Derecha', up: 'Arriba', down: 'Abajo' },
  swipe: 'O desliza donde quieras',

  headlines: { pacman: '¡Gana Pacman!', ghosts: '¡Ganan los fantasmas!', unfinished: 'Se acabó el tiempo' },
  details: {
    pacman: ({ score }) => `Laberinto despejado, con ${points(score)}.`,
    ghosts: ({ score }) => `Pacman se quedó sin vidas con ${points(score)}.`,
    unfinished: ({ score, turn }) => `Pacman tenía ${points(score)} tras el turno ${figure(turn)}.`,
  },

  howTo: {
    lab: 'Pacman tiene tres vidas para comerse todas las bolitas. Tras una grande, también puede comer fantasmas.',
    arcade: 'Vacía un laberinto tras otro, cada uno más rápido. La fruta da puntos extra, y con 10.000 ganas una vida.',
    versus:
      'Atrapa a Pacman y pasas a ser Pacman. Los fantasmas solo ven lo que alumbran sus faroles. Gana quien llegue antes a la meta.',
  },
  suggestion: 'Con tanta gente, prueba Versus: todos pueden ser Pacman.',
  playVersus: 'Cambiar a Versus',
  swipeOnly: 'Desliza para girar',
  hidePad: 'Ocultar flechas',
  showPad: 'Mostrar flechas',
  controllerOnly: 'Solo mando',
  level: 'Nivel',
  arcadeGoal: 'Supera todos los niveles que puedas.',
  versusGoals: { pacman: 'Come bolitas y aléjate de los fantasmas.', ghost: 'Atrapa a Pacman para ser Pacman.' },
  eaten: '¡Te han comido! Vuelves enseguida.',
  inLine: (place) => `Tu puesto en la cola: ${place}`,
  roles: { pacman: 'Pacman', ghost: 'un fantasma', waiting: 'suplente' },
  yourRole: { pacman: 'Eres Pacman', ghost: 'Eres un fantasma', waiting: 'Estás en la cola' },
  newRole: { pacman: '¡Ahora eres Pacman!', ghost: '¡Ahora eres un fantasma!', waiting: '¡Tómate un respiro!' },
  firstTo: (target) => `Meta: ${figure(target)}`,
  raceWon: (name: string): string => `¡Gana ${name}!`,
  gameOver: 'Fin de la partida',
  reached: ({ score, level }) => `Pacman llegó al nivel ${level} con ${points(score)}.`,
};
