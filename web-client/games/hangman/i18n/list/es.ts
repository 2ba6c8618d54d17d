import { count, wordCount } from '../es.ts';
import type { listMessages as english } from './en.ts';

export const listMessages: typeof english = {
  bring: 'Usar tus palabras',
  edit: 'Editar tu lista',
  builtIn: 'Usar las del juego',
  drop: '¿Dejar de usar tus palabras?',
  open: 'Abrir archivo',
  paste: 'Pega tus palabras, una por línea o separadas por comas',
  unreadable: 'No se pudo leer ese archivo. Ábrelo de nuevo o pega sus palabras.',
  title: (title) => `Título: \u2068${title}\u2069`,
  hint: 'Toca una palabra para tacharla, y otra vez para recuperarla.',
  more: (number) => `Ver más (${number === 1 ? 'queda' : 'quedan'} ${count(number)})`,
  use: (number) => `Usar ${wordCount(number)}`,
  close: 'Cerrar',
  reading: 'Leyendo la lista…',
  tooLongToEdit: 'Esta lista es demasiado larga para editarla aquí.',
  clear: 'Vaciar',
  notTitle: 'Es una palabra',
  skipped: (lines) => `Líneas sobre el encabezado que no se han leído: ${lines}`,
  bracketed: (number) => `Se han quitado las notas entre paréntesis (${count(number)}).`,
  shortened: (number) => `Se han acortado pistas o categorías largas (${count(number)}).`,
  leftOut: (number) => `Quedan fuera porque no se pueden jugar: ${count(number)}`,
  sample: (drawn, all) =>
    `Se juega con una muestra al azar: ${count(drawn)} de ${count(all)}. Cada vez que usas la lista sale otra.`,
  untitled: (date) => `Mis palabras, ${date}`,
  keptPart: (number) => `En el estante solo cabe el principio de esta lista: ${wordCount(number)}.`,
  columns: {
    question: '¿En qué columna están las palabras?',
    all: 'Cada celda es una palabra',
    none: 'Ninguna',
    words: 'Palabras',
    clue: 'Pistas',
    category: 'Categorías',
    header: 'La primera fila es un encabezado',
    sheet: 'Hoja',
  },
};
