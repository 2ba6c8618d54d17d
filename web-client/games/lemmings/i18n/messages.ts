import { loadCatalogue } from '../../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

const catalogue = await loadCatalogue<Catalogue>({
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  ca: () => import('./ca.ts'),
  fr: () => import('./fr.ts'),
  pt: () => import('./pt.ts'),
  ru: () => import('./ru.ts'),
});

export const { messages, editorMessages, lobbyMessages, lessonMessages, expeditionMessages } = catalogue;
export const levelMessages: Readonly<Record<string, { readonly title: string; readonly idea: string }>> =
  catalogue.levelMessages;
