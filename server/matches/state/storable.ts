/** Whether a value comes back from storage as it went in. States are stored and diffed as JSON. */

/** Storing and diffing are recursive, and overflow the stack at a few thousand levels. */
const DEEPEST = 500;
const LONGEST_KEY = 40;
const LONGEST_PATH = 12;

export type Path = readonly (string | number)[];

interface Leeway {
  /** Objects that have been found sound, and cannot have changed since. */
  readonly sound?: WeakSet<object>;
  /** Lets an object's member be undefined, as it may in a view. */
  readonly optionalMembers?: boolean;
}

/** As in `state.hands["player 1"][0]`. A key may be a user's text, so an odd one is quoted and a long one cut. */
export function formatPath(root: string, path: Path): string {
  const steps = path.slice(0, LONGEST_PATH).map((key) => {
    if (typeof key === 'number') return `[${key}]`;
    const short = key.length > LONGEST_KEY ? `${key.slice(0, LONGEST_KEY)}…` : key;
    return /^[A-Za-z_$][\w$]*$/.test(short) ? `.${short}` : `[${JSON.stringify(short).replace(/\p{C}/gu, '?')}]`;
  });
  return root + steps.join('') + (path.length > LONGEST_PATH ? '…' : '');
}

/**
 * A sentence with the path and kind of the first thing in `value` that would not survive, such as "state.seen is a Set,
 * which is stored as {}. Use an array." `-0`, which comes back as 0, and objects with no prototype are let through.
 */
export function storageProblem(value: unknown, root = 'state', leeway: Leeway = {}): string | undefined {
  const path: (string | number)[] = [];
  const problem = problemIn(value, path, [], leeway);
  return problem && `${formatPath(root, path)} ${problem}`;
}

/** If there is a problem, `path` is left leading to it. */
function problemIn(value: unknown, path: (string | number)[], parents: object[], leeway: Leeway): string | undefined {
  if (value === undefined && leeway.optionalMembers && typeof path.at(-1) === 'string') return undefined;
  if (typeof value !== 'object') return primitiveProblem(value, typeof path.at(-1) === 'number');
  if (value === null || leeway.sound?.has(value)) return undefined;
  if (parents.includes(value)) return 'refers back to an object that holds it, which cannot be stored. Use an id.';
  if (parents.length >= DEEPEST) return `is nested over ${DEEPEST} deep, which cannot be stored. Use a flat array.`;
  const own = classProblem(value) ?? lostMemberProblem(value);
  if (own) return own;

  parents.push(value);
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    path.push(key);
    const problem = problemIn((value as Record<string | number, unknown>)[key], path, parents, leeway);
    if (problem) return problem;
    path.pop();
  }
  parents.pop();
  return undefined;
}

function primitiveProblem(value: unknown, inArray: boolean): string | undefined {
  const fate = inArray ? 'is stored as null' : 'is not stored';
  switch (typeof value) {
    case 'number':
      return Number.isFinite(value) ? undefined : `is ${value}, which is stored as null. Use a finite number, or null.`;
    case 'undefined':
      return `is undefined, which ${fate}. Use null.`;
    case 'bigint':
      return 'is a BigInt, which cannot be stored. Use a number or a string.';
    case 'function':
    case 'symbol':
      return `is a ${typeof value}, which ${fate}. Use a string that names it.`;
    default:
      return undefined;
  }
}

const ADVICE: Readonly<Record<string, string>> = {
  Map: 'is a Map, which is stored as {}. Use a plain object.',
  Set: 'is a Set, which is stored as {}. Use an array.',
  Date: 'is a Date, which is stored as a string. Use a number.',
  Promise: 'is a Promise, which is stored as {}. Rules cannot be async.',
  Random: 'is a Random, which is stored as {}. Keep its `state`, and resume it with new Random(state).',
};

/** It goes by the shape of the prototype chain, since a test runner may give a game its own `Object` and `Array`. */
function classProblem(value: object): string | undefined {
  const prototype = Object.getPrototypeOf(value);
  const isPlain = Array.isArray(value) ? Array.isArray(prototype) : !prototype || !Object.getPrototypeOf(prototype);
  if (isPlain) return undefined;
  const name: string = prototype?.constructor?.name || 'a class';
  if (Object.hasOwn(ADVICE, name)) return ADVICE[name];
  const instead = ArrayBuffer.isView(value) || Array.isArray(value) ? 'a plain array' : 'a plain object';
  return `is an instance of ${name}, which is stored without its class. Use ${instead}.`;
}

function lostMemberProblem(value: object): string | undefined {
  const isArray = Array.isArray(value);
  const keys = Reflect.ownKeys(value);
  // An array lists its indexes, then `length`, and then anything else.
  const lost = isArray
    ? keys[keys.lastIndexOf('length') + 1]
    : keys.find((key) => typeof key === 'symbol' || !Object.prototype.propertyIsEnumerable.call(value, key));
  if (lost === undefined) return undefined;
  const kind = typeof lost === 'symbol' ? 'a symbol for a key' : isArray ? 'a named member' : 'a hidden member';
  return `has ${kind}, ${JSON.stringify(String(lost))}, which is not stored.`;
}
