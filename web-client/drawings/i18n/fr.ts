import type { drawingMessages as english } from './en.ts';

export const drawingMessages: typeof english = {
  reading: 'Lecture du fichier…',
  unreadable: 'Ce fichier n’a pas pu être lu. Enregistre-le en .txt ou .csv, ou colle son texte.',
  tooLarge: (kibibytes) => `C’est trop gros\u00a0: la limite est de ${kibibytes} Kio.`,
  notices: {
    title: ({ line, text }) => `La ligne ${line}, «\u00a0${text}\u00a0», a été prise pour un titre.`,
    skipped: ({ line, text }) =>
      `La ligne ${line}, «\u00a0${text}\u00a0», n’est ni une rangée ni un réglage, et a été ignorée.`,
    'more-skipped': ({ count, line }) =>
      `D’autres lignes ont été ignorées de même (${count}), jusqu’à la ligne ${line}.`,
    indented: () =>
      'Les espaces au début de chaque rangée ont été prises pour un retrait. Écris des points si ce sont des cases vides.',
    sheet: ({ name }) => `Seule la première feuille, «\u00a0${name}\u00a0», a été lue.`,
    dots: ({ count }) => `Les points (${count}) ont été lus comme du sol vide, mais ce sont peut-être des pastilles.`,
  },
  readDots: 'Lire les points comme des pastilles',
  legend: {
    title: 'Que représentent ces caractères\u00a0?',
    standsFor: (character) => `${character} représente`,
    where: (count, line) => (count === 1 ? `à la ligne ${line}` : `${count} fois, dès la ligne ${line}`),
    empty: 'Vide',
    stillWrong: 'Avec ces réponses\u00a0:',
    discard: 'Laisser',
    use: 'Utiliser ainsi',
  },
};
