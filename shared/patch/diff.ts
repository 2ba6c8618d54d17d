import type { Json, JsonObject } from '../json.ts';
import type { Patch } from './patch.ts';

/** A string shorter than this is sent whole. */
const SHORTEST_SPLICED = 12;

/** The patch that turns `before` into `after`, or nothing if they are equal. */
export function diff(before: Json | undefined, after: Json): Patch | undefined {
  if (before === after) return undefined;
  if (typeof after === 'string' && typeof before === 'string') return diffText(before, after);
  if (typeof after !== 'object' || after === null) return after;
  if (typeof before !== 'object' || before === null || Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(after)
    ? diffList(before as Json[], after)
    : diffObject(before as JsonObject, after as JsonObject);
}

export function isEqual<Value extends object>(one: Value, other: Value): boolean {
  return diff(one as Json, other as Json) === undefined;
}

function diffList(before: readonly Json[], after: readonly Json[]): Patch | undefined {
  let branch: Record<string, Patch> | undefined;
  for (let index = 0; index < after.length; index++) {
    const patch = diff(before[index], after[index] as Json);
    if (patch === undefined) continue;
    branch ??= {};
    branch[index] = patch;
  }
  return after.length < before.length ? { ...branch, length: after.length } : branch;
}

/** The binary encoding names members by position, so an object whose keys change or move is sent whole. */
function diffObject(before: JsonObject, after: JsonObject): Patch | undefined {
  const keys = Object.keys(before);
  let position = 0;
  let branch: Record<string, Patch> | undefined;
  for (const key in after) {
    if (key !== keys[position++] || key === '__proto__') return [after];
    // JSON drops a member that has become undefined, and a patch cannot.
    if (after[key] === undefined && before[key] !== undefined) return [after];
    const patch = diff(before[key], after[key] as Json);
    if (patch === undefined) continue;
    branch ??= {};
    branch[key] = patch;
  }
  return position === keys.length ? branch : [after];
}

function diffText(before: string, after: string): Patch {
  // A splice could cut a surrogate pair in two, and clients in other languages count such characters as one.
  if (after.length < SHORTEST_SPLICED || /[\u{10000}-\u{10ffff}]/u.test(before + after)) return after;
  const shared = Math.min(before.length, after.length);
  let head = 0;
  while (head < shared && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shared && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return head + tail === 0 ? after : [head, before.length - head - tail, after.slice(head, after.length - tail)];
}
