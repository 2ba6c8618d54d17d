import { isUiLanguage, type UiLanguage } from '../../shared/languages.ts';
import { download } from './download.ts';
import { readSetting, writeSetting } from './storage.ts';

const wanted = [readSetting('language'), ...navigator.languages.map((tag) => tag.split('-')[0])];

/** The language that was chosen on this device, or else the first of the browser's languages that is supported. */
export const language: UiLanguage = wanted.find(isUiLanguage) ?? 'en';

/** Loads only the current language's catalogue. Every language needs a loader, and all must have the same type. */
export function loadCatalogue<Catalogue>(
  loaders: Readonly<Record<UiLanguage, () => Promise<Catalogue>>>,
): Promise<Catalogue> {
  return download(loaders[language]);
}

/** Reloads the page. The player keeps their seat. */
export function changeLanguage(code: string): void {
  writeSetting('language', code);
  location.reload();
}
