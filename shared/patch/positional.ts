/**
 * A patch as a flat list that is mostly small numbers, which MessagePack writes in a byte each. Both ends hold the
 * view that the patch changes, so a member is named by its position, and a step of one needs no value at all.
 *
 * Each change is an entry number, `(gap * KINDS + kind) * 2 + last`, and then its kind's operands. `gap` is how
 * many unchanged members were passed over, and `last` is 1 on the final change of an object or array. The first
 * entry is for the view itself, and its `gap` is the ticks since the last patch. If it stands alone, nothing changed.
 */
import type { Json, JsonObject } from '../json.ts';
import { type Branch, isBranch, type Patch, type Splice } from './patch.ts';

const DESCEND = 0;
const PLUS_ONE = 1;
const MINUS_ONE = 2;
const VALUE = 3;
const KNOWN_STRING = 4;
const SPLICE = 5;
const SHORTEN = 6;
const ADD = 7;
const KINDS = 8;

/** Short strings seen in earlier patches. Sender and receiver append by the same rule, then refer to them by index. */
export type StringTable = string[];

const MAX_STRINGS = 128;
const MAX_STRING_LENGTH = 16;

function intern(strings: StringTable, value: Json): void {
  if (typeof value === 'string' && value.length <= MAX_STRING_LENGTH && strings.length < MAX_STRINGS)
    strings.push(value);
}

/** Appends the patch's new strings to `strings`. */
export function flatten(before: Json, patch: Patch, ticks: number, strings: StringTable): Json[] {
  const tokens: Json[] = [];
  writeChange(before, patch, ticks, true, strings, tokens);
  return tokens;
}

function writeChange(
  before: Json,
  patch: Patch,
  gap: number,
  last: boolean,
  strings: StringTable,
  tokens: Json[],
): void {
  const index = typeof patch === 'string' ? strings.indexOf(patch) : -1;
  if (isBranch(patch)) {
    tokens.push(entry(gap, DESCEND, last));
    writeBranch(before, patch, strings, tokens);
  } else if (isInt32(before) && isInt32(patch)) {
    if (Math.abs(patch - before) === 1) tokens.push(entry(gap, patch > before ? PLUS_ONE : MINUS_ONE, last));
    else tokens.push(entry(gap, ADD, last), patch - before);
  } else if (index >= 0) {
    tokens.push(entry(gap, KNOWN_STRING, last), index);
  } else if (Array.isArray(patch) && patch.length === 3) {
    tokens.push(entry(gap, SPLICE, last), ...patch);
  } else {
    const value: Json = Array.isArray(patch) ? patch[0] : patch;
    tokens.push(entry(gap, VALUE, last), value);
    intern(strings, value);
  }
}

/** Only 32-bit integers are sent as deltas, because their differences are exact. */
function isInt32(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

function entry(gap: number, kind: number, last: boolean): number {
  return (gap * KINDS + kind) * 2 + (last ? 1 : 0);
}

function writeBranch(before: Json, branch: Branch, strings: StringTable, tokens: Json[]): void {
  const members = Array.isArray(before) ? undefined : Object.keys(before as JsonObject);
  const changed = Object.keys(branch);
  let next = 0;
  for (const key of changed) {
    const patch = branch[key] as Patch;
    if (!members && key === 'length') {
      tokens.push(entry(0, SHORTEN, true), patch as number);
      return;
    }
    const position = members ? members.indexOf(key, next) : Number(key);
    writeChange((before as JsonObject)[key] as Json, patch, position - next, key === changed.at(-1), strings, tokens);
    next = position + 1;
  }
}

/** The reverse of `flatten`. */
export function unflatten(
  before: Json,
  tokens: readonly Json[],
  strings: StringTable,
): { ticks: number; patch: Patch } {
  const { gap, kind } = readEntry(tokens[0]);
  let taken = 1;
  return {
    ticks: gap,
    patch: tokens.length > 1 ? readChange(before, kind, strings, () => tokens[taken++] as Json) : {},
  };
}

function readEntry(token: Json | undefined): { gap: number; kind: number; last: boolean } {
  const number = token as number;
  return { gap: Math.floor(number / 2 / KINDS), kind: Math.floor(number / 2) % KINDS, last: number % 2 === 1 };
}

function readChange(before: Json, kind: number, strings: StringTable, take: () => Json): Patch {
  if (kind === DESCEND) return readBranch(before, strings, take);
  if (kind === PLUS_ONE) return (before as number) + 1;
  if (kind === MINUS_ONE) return (before as number) - 1;
  if (kind === ADD) return (before as number) + (take() as number);
  if (kind === KNOWN_STRING) return strings[take() as number] as string;
  if (kind === SPLICE) return [take(), take(), take()] as Splice;
  const value = take();
  intern(strings, value);
  return typeof value === 'object' && value !== null ? [value] : value;
}

function readBranch(before: Json, strings: StringTable, take: () => Json): Branch {
  const members = Array.isArray(before) ? undefined : Object.keys(before as JsonObject);
  const branch: Record<string, Patch> = {};
  for (let position = 0; ; position++) {
    const { gap, kind, last } = readEntry(take());
    position += gap;
    const key = kind === SHORTEN ? 'length' : (members?.[position] ?? position);
    branch[key] = readChange((before as JsonObject)[key] as Json, kind, strings, take);
    if (last) return branch;
  }
}
