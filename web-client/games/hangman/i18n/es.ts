import type { messages as english } from './en.ts';

const count = (number: number): string => number.toLocaleString('es');
const wordCount = (number: number): string => (number === 1 ? '1 palabra' : `${count(number)} palabras`);

export const messages: typeof english = {
  rankedBy: 'Por palabras acertadas, y luego por tiempo',
  blurb: 'Adivina la palabra, letra a letra, antes de que se complete el muñeco.',
  brief: {
    goals: {
      together: 'Hay que adivinar la palabra por turnos, antes de seis fallos.',
      race: 'Adivina la palabra antes que los demás. Con seis fallos quedas fuera.',
      setter: 'Adivina las palabras de los demás y pon una que nadie acierte.',
    },
    keys: 'Escribe una letra.',
    touch: 'Toca una letra.',
  },
  seat: (seat) => `Jugador ${seat.replace('player', '')}`,
  bots: { normal: 'Sabelotodo', easy: 'Principiante' },
  options: {
    mode: { label: 'Modo', values: { together: 'En equipo', race: 'Carrera', setter: 'Pon tu palabra' } },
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
      'La lista no es texto UTF-8. Guárdala de nuevo como UTF-8, o como «CSV UTF-8» desde una hoja de cálculo.',
    'no-such-category': ({ categories }) => `Las categorías de este idioma son: ${categories}.`,
  },
  finalScores: 'Puntuación final',
  lastWord: (word) => `La última palabra era ${word}.`,

  round: (round, rounds) => `Palabra ${round} de ${rounds}`,
  seconds: (seconds) => `${seconds} s`,
  status: {
    youSet: 'Piensa una palabra',
    setting: (name) => `${name} está pensando una palabra`,
    yourTurn: 'Te toca: elige una letra',
    turn: (name) => `Le toca a ${name}`,
    race: '¡Carrera! Elige tus letras',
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
    place: (place) => `n.º ${place}`,
  },

  lobby: {
    how: {
      together: ['Una palabra y un muñeco para todos.', 'Se adivina por turnos. Con seis fallos se pierde la palabra.'],
      race: ['La misma palabra y un muñeco por persona.', 'Tus letras son secretas. Quien acaba antes suma más.'],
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
  list: {
    bring: 'Usar tus palabras',
    edit: 'Editar tu lista',
    builtIn: 'Usar las del juego',
    drop: '¿Dejar de usar tus palabras?',
    open: 'Abrir archivo',
    paste: 'Pega tus palabras, una por línea o separadas por comas',
    tooLarge: (limit) => `Ese archivo es demasiado grande: el límite es de ${limit} KiB.`,
    notLoaded: 'El editor de palabras no se ha cargado. Recarga la página.',
    unreadable: 'No se pudo leer ese archivo. Ábrelo de nuevo o pega sus palabras.',
    title: (title) => `Título: \u2068${title}\u2069`,
    hint: 'Toca una palabra para tacharla, y otra vez para recuperarla.',
    more: (number) => `Ver más (${number === 1 ? 'queda' : 'quedan'} ${count(number)})`,
    faults: (number) => `Tachar las que no sirven (${count(number)})`,
    use: (number) => `Usar ${wordCount(number)}`,
    close: 'Cerrar',
  },
};
