import { LANGUAGE_NAMES, type UiLanguage } from '../../shared/languages.ts';
import { readSetting, writeSetting } from './storage.ts';

const wanted = [readSetting('language'), ...navigator.languages.map((tag) => tag.split('-')[0])];

/** The one that was chosen on this device, or else the browser's first that Lantern speaks. */
export const language = (wanted.find((code) => code && Object.hasOwn(LANGUAGE_NAMES, code)) ?? 'en') as UiLanguage;

/** Loads that language's catalogue and no other. Every language must be given, with the same type. */
export function loadCatalogue<Catalogue>(
  loaders: Readonly<Record<UiLanguage, () => Promise<Catalogue>>>,
): Promise<Catalogue> {
  return loaders[language]();
}

/** A reload loses nothing: the seat is kept. */
export function changeLanguage(code: string): void {
  writeSetting('language', code);
  location.reload();
}
