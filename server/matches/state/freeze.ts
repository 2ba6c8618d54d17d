/**
 * Freezes a value and all within it, so that a write throws at its own line. `frozen` notes what has been done, since
 * `Object.isFrozen` would also skip what a game has frozen only at the top. A typed array cannot be frozen.
 */
export function deepFreeze<Value>(value: Value, frozen: WeakSet<object>): Value {
  if (typeof value !== 'object' || value === null || frozen.has(value) || ArrayBuffer.isView(value)) return value;
  frozen.add(Object.freeze(value));
  for (const member of Object.values(value)) deepFreeze(member, frozen);
  return value;
}
