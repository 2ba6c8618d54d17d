import { count, wordCount } from '../pt.ts';
import type { listMessages as english } from './en.ts';

export const listMessages: typeof english = {
  bring: 'Usar as suas palavras',
  edit: 'Editar a lista',
  builtIn: 'Usar as palavras do jogo',
  drop: 'Deixar de usar as suas palavras?',
  open: 'Abrir arquivo',
  paste: 'Cole as suas palavras, uma por linha ou separadas por vírgulas',
  unreadable: 'Não foi possível ler esse arquivo. Abra-o de novo ou cole as palavras.',
  title: (title) => `Título: \u2068${title}\u2069`,
  hint: 'Toque numa palavra para riscá-la, e de novo para recuperá-la.',
  more: (number) => `Ver mais (${count(number)})`,
  use: (number) => `Usar ${wordCount(number)}`,
  close: 'Fechar',
  reading: 'Lendo a lista…',
  tooLongToEdit: 'Esta lista é longa demais para editar aqui.',
  clear: 'Limpar',
  notTitle: 'É uma palavra',
  skipped: (lines) => `Linhas acima do cabeçalho que não foram lidas: ${lines}`,
  bracketed: (number) => `As notas entre parênteses foram retiradas (${count(number)}).`,
  shortened: (number) => `Dicas ou categorias longas foram encurtadas (${count(number)}).`,
  leftOut: (number) => `Ficam de fora, porque não dá para jogar com elas: ${count(number)}`,
  sample: (drawn, all) =>
    `O jogo usa uma amostra ao acaso: ${count(drawn)} de ${count(all)}. Cada vez que você usa a lista, sai outra.`,
  untitled: (date) => `As minhas palavras, ${date}`,
  keptPart: (number) => `Na estante só cabe o começo desta lista: ${wordCount(number)}.`,
  columns: {
    question: 'Em que coluna estão as palavras?',
    all: 'Cada célula é uma palavra',
    none: 'Nenhuma',
    words: 'Palavras',
    clue: 'Dicas',
    category: 'Categorias',
    header: 'A primeira linha é um cabeçalho',
    sheet: 'Planilha',
  },
};
