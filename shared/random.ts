export type RandomState = readonly [number, number, number, number];

/**
 * A seeded generator (sfc32). A game keeps a `RandomState` in its state, resumes it with `new Random(state.random)`,
 * draws what it needs, and stores `random.state` again.
 */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #count: number;

  constructor(state: RandomState) {
    [this.#a, this.#b, this.#c, this.#count] = state;
  }

  /** Uses all 53 bits of the integer, so that hidden state cannot be found by brute-forcing the seed. */
  static fromSeed(seed: number): Random {
    const random = new Random([0, seed | 0, Math.floor(seed / 2 ** 32) | 0, 1]);
    for (let stir = 0; stir < 16; stir++) random.fraction();
    return random;
  }

  get state(): RandomState {
    return [this.#a, this.#b, this.#c, this.#count];
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const sum = (this.#a + this.#b + this.#count) | 0;
    this.#count = (this.#count + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = Math.imul(this.#c, 9);
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const order = [...items];
    for (let end = order.length - 1; end > 0; end--) {
      const drawn = this.below(end + 1);
      [order[end], order[drawn]] = [order[drawn] as Item, order[end] as Item];
    }
    return order;
  }
}
