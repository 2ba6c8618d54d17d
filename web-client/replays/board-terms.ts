import type { Json, JsonObject } from '../../shared/json.ts';
import type { GameMessages } from '../kit/game-client.ts';
import { language } from '../kit/language.ts';
import { replayMessages } from './i18n/messages.ts';

/** The terms under which a board's scores were made, in the page's language. */
export function describeTerms(board: JsonObject, options: GameMessages['options']): { label: string; value: string }[] {
  return Object.entries(board).map(([option, value]) => ({
    label: options[option]?.label ?? option,
    value: options[option]?.values?.[String(value)] ?? formatValue(value),
  }));
}

/** A custom maze or map is identified by a hash, such as `#1a2b3c4d`. */
function formatValue(value: Json): string {
  if (typeof value === 'number') return value.toLocaleString(language);
  return String(value).startsWith('#') ? replayMessages.homeMade(String(value)) : String(value);
}
