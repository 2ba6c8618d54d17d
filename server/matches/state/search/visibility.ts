/** Which parts of a state a view shows. It finds out by changing each, and seeing whether the view changes. */
import type { SeatId } from '../../../../shared/game.ts';
import type { Json } from '../../../../shared/json.ts';
import { diff } from '../../../../shared/patch/diff.ts';
import type { Path } from '../storable.ts';
import type { Budget } from './budget.ts';
import { type Branch, isBranch, keysOf, memberOf, withValueAt } from './paths.ts';

const MOST_PEERS = 4;

type Leaf = Exclude<Json, Branch>;

export class Visibility {
  readonly #real: Json;
  readonly #look: (state: Json) => Json;
  readonly #seats: readonly SeatId[];
  readonly #budget: Budget;
  readonly #seen: Json;
  /** The objects that the view passes on as they are. */
  readonly #passed = new Set<Branch>();
  /** The values in each family, such as all the cells of a board. */
  readonly #families = new Map<string, Set<Leaf>>();
  /** By path. */
  readonly #shown = new Map<string, boolean>();

  constructor(real: Json, look: (state: Json) => Json, seats: readonly SeatId[], budget: Budget) {
    this.#real = real;
    this.#look = look;
    this.#seats = seats;
    this.#budget = budget;
    this.#seen = look(real);
    this.#notePassed(this.#seen);
    this.#noteFamilies(real, []);
  }

  /** The real state, with what it hides taken from `fresh`. It throws if the budget runs out. */
  maskWith(fresh: Json): Json {
    return this.#mask(this.#real, fresh, []) as Json;
  }

  /** Returns nothing for a hidden part that `fresh` does not have. */
  #mask(real: Json, fresh: Json | undefined, path: Path): Json | undefined {
    if (real === fresh || (isBranch(real) && this.#passed.has(real))) return real;
    if (!isBranch(real)) return this.#isShown(real, fresh, path) ? real : fresh;
    if (fresh !== undefined && !this.#shows(path, fresh)) return fresh;

    const keys = keysOf(real);
    const members = keys.map((key) => this.#mask(memberOf(real, key) as Json, memberOf(fresh, key), [...path, key]));
    const isNew = !isBranch(fresh);
    if (isNew && keys.length > 0 && members.every((member) => member === undefined)) return fresh;
    // What is new and partly shown, such as a piece with an id, keeps its shape.
    const kept = keys.flatMap((key, index): [Path[number], Json][] => {
      const member = members[index];
      if (member !== undefined) return [[key, member]];
      return isNew ? [[key, blank(memberOf(real, key) as Json)]] : [];
    });
    return Array.isArray(real) ? kept.map(([, member]) => member) : Object.fromEntries(kept);
  }

  #isShown(real: Leaf, fresh: Json | undefined, path: Path): boolean {
    const key = JSON.stringify(path);
    const shown = this.#shown.get(key) ?? this.#isToldApart(real, fresh, path);
    this.#shown.set(key, shown);
    return shown;
  }

  /**
   * A value is shown if the view tells it from all values near it, or from all the others of its family. Telling it from its fresh
   * value is not enough, since a view may say that someone has chosen, and not what.
   */
  #isToldApart(real: Leaf, fresh: Json | undefined, path: Path): boolean {
    if (real === null) return fresh === undefined || this.#shows(path, fresh);
    if (typeof real === 'boolean') return this.#shows(path, !real);
    const family = this.#seats.includes(real as string) ? this.#seats : (this.#families.get(familyOf(path)) ?? []);
    return [neighboursOf(real), [...family]].some((values) => {
      const others = values.filter((value) => typeof value === typeof real && value !== real && value !== fresh);
      return others.length > 0 && others.slice(0, MOST_PEERS).every((value) => this.#shows(path, value));
    });
  }

  /** Whether the view changes with this value in the place of the real one. A view that throws has read it. */
  #shows(path: Path, value: Json): boolean {
    if (!this.#budget.spend()) throw new RangeError('The search has no steps left.');
    try {
      return diff(this.#seen, this.#look(withValueAt(this.#real, path, value))) !== undefined;
    } catch {
      return true;
    }
  }

  #notePassed(seen: Json | undefined): void {
    if (!isBranch(seen)) return;
    this.#passed.add(seen);
    for (const member of Object.values(seen)) this.#notePassed(member);
  }

  #noteFamilies(real: Json, path: Path): void {
    if (!isBranch(real)) {
      const family = familyOf(path);
      this.#families.set(family, (this.#families.get(family) ?? new Set()).add(real));
    } else if (!this.#passed.has(real)) {
      for (const key of keysOf(real)) this.#noteFamilies(memberOf(real, key) as Json, [...path, key]);
    }
  }
}

function familyOf(path: Path): string {
  return path.filter((key) => typeof key === 'string').join('.');
}

/** A string keeps its length, which a view may show while it hides the rest. */
function neighboursOf(value: number | string): Leaf[] {
  if (typeof value === 'number') return [value + 1, value - 1, value + 2, value + 100];
  const places = new Set([0, value.length >> 1, Math.max(0, value.length - 1)]);
  return [...places].map((place) => `${value.slice(0, place)}\u00a4${value.slice(place + 1)}`);
}

function blank(value: Json): Json {
  if (isBranch(value)) return Array.isArray(value) ? [] : {};
  return typeof value === 'number' ? 0 : typeof value === 'string' ? '' : value && false;
}
