import { Random } from '../../shared/random.ts';

const { LANTERN_TEST_RUNS = '1', LANTERN_TEST_SEED = '1' } = process.env;
const [RUNS, SEED] = [Number(LANTERN_TEST_RUNS), Number(LANTERN_TEST_SEED)];
if (!(RUNS >= 1) || !Number.isSafeInteger(SEED)) {
  throw new Error('LANTERN_TEST_RUNS must be 1 or more, and LANTERN_TEST_SEED a whole number.');
}

export const TIMEOUT = 60_000 * RUNS;

/** Runs `trial` on `usually` successive seeds, or LANTERN_TEST_RUNS times as many. A failure names its seed. */
export async function onSeeds(usually: number, trial: (random: Random, seed: number) => unknown) {
  for (let seed = SEED; seed < SEED + usually * RUNS; seed++) {
    try {
      await trial(Random.fromSeed(seed), seed);
    } catch (error) {
      error.message = `With LANTERN_TEST_SEED=${seed}: ${error.message}`;
      throw error;
    }
  }
}

/** Picks a key of `weights`, each as often as its value says. */
export function weighted(random: Random, weights: Record<string, number>) {
  return random.pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key)));
}

/** Gives the store's one room a fixed code and a seeded generator, and returns the code. */
export function seedRoom(store, random: Random) {
  const [[code, documents]] = store.documents;
  const room = { ...store.read(code, 'room'), code: 'BCDF', random: Random.fromSeed(random.below(2 ** 32)).state };
  store.documents = new Map([[room.code, { ...documents, room: { snapshot: JSON.stringify(room), delta: null } }]]);
  return room.code;
}
