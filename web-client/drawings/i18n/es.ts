import type { drawingMessages as english } from './en.ts';

export const drawingMessages: typeof english = {
  reading: 'Leyendo el archivo…',
  unreadable: 'No se ha podido leer ese archivo. Guárdalo como .txt o .csv, o pega su texto.',
  tooLarge: (kibibytes) => `Es demasiado grande: el límite es de ${kibibytes} KiB.`,
  notices: {
    title: ({ line, text }) => `La línea ${line}, «${text}», se ha tomado como título.`,
    skipped: ({ line, text }) => `La línea ${line}, «${text}», no es una fila ni un ajuste, y se ha omitido.`,
    'more-skipped': ({ count, line }) => `Se han omitido más líneas del mismo modo (${count}), hasta la línea ${line}.`,
    indented: () =>
      'Los espacios al principio de cada fila se han tomado como sangría. Escribe puntos si son casillas vacías.',
    sheet: ({ name }) => `Solo se ha leído la primera hoja, «${name}».`,
    dots: ({ count }) => `Los puntos (${count}) se han leído como suelo vacío, pero quizá sean bolitas.`,
  },
  readDots: 'Leer los puntos como bolitas',
  legend: {
    title: '¿Qué significan estos caracteres?',
    standsFor: (character) => `${character} significa`,
    where: (count, line) => (count === 1 ? `en la línea ${line}` : `${count} veces, desde la línea ${line}`),
    empty: 'Vacío',
    stillWrong: 'Con estas respuestas:',
    discard: 'Dejarlo',
    use: 'Usarlo así',
  },
};
