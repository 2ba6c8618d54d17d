import { count, wordCount } from '../ca.ts';
import type { listMessages as english } from './en.ts';

export const listMessages: typeof english = {
  bring: 'Porta paraules teves',
  edit: 'Edita la llista',
  builtIn: 'Usa les paraules del joc',
  drop: 'Vols deixar de fer servir les teves paraules?',
  open: 'Obre un fitxer',
  paste: 'Enganxa les paraules, una per línia o separades amb comes',
  unreadable: 'No s’ha pogut llegir el fitxer. Torna’l a obrir o enganxa’n les paraules.',
  title: (title) => `Títol: \u2068${title}\u2069`,
  hint: 'Prem una entrada per ratllar-la, i un altre cop per recuperar-la.',
  more: (number) => `Mostra’n més (${count(number)})`,
  use: (number) => `Usa ${wordCount(number)}`,
  close: 'Tanca',
  reading: 'S’està llegint la llista…',
  tooLongToEdit: 'Aquesta llista és massa llarga per editar-la aquí.',
  clear: 'Buida',
  notTitle: 'És una paraula',
  skipped: (lines) => `Línies sobre la capçalera que no s’han llegit: ${lines}`,
  bracketed: (number) => `S’han tret les notes entre parèntesis (${count(number)}).`,
  shortened: (number) => `S’han escurçat pistes o categories llargues (${count(number)}).`,
  leftOut: (number) => `Queden fora perquè no es poden jugar: ${count(number)}`,
  sample: (drawn, all) =>
    `Es juga amb una mostra a l’atzar: ${count(drawn)} de ${count(all)}. Cada cop que uses la llista en surt una altra.`,
  untitled: (date) => `Les meves paraules, ${date}`,
  keptPart: (number) => `Al prestatge només hi cap el principi d’aquesta llista: ${wordCount(number)}.`,
  columns: {
    question: 'A quina columna són les paraules?',
    all: 'Cada cel·la és una paraula',
    none: 'Cap',
    words: 'Paraules',
    clue: 'Pistes',
    category: 'Categories',
    header: 'La primera fila és una capçalera',
    sheet: 'Full',
  },
};
