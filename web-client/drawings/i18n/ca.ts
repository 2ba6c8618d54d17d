import type { drawingMessages as english } from './en.ts';

export const drawingMessages: typeof english = {
  reading: 'S’està llegint el fitxer…',
  unreadable: 'No s’ha pogut llegir aquest fitxer. Desa’l com a .txt o .csv, o enganxa’n el text.',
  tooLarge: (kibibytes) => `És massa gran: el límit és ${kibibytes} KiB.`,
  notices: {
    title: ({ line, text }) => `La línia ${line}, «${text}», s’ha pres com a títol.`,
    skipped: ({ line, text }) => `La línia ${line}, «${text}», no és cap fila ni cap paràmetre, i s’ha omès.`,
    'more-skipped': ({ count, line }) =>
      `S’han omès més línies de la mateixa manera (${count}), fins a la línia ${line}.`,
    indented: () =>
      'Els espais al començament de cada fila s’han pres com a sagnat. Escriu-hi punts si són caselles buides.',
    sheet: ({ name }) => `Només s’ha llegit el primer full, «${name}».`,
    dots: ({ count }) => `Els punts (${count}) s’han llegit com a terra buit, però potser són boletes.`,
  },
  readDots: 'Llegeix els punts com a boletes',
  legend: {
    title: 'Què volen dir aquests caràcters?',
    standsFor: (character) => `${character} vol dir`,
    where: (count, line) => (count === 1 ? `a la línia ${line}` : `${count} cops, des de la línia ${line}`),
    empty: 'Buit',
    stillWrong: 'Amb aquestes respostes:',
    discard: 'Deixa-ho',
    use: 'Fes-lo servir així',
  },
};
