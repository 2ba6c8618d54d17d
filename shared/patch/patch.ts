import type { Json, JsonObject } from '../json.ts';

/**
 * What changed in a JSON value. It has the shape of the value:
 *
 * - a number, string, boolean or null is the new value, and so is the one item of `[value]`;
 * - `[at, remove, text]` splices a string, counting UTF-16 code units;
 * - an object patches some members of an object, or items of an array. An array that grows gets its new
 *   items by index; one that shrinks gets a `length`.
 */
export type Patch = null | boolean | number | string | readonly [Json] | Splice | Branch;
export type Splice = readonly [at: number, remove: number, text: string];
export type Branch = { readonly [key: string]: Patch };

export function isBranch(patch: Patch): patch is Branch {
  return typeof patch === 'object' && patch !== null && !Array.isArray(patch);
}

/** Does not mutate `before`. The result shares every unchanged part with it. */
export function applyPatch(before: Json | undefined, patch: Patch): Json {
  if (typeof patch !== 'object' || patch === null) return patch;
  if (isBranch(patch)) {
    const after = (Array.isArray(before) ? [...before] : { ...(before as JsonObject) }) as Record<string, Json>;
    for (const [key, inner] of Object.entries(patch)) after[key] = applyPatch(after[key], inner);
    return after;
  }
  if (patch.length === 1) return patch[0];
  const [at, remove, text] = patch;
  return (before as string).slice(0, at) + text + (before as string).slice(at + remove);
}
