/** What the heading of a column says of it, in the six languages. */
import { LANGUAGES, type Language } from '../view.ts';

/** A `term` heads the words too, but is also an ordinary word. `other` is never the words or their clue. */
export type Role = 'word' | 'term' | 'clue' | 'example' | 'category' | 'other' | 'language' | Language;

const HEADINGS: Readonly<Record<Role, string>> = {
  word: `word, words, word list, wordlist, headword, vocabulary, vocab, palabra, palabras, vocabulario, paraula, paraules,
    vocabulari, mot, mots, vocabulaire, palavra, palavras, слово, слова`,
  term: `term, terms, front, answer, solution, name, entry, lemma, phrase, expression, spelling, spellings, término, respuesta,
    nombre, anverso, terme, resposta, nom, recto, réponse, termo, nome, frente, термин, ответ, название`,
  clue: `clue, clues, hint, hints, definition, definitions, meaning, description, translation, back, question, gloss, pista, pistas,
    definición, significado, descripción, traducción, pregunta, reverso, pistes, definició, significat, descripció, traducció,
    indice, indices, sens, signification, traduction, verso, dica, dicas, definição, descrição, tradução, pergunta, подсказка,
    определение, значение, описание, перевод, вопрос`,
  example: 'example, sentence, example sentence, ejemplo, exemple, exemplo, пример',
  category: `category, categories, topic, theme, group, subject, tag, tags, deck, categoría, tema, grupo, grup, catégorie, sujet,
    groupe, категория, тема, группа`,
  other: `id, no, n, nr, num, number, rank, count, frequency, length, letters, level, difficulty, grade, week, unit, lesson, points,
    score, date, type, pos, part of speech, gender, pronunciation, note, notes, comment, image, audio, language, número, nivel,
    dificultad, semana, unidad, puntos, fecha, tipo, notas, nivell, dificultat, setmana, punts, niveau, difficulté, semaine,
    dificuldade, pontos, номер, частота, уровень, сложность, неделя, урок, баллы, дата, часть речи, транскрипция`,
  language: 'german, deutsch, de, italian, italiano, latin, dutch, japanese, chinese, alemán, allemand, немецкий',
  en: 'en, english, inglés, anglès, anglais, английский',
  es: 'es, spanish, español, castellano, castellà, espanyol, espagnol, espanhol, испанский',
  ca: 'ca, catalan, català, catalão, каталанский',
  fr: 'fr, french, francés, français, французский',
  pt: 'pt, portuguese, portugués, portugais, португальский',
  ru: 'ru, russian, ruso, rus, russe, russo, русский',
};

const ROLES = new Map(
  Object.entries(HEADINGS).flatMap(([role, names]) => names.split(',').map((name) => [plain(name), role as Role])),
);

export function roleOf(heading: string): Role | undefined {
  if (/^\s*(#|№( ?п\/п)?|n[º°]\.?)\s*$/i.test(heading)) return 'other';
  const name = plain(heading.slice(0, 100).replace(/\(.*\)/, ''));
  // As in "Spelling word".
  const isOfWords = /^\S+ words?$/.test(name) && !/^(a|the)\b/.test(name);
  return ROLES.get(name) ?? (isOfWords ? 'term' : undefined);
}

/** For a cell that is known to be a heading, which may say more than its role, as "Definition in English" does. */
export function roleInHeader(heading: string): Role | undefined {
  const leading = ROLES.get(plain(heading.slice(0, 100)).split(' ')[0] ?? '');
  return roleOf(heading) ?? (leading === 'word' || leading === 'clue' || leading === 'category' ? leading : undefined);
}

export function isLanguage(role: Role | undefined): boolean {
  return role === 'language' || LANGUAGES.some((language) => language === role);
}

/** In lower case, without accents or signs. */
export function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\P{L}+/gu, ' ')
    .trim()
    .toLowerCase();
}
