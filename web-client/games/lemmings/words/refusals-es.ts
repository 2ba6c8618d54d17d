import type { words as english } from './en.ts';

type At = { line: number; column: number };

const at = ({ line, column }: At): string => `Línea ${line}, columna ${column}:`;
const TILES = '# para un muro, un espacio o . para el vacío, O para una salida, I para la entrada, X, ~ o ^';

export const refusals: typeof english.refusals = {
  'map-empty': () =>
    'Aquí no hay ningún mapa. Dibuja uno con # para los muros, un hueco de entrada en la fila de arriba y O para una salida.',
  'map-too-large': ({ rows, cols, ...place }) =>
    `${at(place)} un mapa tiene como máximo ${cols} columnas y ${rows} filas. Recórtalo a ese tamaño.`,
  'map-character': ({ character, ...place }) => `${at(place)} ${character} no forma parte de un mapa. Usa ${TILES}.`,
  'map-tab': (place) => `${at(place)} una tabulación no tiene ancho fijo. Cámbiala por espacios.`,
  'map-not-utf8': (place) => `${at(place)} esto no es texto UTF-8. Guarda de nuevo el archivo como UTF-8.`,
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
  'none-left': () => 'Esa habilidad se ha agotado.',
  'not-in-hand': () => 'Esa habilidad la tiene otra persona del equipo.',
  'too-slow': ({ slowest }) => `En este nivel sale un lemming al menos cada ${slowest} tics.`,
  halted: () => 'Este rescate se ha detenido. Retrocede, reinicia o ríndete.',
  voting: () => 'El equipo está votando.',
  'no-vote': () => 'No hay nada que votar.',
  'no-rewind': () => 'No se puede volver a ese momento.',
  'no-hint': () => 'No hay un paso siguiente que mostrar.',
  'stroke-too-long': ({ limit }) => `Un trazo cubre como máximo ${limit} casillas. Píntalo por partes.`,
  'nothing-to-undo': () => 'No hay nada que deshacer.',
  'cuts-entrance': () => 'Eso dejaría fuera la entrada. Muévela primero.',
};
