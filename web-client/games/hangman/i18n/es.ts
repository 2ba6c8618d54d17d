import type { messages as english } from './en.ts';

export const count = (number: number): string => number.toLocaleString('es');
export const wordCount = (number: number): string => (number === 1 ? '1 palabra' : `${count(number)} palabras`);

export const messages: typeof english = {
  rankedBy: 'Por palabras acertadas, y luego por tiempo',
  blurb: 'Adivina la palabra, letra a letra, antes de que se complete el muñeco.',
  brief: {
    goals: {
      together: 'Hay que adivinar la palabra por turnos, antes de seis fallos.',
      race: 'Adivina la palabra antes que los demás. Con seis fallos quedas fuera.',
      sprint: 'Adivina cada palabra rápido y con pocos fallos. Cada vez son más difíciles.',
      setter: 'Adivina las palabras de los demás y pon una que nadie acierte.',
    },
    keys: 'Escribe una letra.',
    touch: 'Toca una letra.',
  },
  seat: (seat) => `Jugador ${seat.replace('player', '')}`,
  bots: { normal: 'Sabelotodo', easy: 'Principiante' },
  options: {
    mode: {
      label: 'Modo',
      values: { together: 'En equipo', race: 'Carrera', sprint: 'Esprint', setter: 'Pon tu palabra' },
    },
    language: {
      label: 'Idioma de las palabras',
      values: { en: 'English', es: 'Español', ca: 'Català', fr: 'Français', pt: 'Português', ru: 'Русский' },
    },
    category: {
      label: 'Categoría',
      values: {
        all: 'Todas',
        animals: 'Animales',
        food: 'Comida',
        home: 'Casa',
        nature: 'Naturaleza',
        school: 'Escuela',
        sports: 'Deportes y juegos',
        body: 'El cuerpo',
        clothes: 'Ropa',
        travel: 'Viajes',
        arts: 'Música y arte',
        jobs: 'Oficios',
        tales: 'Cuentos',
        science: 'Ciencia',
        town: 'Ciudad',
      },
    },
    rounds: { label: 'Palabras por partida' },
    seconds: { label: 'Segundos por turno' },
  },
  refusals: {
    'guess-empty': () => 'Escribe una letra o la palabra entera.',
    'not-a-letter': ({ character }) => `${character} no es una letra de este idioma.`,
    'one-letter': () => 'Eso es más de una letra. Prueba de una en una, o con la palabra entera.',
    'letter-tried': ({ letter }) => `La ${letter} ya se probó.`,
    'word-tried': () => 'Esa palabra ya se probó.',
    'word-too-long': ({ limit }) => `Una palabra tiene como máximo ${limit} caracteres.`,
    'not-your-turn': () => 'Le toca a otra persona.',
    'not-guessing': () => 'Ahora no tienes ninguna palabra que adivinar.',
    'not-setting': () => 'No te toca poner la palabra.',
    'entry-letter': ({ entry, line, character }) =>
      `Línea ${line}: «${entry}» contiene ${character}, que no es una letra de este idioma. Corrígelo o elige otro idioma.`,
    'entry-too-long': ({ entry, line, limit }) =>
      `Línea ${line}: «${entry}» pasa de ${limit} caracteres. Pon cada palabra en su propia línea o sepáralas con comas.`,
    'entry-separator': ({ entry, line }) =>
      `Línea ${line}: «${entry}» es una sola celda entre comillas con una coma, un punto y coma, un tabulador o un salto de línea. Quítalo o pon cada palabra en su propia celda.`,
    'entry-no-letter': ({ entry, line }) => `Línea ${line}: «${entry}» no tiene letras que adivinar.`,
    'list-empty': () => 'La lista no tiene palabras. Pon una en cada línea.',
    'list-too-long': ({ limit }) => `Una lista tiene como máximo ${wordCount(limit)}.`,
    'list-not-utf8': () =>
      'La lista no es un texto legible. Guárdala de nuevo como UTF-8, o como .xlsx desde una hoja de cálculo.',
    'list-too-large': ({ limit }) => `Ese archivo es demasiado grande: el límite de una lista es de ${limit} MiB.`,
    'list-bad-json': () =>
      'La lista empieza como JSON, pero no es JSON válido. Mira si faltan comillas o corchetes, o si sobra una coma.',
    'list-bad-workbook': () =>
      'El archivo no es una hoja de cálculo legible. Guárdalo de nuevo como .xlsx sin contraseña, o como CSV.',
    'list-workbook-too-large': () =>
      'La hoja de cálculo contiene demasiado. Copia las palabras en una nueva o guárdala como CSV.',
    'no-such-category': ({ categories }) => `Las categorías de este idioma son: ${categories}.`,
  },
  feats: {
    'last-chance': { title: 'Última oportunidad', detail: () => 'Acertó sin margen para otro fallo' },
    'bold-guess': {
      title: 'El tiro más valiente',
      detail: (hidden) => `Adivinó la palabra con ${hidden} letras ocultas`,
    },
    quickest: { title: 'La palabra más rápida', detail: (seconds) => `Resuelta en ${seconds.toLocaleString('es')} s` },
    stumper: { title: 'Palabra imposible', detail: (letters) => `Nadie acertó su palabra de ${letters} letras` },
  },
  finalScores: 'Puntuación final',
  lastWord: (word) => `La última palabra era ${word}.`,

  round: (round, rounds) => `Palabra ${round} de ${rounds}`,
  seconds: (seconds) => `${seconds} s`,
  clue: (clue) => `Pista: ${clue}`,
  difficulty: (level, hardest) => `Dificultad ${level} de ${hardest}`,
  status: {
    youSet: 'Piensa una palabra',
    setting: (name) => `${name} está pensando una palabra`,
    yourTurn: 'Te toca: elige una letra',
    turn: (name) => `Le toca a ${name}`,
    race: '¡Carrera! Elige tus letras',
    scored: (points) => `¡Resuelta! +${points}`,
    watchingRace: 'La carrera está en marcha',
    finished: '¡La tienes! Los demás siguen jugando',
    out: 'Agotaste tus fallos. Los demás siguen jugando',
    solved: '¡Adivinada!',
    hanged: 'Esta vez no',
    covered: 'Las palabras siguen ocultas hasta que acaben todas las mesas',
    raceOver: 'Terminó la carrera',
  },
  right: (name, guess) => `${name} probó ${guess}: ¡sí!`,
  wrong: (name, guess) => `${name} probó ${guess}: no.`,
  setBy: (name) => `Palabra de ${name}`,

  mask: {
    blank: 'hueco',
    space: 'espacio',
    spelt: (characters) => `La palabra: ${characters.join(', ')}.`,
    told: (word) => `La palabra era ${word}.`,
  },
  figure: {
    drawn: (parts, all) => `Partes del muñeco dibujadas: ${parts} de ${all}.`,
    solved: 'El muñeco queda libre y lo celebra.',
    hanged: 'Se abre la trampilla y el muñeco dice «Adiós».',
    says: { solved: '¡Hurra!', hanged: 'Adiós' },
  },
  letters: {
    title: 'Letras',
    hit: (letter) => `${letter}: está en la palabra`,
    miss: (letter) => `${letter}: no está en la palabra`,
    misses: 'Fallos',
    left: (misses) => (misses === 1 ? 'Queda 1 fallo' : `Quedan ${misses} fallos`),
    type: 'Escribe una letra',
  },
  guess: { field: 'La palabra entera', send: 'Adivinar' },
  secret: { field: 'Tu palabra secreta', show: 'Ver', send: 'Usar palabra', draw: 'Elige por mí' },
  players: {
    title: 'Jugadores',
    away: 'ausente',
    you: 'Tú',
    gained: (points) => `+${points}`,
    found: (found, letters) => `Letras acertadas: ${found} de ${letters}`,
    callouts: {
      'just-solved': '¡Acaba de acertar!',
      solved: 'Resuelta',
      out: 'Fuera',
      'last-miss': '¡Último fallo!',
      close: '¡Casi la tiene!',
    },
    place: (place) => `n.º ${place}`,
  },

  lobby: {
    how: {
      together: ['Una palabra y un muñeco para todos.', 'Se adivina por turnos. Con seis fallos se pierde la palabra.'],
      race: ['La misma palabra y un muñeco por persona.', 'Tus letras son secretas. Quien acaba antes suma más.'],
      sprint: [
        'La misma palabra para todos, con su categoría como pista.',
        'Puntúan la rapidez y los pocos fallos, y cada palabra es más difícil.',
      ],
      setter: [
        'Por turnos, cada cual escribe una palabra para los demás.',
        'Quien la pone suma por cada fallo de los demás.',
      ],
    },
    builtIn: (number) => `${wordCount(number)} para jugar.`,
    own: (number) => `La lista de quien dirige la sala, en vez de una categoría: ${wordCount(number)}.`,
    crowded: 'Con tanta gente, el turno tarda en llegar. En una carrera, todos adivinan a la vez.',
    race: 'Jugar carrera',
  },
  listNotLoaded: 'El editor de palabras no se ha cargado. Recarga la página.',
};
