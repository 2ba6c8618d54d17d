import { inLanguage } from '../../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

const catalogue = await inLanguage<Catalogue>({
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  ca: () => import('./ca.ts'),
  fr: () => import('./fr.ts'),
  pt: () => import('./pt.ts'),
  ru: () => import('./ru.ts'),
});

export const { words, editorWords, lobbyWords, lessonWords, expeditionWords } = catalogue;
export const levelWords: Readonly<Record<string, { readonly title: string; readonly idea: string }>> =
  catalogue.levelWords;
