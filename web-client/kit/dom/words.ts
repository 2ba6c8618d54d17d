import { isUiLanguage, type UiLanguage } from '../../../shared/languages.ts';
import * as ca from '../i18n/ca.ts';
import * as en from '../i18n/en.ts';
import * as es from '../i18n/es.ts';
import * as fr from '../i18n/fr.ts';
import * as pt from '../i18n/pt.ts';
import * as ru from '../i18n/ru.ts';

const CATALOGUES: Readonly<Record<UiLanguage, typeof en>> = { en, es, ca, fr, pt, ru };

/** The kit's words in the page's language. */
export function words(): typeof en {
  const { lang } = document.documentElement;
  return CATALOGUES[isUiLanguage(lang) ? lang : 'en'];
}
