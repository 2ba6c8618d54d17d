import { battleMessages, featMessages } from './battle/es.ts';
import type * as english from './en.ts';
import { rescueLevelMessages } from './levels/es.ts';

export { battleMessages } from './battle/es.ts';
export { pickerMessages, rescueLevelMessages } from './levels/es.ts';

export const levelMessages: typeof english.levelMessages = {
  burrow: {
    title: 'La madriguera',
    idea: 'Una sola bajada, llena de curvas. Añade lemmings y mira cómo la encuentran.',
  },
  hourglass: {
    title: 'El reloj de arena',
    idea: 'Todos deben pasar por el centro, y al amontonarse se hacen dar la vuelta.',
  },
  sieve: { title: 'El colador', idea: 'Los suelos están llenos de agujeros. Tápalos o nadie llegará a casa.' },
  ...rescueLevelMessages,
};

const titles = Object.fromEntries(
  Object.entries({ ...levelMessages, ...battleMessages.maps }).map(([id, { title }]) => [id, title]),
);
const rules = { colony: 'Colonia', rescue: 'Rescate', battle: battleMessages.name, editor: 'Editor' };

export const lobbyMessages: typeof english.lobbyMessages = {
  ruleSet: 'Reglas',
  rules,
  how: {
    battle: battleMessages.how,
    colony: 'Añade lemmings a una cueva compartida, juega turnos y mueve muros para guiarlos a la salida.',
    rescue: 'Elige una habilidad y toca un lemming. Lleva a casa a los suficientes antes de que se acabe el tiempo.',
    editor: 'Pinta un mapa en equipo y pruébalo al momento. Se guarda en el estante de quienes lo pintan.',
  },
  replaces: 'Si pintas este mapa, sustituirá al que ya estaba pintado.',
  keepPainted: 'Seguir con nuestro mapa',
  blank: 'Mapa nuevo',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `Salva ${goal} de ${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  options: {
    rules: { label: 'Reglas', values: rules },
    map: {
      label: 'Mapa',
      values: { auto: 'Automático', painted: 'El mapa que pintamos', blank: 'Mapa nuevo', ...titles },
    },
    goal: { label: 'Lemmings que salvar' },
    crew: { label: 'Equipo: repartir las habilidades' },
    people: { label: 'Personas por mesa' },
    again: { label: 'Repetir el nivel' },
  },
};

export const editorMessages: typeof english.editorMessages = {
  tools: 'Herramientas',
  toolNames: {
    earth: 'Tierra',
    steel: 'Acero',
    water: 'Agua',
    trap: 'Trampa',
    exit: 'Salida',
    entrance: 'Entrada',
    empty: 'Borrar',
    move: 'Mover',
  },
  advice: {
    earth: 'Arrastra para pintar tierra. Los lemmings pueden cavar en ella.',
    steel: 'Arrastra para pintar acero. Nada lo atraviesa.',
    water: 'Arrastra para pintar agua. Los lemmings se ahogan en ella.',
    trap: 'Toca justo encima de un suelo para poner una trampa.',
    exit: 'Toca justo encima de un suelo para poner una salida.',
    entrance: 'Toca el lugar por donde caerán los lemmings.',
    empty: 'Arrastra para borrar.',
    move: 'Arrastra para explorar y luego elige un pincel.',
  },
  needsExit: 'El mapa necesita una salida para poder probarlo. Elige Salida y toca encima de un suelo.',
  watching: 'Estás mirando cómo se pinta el mapa.',
  size: (cells) => `Grosor ${cells}`,
  undo: 'Deshacer',
  try: { rescue: 'Probar rescate', colony: 'Probar colonia' },
  save: 'Guardar',
  fileName: 'mapa-lemmings',
  done: 'Listo',
  finish: {
    title: '¿Terminar de pintar?',
    replaces: 'Este mapa sustituirá al que se pintó antes.',
    others: 'El editor se cerrará para todos.',
  },
  settings: {
    button: 'Ajustes',
    title: 'Ajustes del mapa',
    name: 'Nombre',
    numbers: {
      cols: 'Ancho',
      rows: 'Alto',
      lemmings: 'Lemmings',
      goal: 'Meta',
      time: 'Tiempo (s)',
      interval: 'Cada (s)',
    },
    map: 'Mapa',
    rescue: 'Rescate',
    stock: 'Habilidades disponibles',
    apply: 'Aplicar',
  },
  open: {
    button: 'Abrir',
    title: 'Abrir un mapa',
    note: 'Reemplaza a este mapa. Con Deshacer lo recuperas.',
    file: 'Elegir archivo…',
    paste: 'O pega un mapa aquí',
    use: 'Abrir el texto',
    close: 'Cerrar',
  },
};

type At = { line: number; column: number };

const at = ({ line, column }: At): string => `Línea ${line}, columna ${column}:`;
const TILES = '# para un muro, un espacio o . para el vacío, O para una salida, I para la entrada, X, ~ o ^';

const refusals: typeof english.messages.refusals = {
  'map-empty': () =>
    'Aquí no hay ningún mapa. Dibuja uno con # para los muros, un hueco de entrada en la fila de arriba y O para una salida.',
  'map-too-large': ({ rows, cols, ...place }) =>
    `${at(place)} un mapa tiene como máximo ${cols} columnas y ${rows} filas. Recórtalo a ese tamaño.`,
  'map-character': ({ character, ...place }) => `${at(place)} ${character} no forma parte de un mapa. Usa ${TILES}.`,
  'map-tab': (place) => `${at(place)} una tabulación no tiene ancho fijo. Cámbiala por espacios.`,
  'map-note': ({ text, ...place }) =>
    `${at(place)} «${text}» no forma parte de un mapa. Ponlo en una línea encima del mapa o bórralo.`,
  'map-no-exit': (place) => `${at(place)} el mapa no tiene salida. Pon una O aquí o en cualquier otro lugar.`,
  'map-no-entrance': (place) =>
    `${at(place)} el mapa no tiene entrada. Deja un hueco en esta fila de arriba o pon una I.`,
  'map-two-entrances': ({ first, ...place }) =>
    `${at(place)} esta es la segunda entrada, después de la de la línea ${first}. Quita una de las dos.`,
  'map-number': ({ key, most, ...place }) => `${at(place)} ${key} necesita un número entero de 1 a ${most}.`,
  'map-time': ({ most, ...place }) => `${at(place)} escribe el tiempo en segundos, o como 2:30, hasta ${most} minutos.`,
  'map-skills': ({ skills, most, ...place }) =>
    `${at(place)} escribe las habilidades como en «digger 2, builder 5», con ${most} de cada una como máximo. Son estas: ${skills}.`,
  'map-goal': ({ lemmings, ...place }) =>
    `${at(place)} la meta supera el número de lemmings (${lemmings}). Bájala o sube «lemmings».`,
  'no-such-map': ({ maps }) => `Ningún mapa se llama así. Están estos: ${maps}.`,
  'not-for-battle': ({ maps }) =>
    `Una batalla necesita una entrada y una salida por colonia, y un archivo de mapa no puede darlas. Elige un mapa de batalla: ${maps}.`,
  'only-for-battle': () => 'Ese mapa tiene entradas para varias colonias, así que solo sirve para una batalla.',
  'nothing-painted': () => 'En esta sala aún no se ha pintado nada. Abre primero el editor.',
  'needs-exit': () => 'El mapa aún no tiene salida. Pinta una primero.',
  'goal-too-high': ({ lemmings }) => `La meta no puede superar el número de lemmings (${lemmings}).`,
  'other-rules': ({ input, rules }) => `«${input}» no forma parte de las reglas «${rules}».`,
  'off-map': () => 'Eso está fuera del mapa.',
  'entrance-taken': () => 'Aún hay un lemming en la entrada. Juega un turno primero.',
  'colony-full': ({ limit }) => `Una colonia tiene como máximo ${limit} lemmings en juego.`,
  'cell-taken': () => 'No se puede poner un muro sobre un lemming, la entrada o una salida.',
  'no-wall': () => 'Ahí no hay un muro, sino un lemming, la entrada o una salida.',
  'no-such-lemming': () => 'Ese lemming aún no ha salido.',
  gone: () => 'Ese lemming ya no está.',
  already: () => 'Ese lemming ya tiene esa habilidad.',
  busy: () => 'Ese lemming no puede recibir esa habilidad ahora.',
  steel: () => 'Hay acero en el camino.',
  'picked-first': () => 'Otra persona eligió antes a ese lemming.',
  'not-yours': () => 'Ese lemming es de otra colonia.',
  'none-left': () => 'Esa habilidad se ha agotado.',
  'not-in-hand': () => 'Esa habilidad la tiene otra persona del equipo.',
  'too-slow': ({ slowest }) => `En este nivel sale un lemming al menos cada ${slowest} tics.`,
  halted: () => 'Este rescate se ha detenido. Retrocede, reinicia o ríndete.',
  voting: () => 'El equipo está votando.',
  'no-vote': () => 'No hay nada que votar.',
  'no-rewind': () => 'No se puede volver a ese momento.',
  'no-hint': ({ advice }) =>
    advice === 'rewind'
      ? 'Desde aquí ya no se puede seguir la solución. Retrocede o reinicia.'
      : 'No hay un paso siguiente que mostrar.',
  'stroke-too-long': ({ limit }) => `Un trazo cubre como máximo ${limit} casillas. Píntalo por partes.`,
  'nothing-to-undo': () => 'No hay nada que deshacer.',
  'cuts-entrance': () => 'Eso dejaría fuera la entrada. Muévela primero.',
};

const any = new Intl.ListFormat('es', { type: 'disjunction' });

export const messages: typeof english.messages = {
  rankedBy: 'Por lemmings salvados, y luego por tiempo',
  blurb: 'Solo saben caminar. Cava, construye y llévalos a casa en equipo.',
  briefs: {
    battle: battleMessages.brief,
    colony: {
      goal: 'Lleva a los lemmings a una salida, en equipo.',
      keys: 'A añade un lemming, Espacio pone en marcha la colonia y W construye muros.',
      touch: 'Toca Añadir y luego Andar. Con Muro cambias la cueva.',
    },
    rescue: {
      goal: 'En equipo, lleva suficientes lemmings a una salida antes de que se acabe el tiempo.',
      keys: 'Elige una habilidad con 1 a 8. Haz clic en un lemming, o elígelo con X y C y pulsa Intro. Espacio pone en pausa.',
      touch: 'Toca una habilidad y luego un lemming. Mantén el dedo para ver antes qué hará.',
    },
    editor: {
      goal: 'Pinta un mapa en equipo y pruébalo.',
      keys: 'Elige un pincel con las teclas 1 a 8 y arrastra.',
      touch: 'Toca un pincel y arrastra.',
    },
  },
  seat: (seat) => `Jugador ${seat.replace('player', '')}`,
  bots: { foreman: battleMessages.foreman },
  feats: featMessages,
  options: lobbyMessages.options,
  refusals,

  stage: { map: 'El mapa', zoomIn: 'Acercar', zoomOut: 'Alejar', showAll: 'Ver todo' },
  demoLevel: { title: 'Primeros pasos', idea: 'Un túnel, un pozo y una escalera llevan a casa.' },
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
  facing: { either: 'Cualquier sentido', left: 'Hacia la izquierda', right: 'Hacia la derecha' },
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
    heldByOthers: 'Las habilidades las tiene tu equipo. Señala dónde en el mapa.',
    spent: 'No te quedan habilidades. Toca Rápido para acelerar, o Atrás para retroceder.',
    pickAnother: 'Elige una habilidad que aún te quede.',
    voting: 'Todo se detiene mientras el equipo vota.',
    notYours: (skill, names) => `«${skill}» es de ${any.format(names)}. Pídele que use esa habilidad.`,
    heldBy: (names) => `Pide esa habilidad a ${any.format(names)}. Toca el mapa para indicar dónde.`,
    hint: 'Da la habilidad marcada a un lemming dentro del círculo. Pausar ayuda.',
    hintHeldBy: (skill, names) => `Pista: ${any.format(names)} tiene «${skill}» y debe usarlo en el círculo.`,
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
  news: {
    choosing: (name) => `${name} está eligiendo cuánto retroceder.`,
    asked: {
      rewind: (name) => `${name} pidió retroceder.`,
      restart: (name) => `${name} pidió empezar de nuevo.`,
      'give-up': (name) => `${name} pidió rendirse.`,
    },
    outcomes: { passed: 'El equipo aceptó.', failed: 'El equipo dijo que no.', dropped: 'La propuesta se retiró.' },
  },
  deaths: {
    splatted: (count) => `Por caer de muy alto: ${count}.`,
    drowned: (count) => `Ahogados: ${count}.`,
    trapped: (count) => `En una trampa: ${count}.`,
    exploded: (count) => `Por explosión: ${count}.`,
    'fell-out': (count) => `Por caer fuera del mapa: ${count}.`,
  },
  endings: {
    won: '¡Rescatados!',
    'given-up': 'Nivel abandonado',
    'too-few': 'Se perdieron demasiados',
    'out-of-time': 'Se acabó el tiempo',
    'all-blocking': 'Solo quedan los que bloquean',
    colony: '¡La colonia está en casa!',
    editor: 'El mapa está listo',
    noExit: 'Al mapa le falta una salida',
  },
  tally: (saved, goal) => `${saved} a salvo; la meta era ${goal}.`,
  colonyTally: (saved, turn) => `${saved} a salvo al llegar al turno ${turn}.`,
  mapKept: 'Queda guardado en la sala. ¿Cómo quieres jugarlo?',
  draftKept: 'Queda guardado en la sala. Pinta una salida y se podrá jugar.',
  rematches: {
    next: 'Siguiente nivel',
    again: 'Repetir nivel',
    rescue: 'Jugar rescate',
    colony: 'Jugar colonia',
    paint: 'Seguir pintando',
  },
};
