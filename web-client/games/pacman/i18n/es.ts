import type { SeatId } from '../../../../shared/game.ts';
import { directions } from '../../../kit/i18n/es.ts';
import type { messages as english } from './en.ts';

const seatName = (seat: SeatId): string =>
  seat === 'pacman' ? 'Pacman' : seat.replace('ghost', 'Fantasma ').replace('player', 'Jugador ');
const figure = (value: number): string => value.toLocaleString('es');
const points = (score: number): string => (score === 1 ? '1 punto' : `${figure(score)} puntos`);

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
  changeKeys: 'Cambiar teclas',
  directions,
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
