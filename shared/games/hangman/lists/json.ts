/** A list in JSON: an array of words, rows or objects, alone or in an object; or an object of words and their clues. */
import type { Refusal } from '../../../refusal.ts';
import { HANGMAN_LIMITS } from '../limits.ts';
import { refuse } from '../refusals.ts';
import { type Table, tableWith } from './table.ts';

/** Keys past this many are no columns of a word list. */
const MAX_KEYS = 50;

export function looksLikeJson(text: string): boolean {
  return /^\s*(\[\s*(["[{\]]|\d+\s*,)|\{\s*["}])/.test(text);
}

export function jsonTableOf(text: string): Table | Refusal {
  let json: object;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse('list-bad-json');
  }
  if (Array.isArray(json)) return tableOfItems(json);
  const members = Object.entries(json);
  const lists = members.filter((member): member is [string, unknown[]] => Array.isArray(member[1]));
  if (lists.length === 0) {
    const isGlossary = members.every(([, value]) => typeof value === 'string');
    return isGlossary ? tableOfItems(members, ['word', 'clue']) : refuse('list-empty');
  }
  if (lists.length === 1) return tableOfItems(lists[0]?.[1] ?? []);
  return tableOfItems(
    lists.flatMap(([category, items]) =>
      items.map((item) => (isRecord(item) ? { category, ...item } : { word: item, category })),
    ),
  );
}

function tableOfItems(items: readonly unknown[], given?: readonly string[]): Table | Refusal {
  if (items.length > HANGMAN_LIMITS.fileLines) return refuse('list-too-long', { limit: HANGMAN_LIMITS.fileWords });
  const keys = [...new Set(items.filter(isRecord).flatMap(Object.keys))].slice(0, MAX_KEYS);
  const valuesOf = (item: unknown): unknown[] => (isRecord(item) ? keys.map((key) => item[key]) : [item].flat());
  const rows = items.map((item, index) => ({ cells: valuesOf(item).map(textOf), line: index + 1 }));
  return tableWith(rows, given ?? (keys.length > 0 ? keys : undefined));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An array, such as one of translations, is joined. Anything deeper is left out. */
function textOf(value: unknown): string {
  return (Array.isArray(value) ? value : [value])
    .filter((part) => typeof part === 'string' || typeof part === 'number')
    .join(', ');
}
