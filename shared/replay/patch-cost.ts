/** Validates an untrusted patch, and estimates its cost, before it is applied. */
import type { Json, JsonObject } from '../json.ts';

const MAX_DEPTH = 64;
/** Applying a patch copies each container that it changes, so a short patch can be slow. One unit is about 1 ns. */
const COST = { character: 0.25, item: 4, member: 20, wideMember: 500 };
/** Engines keep an object with more members than this as a hash table, which is slow to copy. */
const WIDE = 100;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** The cost of applying `patch` to `before`, or NaN if it is invalid or nests more than `depthLeft` levels. */
export function costOf(before: Json | undefined, patch: Json, depthLeft: number = MAX_DEPTH): number {
  if (typeof patch !== 'object' || patch === null) return 0;
  if (isObject(patch)) {
    if (Array.isArray(before)) return costInArray(before, patch, depthLeft - 1);
    return isObject(before) ? costInObject(before, patch, depthLeft - 1) : Number.NaN;
  }
  if (patch.length === 1) return isShallow(patch[0], depthLeft) ? 0 : Number.NaN;
  const [at, remove, text] = patch;
  const isSplice = patch.length === 3 && isCount(at) && isCount(remove) && typeof text === 'string';
  return isSplice && typeof before === 'string' && at + remove <= before.length
    ? before.length * COST.character
    : Number.NaN;
}

/** An array may only grow by consecutive indices, so it has no holes. `Object.entries` yields indices in order. */
function costInArray(before: readonly Json[], patch: JsonObject, depthLeft: number): number {
  let { length } = before;
  let cost = length * COST.item;
  for (const [key, inner] of Object.entries(patch)) {
    const index = Number(key);
    if (key === 'length' && isCount(inner) && inner <= length) continue;
    if (!isCount(index) || String(index) !== key || index > length) return Number.NaN;
    length = Math.max(length, index + 1);
    cost += costOf(before[index], inner, depthLeft);
  }
  return cost;
}

function costInObject(before: JsonObject, patch: JsonObject, depthLeft: number): number {
  const members = Object.keys(before).length;
  let cost = members * (members > WIDE ? COST.wideMember : COST.member);
  for (const [key, inner] of Object.entries(patch)) {
    if (key === '__proto__') return Number.NaN;
    cost += costOf(Object.hasOwn(before, key) ? before[key] : undefined, inner, depthLeft);
  }
  return cost;
}

function isShallow(value: Json | undefined, depthLeft: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depthLeft > 0 && Object.values(value).every((inner) => isShallow(inner, depthLeft - 1));
}
