/** Reading and replacing the parts of a JSON value whose shape is not known. */
import type { Json, JsonObject } from '../../../../shared/json.ts';
import type { Path } from '../storable.ts';

export type Branch = readonly Json[] | JsonObject;

export function isBranch(value: Json | undefined): value is Branch {
  return typeof value === 'object' && value !== null;
}

export function keysOf(branch: Branch): Path {
  return Array.isArray(branch) ? [...branch.keys()] : Object.keys(branch);
}

export function memberOf(value: Json | undefined, key: Path[number]): Json | undefined {
  return isBranch(value) && Object.hasOwn(value, key) ? (value as JsonObject)[key] : undefined;
}

/** A copy that shares everything off the path. */
export function withValueAt(whole: Json, [key, ...rest]: Path, value: Json): Json {
  if (key === undefined) return value;
  const member = withValueAt(memberOf(whole, key) as Json, rest, value);
  return Array.isArray(whole) ? whole.with(key as number, member) : { ...(whole as JsonObject), [key]: member };
}
