import type { words as english } from './en.ts';
import { lobbyWords } from './lobby-es.ts';
import { refusals } from './refusals-es.ts';

export { editorWords } from './editor-es.ts';
export { expeditionWords, lessonWords, levelWords } from './levels-es.ts';
export { lobbyWords };

const any = new Intl.ListFormat('es', { type: 'disjunction' });

export const words: typeof english = {
  blurb: 'Solo saben caminar. Cava, construye y llévalos a casa en equipo.',
  briefs: {
    colony: {
      goal: 'Lleva a los lemmings a una salida, en equipo.',
      keys: 'A añade un lemming, Espacio pone en marcha la colonia y W construye muros.',
      touch: 'Toca Añadir y luego Andar. Con Muro cambias la cueva.',
    },
    rescue: {
      goal: 'En equipo, lleva suficientes lemmings a una salida antes de que se acabe el tiempo.',
      keys: 'Elige una habilidad con las teclas 1 a 8 y haz clic en un lemming. Espacio pone en pausa.',
      touch: 'Toca una habilidad y luego un lemming.',
    },
    editor: {
      goal: 'Pinta un mapa en equipo y pruébalo.',
      keys: 'Elige un pincel con las teclas 1 a 8 y arrastra.',
      touch: 'Toca un pincel y arrastra.',
    },
  },
  seat: (seat) => `Jugador ${seat.replace('player', '')}`,
  bots: {},
  options: lobbyWords.options,
  refusals,

  stage: { map: 'El mapa', zoomIn: 'Acercar', zoomOut: 'Alejar', showAll: 'Ver todo' },
  untitled: 'Nuestro mapa',
  stats: { saved: 'A salvo', out: 'Fuera', lost: 'Bajas', time: 'Tiempo', turn: 'Turno', inPlay: 'En juego' },
  paused: 'En pausa',
  seconds: (seconds) => `${seconds} s`,

  skillBar: 'Habilidades',
  skills: {
    climber: { name: 'Trepar', prompt: 'Toca un lemming: desde ahora trepará por todas las paredes.' },
    floater: { name: 'Flotar', prompt: 'Toca un lemming: su paraguas lo salvará de cualquier caída.' },
    bomber: { name: 'Explotar', prompt: 'Toca un lemming: en tres segundos abre un agujero, y lo pierdes.' },
    blocker: { name: 'Bloquear', prompt: 'Toca un lemming: se queda quieto y hace dar la vuelta a los demás.' },
    builder: { name: 'Construir', prompt: 'Toca un lemming: pone cinco escalones, hacia arriba y adelante.' },
    basher: { name: 'Perforar', prompt: 'Toca un lemming: atraviesa la próxima pared de tierra que encuentre.' },
    miner: { name: 'Picar', prompt: 'Toca un lemming: abre un túnel que baja en diagonal.' },
    digger: { name: 'Cavar', prompt: 'Toca un lemming: cava recto hacia abajo.' },
  },
  hintLabel: (skill, direction) => (direction ? (direction === 1 ? `${skill} →` : `← ${skill}`) : skill),

  controls: {
    run: 'Andar',
    pause: 'Pausa',
    step: 'Paso',
    fast: 'Rápido',
    rewind: 'Atrás',
    restart: 'Reiniciar',
    giveUp: 'Rendirse',
    hint: 'Pista',
    ping: 'Señal',
    add: 'Añadir',
    wall: 'Muro',
  },
  keyCaps: { space: 'Espacio' },
  release: { label: 'Ritmo', less: 'Soltarlos más despacio', more: 'Soltarlos más rápido' },
  speed: { label: 'Velocidad', less: 'Más lento', more: 'Más rápido' },
  every: (seconds) => `${seconds.toLocaleString('es')} s`,
  perSecond: (turns) => `${turns.toLocaleString('es')}/s`,
  backToPainting: 'Volver a pintar',
  cancel: 'Cancelar',

  prompts: {
    watching: 'Estás mirando. Toca el mapa para señalar algo.',
    ping: 'Toca el mapa para señalarles algo a todos.',
    spent: 'No te quedan habilidades. Toca Rápido para acelerar, o Atrás para retroceder.',
    pickAnother: 'Elige una habilidad que aún te quede.',
    voting: 'Todo se detiene mientras el equipo vota.',
    heldBy: (names) => `Pide esa habilidad a ${any.format(names)}. Toca el mapa para indicar dónde.`,
    hint: 'Da la habilidad marcada a un lemming dentro del círculo. Pausar ayuda.',
    hintFacing: 'Da la habilidad marcada a un lemming del círculo que mire hacia donde apunta la flecha.',
    wall: 'Toca una casilla vacía para poner un muro, o un muro para quitarlo.',
    add: 'Añade un lemming y luego avanza un paso o déjalo andar.',
    step: 'Avanza un paso o déjalos andar. Añade más cuando la entrada esté libre.',
    running: 'Sigue añadiendo lemmings y guíalos con muros hasta la salida.',
  },

  rewinds: { title: '¿Cuánto retrocedemos?', ago: (seconds) => `Hace ${seconds} s`, start: 'Al inicio' },
  confirm: { restart: '¿Empezar este nivel de nuevo?', 'give-up': '¿Abandonar este nivel?' },
  vote: {
    rewind: (name, seconds) => `${name} quiere retroceder ${seconds} s.`,
    restart: (name) => `${name} quiere empezar de nuevo.`,
    'give-up': (name) => `${name} quiere rendirse.`,
    someone: 'Alguien',
    yes: 'Sí',
    no: 'No',
  },
  endings: {
    won: '¡Rescatados!',
    'given-up': 'Nivel abandonado',
    'too-few': 'Se perdieron demasiados',
    'out-of-time': 'Se acabó el tiempo',
    'all-blocking': 'Solo quedan los que bloquean',
    colony: '¡La colonia está en casa!',
    editor: 'El mapa está listo',
  },
  tally: (saved, goal) => `${saved} a salvo; la meta era ${goal}.`,
  colonyTally: (saved, turn) => `${saved} a salvo al llegar al turno ${turn}.`,
  mapKept: 'Queda guardado en la sala. ¿Cómo quieres jugarlo?',
  rematches: {
    next: 'Siguiente nivel',
    again: 'Repetir nivel',
    rescue: 'Jugar rescate',
    colony: 'Jugar colonia',
    paint: 'Seguir pintando',
  },
};
