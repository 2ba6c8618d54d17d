import type { JSX } from 'preact';
import { LANGUAGE_NAMES } from '../../shared/languages.ts';
import { messages } from '../i18n/messages.ts';
import { changeLanguage, language } from '../kit/language.ts';
import { soundOn, toggleSound } from '../kit/sound.ts';

export function SoundButton(): JSX.Element {
  return (
    <button
      type="button"
      class="small sound"
      aria-label={messages.bar.sound}
      aria-pressed={soundOn.value}
      onClick={toggleSound}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 9v6h4l5 4V5L7 9z" fill="currentColor" />
        <path d={soundOn.value ? 'M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12' : 'M16 9l6 6M22 9l-6 6'} />
      </svg>
    </button>
  );
}

export function LanguageSelect(): JSX.Element {
  return (
    <select
      class="language"
      aria-label={messages.bar.language}
      value={language}
      onChange={({ currentTarget }) => changeLanguage(currentTarget.value)}
    >
      {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
