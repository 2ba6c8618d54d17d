import { count, wordCount } from '../fr.ts';
import type { listMessages as english } from './en.ts';

export const listMessages: typeof english = {
  bring: 'Apporter tes mots',
  edit: 'Modifier ta liste',
  builtIn: 'Utiliser les mots du jeu',
  drop: 'Ne plus utiliser tes mots\u00a0?',
  open: 'Ouvrir…',
  paste: 'Colle tes mots, un par ligne ou séparés par des virgules',
  unreadable: 'Impossible de lire ce fichier. Rouvre-le, ou colle ses mots.',
  title: (title) => `Titre\u00a0: \u2068${title}\u2069`,
  hint: 'Appuie sur un mot pour le rayer, et à nouveau pour le remettre.',
  more: (number) => `Voir plus (encore ${count(number)})`,
  use: (number) => `Utiliser ${wordCount(number)}`,
  close: 'Fermer',
  reading: 'Lecture de la liste…',
  tooLongToEdit: 'Cette liste est trop longue pour être modifiée ici.',
  clear: 'Vider',
  notTitle: 'C’est un mot',
  skipped: (lines) => `Lignes non lues au-dessus de l’en-tête\u00a0: ${lines}`,
  bracketed: (number) => `Les notes entre parenthèses ont été retirées (${count(number)}).`,
  shortened: (number) => `Des indices ou catégories trop longs ont été raccourcis (${count(number)}).`,
  leftOut: (number) => `Mots injouables, laissés de côté\u00a0: ${count(number)}`,
  sample: (drawn, all) =>
    `On joue avec un échantillon tiré au hasard\u00a0: ${count(drawn)} sur ${count(all)}. Il change chaque fois que tu utilises la liste.`,
  untitled: (date) => `Mes mots, ${date}`,
  keptPart: (number) => `Seul le début de cette liste tient sur l’étagère\u00a0: ${wordCount(number)}.`,
  columns: {
    question: 'Quelle colonne contient les mots\u00a0?',
    all: 'Chaque cellule est un mot',
    none: 'Aucune',
    words: 'Mots',
    clue: 'Indices',
    category: 'Catégories',
    header: 'La première ligne est un en-tête',
    sheet: 'Feuille',
  },
};
