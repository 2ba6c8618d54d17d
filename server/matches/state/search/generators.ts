/** Finding the generators in a state, so that the search bot can roll dice of its own even if the view shows them. */
import type { Json } from '../../../../shared/json.ts';
import { Random } from '../../../../shared/random.ts';
import type { Path } from '../storable.ts';
import { isBranch, keysOf, memberOf, withValueAt } from './paths.ts';

/** Nearly every seed, and every word of a generator, is further from 0 than this. */
const LARGE = 2 ** 16;

export interface Generator {
  readonly path: Path;
  /** For a single number, two values that it can have. Otherwise it is a `RandomState`. */
  readonly samples?: readonly [number, number];
}

/** A `RandomState` is known by its shape, and a seed by being a large integer that differs between two new matches. */
export function generatorsIn(state: Json, one?: Json, other?: Json, path: Path = []): Generator[] {
  if (isRandomState(state)) return [{ path }];
  if (isBranch(state)) {
    return keysOf(state).flatMap((key) =>
      generatorsIn(memberOf(state, key) as Json, memberOf(one, key), memberOf(other, key), [...path, key]),
    );
  }
  const isSeed = typeof state === 'number' && isInteger(one) && isInteger(other) && one !== other;
  return isSeed && [one, other].some(isLarge) ? [{ path, samples: [one, other] }] : [];
}

export function reseeded(state: Json, generators: readonly Generator[], random: Random): Json {
  return generators.reduce((next, { path, samples }) => {
    // A number between the samples is within whatever range the game's own generator has.
    const value = samples
      ? Math.min(...samples) + random.below(Math.abs(samples[0] - samples[1]) + 1)
      : Random.fromSeed(random.below(2 ** 48)).state;
    return withValueAt(next, path, value);
  }, state);
}

function isRandomState(value: Json): boolean {
  if (!Array.isArray(value) || value.length !== 4 || !value.every((word) => word === (word | 0))) return false;
  // Its three words have any 32 bits, and its count is at least that of the stirring in `fromSeed`.
  return value[3] > 16 && value.slice(0, 3).filter(isLarge).length >= 2;
}

function isInteger(value: Json | undefined): value is number {
  return Number.isInteger(value);
}

function isLarge(value: number): boolean {
  return Math.abs(value) > LARGE;
}
