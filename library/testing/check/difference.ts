import { formatPath, type Path } from '../../../server/matches/state/storable.ts';

const LONGEST_QUOTE = 200;

export interface Difference {
  readonly path: Path;
  readonly one: unknown;
  readonly other: unknown;
}

/** Where two JSON values first differ. The order of keys does not count. */
export function firstDifference(one: unknown, other: unknown): Difference | undefined {
  if (one === other) return undefined;
  if (!isObject(one) || !isObject(other) || Array.isArray(one) !== Array.isArray(other))
    return Object.is(one, other) ? undefined : { path: [], one, other };
  const keys = Array.isArray(one)
    ? ((other.length as number) > one.length ? (other as unknown as unknown[]) : one).keys()
    : [...Object.keys(one), ...Object.keys(other).filter((key) => !Object.hasOwn(one, key))];
  for (const key of keys) {
    const found = firstDifference(one[key], other[key]);
    if (found) return { ...found, path: [key, ...found.path] };
  }
  return undefined;
}

export function isObject(value: unknown): value is Record<string | number, unknown> {
  return typeof value === 'object' && value !== null;
}

/** As in `state.dice[0] is 3`, and the other value. */
export function describeDifference(root: string, { path, one, other }: Difference): [first: string, second: string] {
  return [`${formatPath(root, path)} is ${quote(one)}`, quote(other)];
}

/** A value as one short line. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'missing');
  } catch {
    text = 'something that is not JSON';
  }
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
