import { bidiIsolate } from '../kit/bidi.ts';
import { language } from '../kit/language.ts';

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString(language, { dateStyle: 'medium' });
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleTimeString(language, { timeStyle: 'short' });
}

/** Each is isolated, so that a right-to-left name cannot reorder the others. */
export function formatNames(names: readonly string[]): string {
  return new Intl.ListFormat(language).format(names.map(bidiIsolate));
}
