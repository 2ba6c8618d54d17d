/** Splitting people into tables. It knows nothing of rooms. */
import type { MemberId } from '../../../shared/protocol.ts';

export interface Entrant {
  readonly id: MemberId;
  /** How many seats they take. It is more than one for people who share a keyboard. */
  readonly seats: number;
  readonly team?: number;
}

/** How bad it is for two entrants to share a table. */
export type Cost = (one: Entrant, other: Entrant) => number;

/** Entrants who are dealt among themselves. */
interface Pool {
  readonly entrants: readonly Entrant[];
  readonly tables: number;
}

const MOST_PASSES = 4;

/**
 * Deals tables whose sizes differ by one at most, and are at most `size`. It fills them in the order given, and then swaps
 * entrants for as long as that lowers the total cost. With `byTeam` each table is of one team, if the sizes allow it.
 */
export function deal(entrants: readonly Entrant[], size: number, byTeam: boolean, cost: Cost): MemberId[][] {
  return poolsOf(entrants, size, byTeam).flatMap((pool) => improve(fill(pool), cost));
}

export function tableCount(entrants: readonly Entrant[], size: number, byTeam: boolean): number {
  return poolsOf(entrants, size, byTeam).reduce((sum, { tables }) => sum + tables, 0);
}

function seatCount(entrants: readonly Entrant[]): number {
  return entrants.reduce((sum, { seats }) => sum + seats, 0);
}

function poolOf(entrants: readonly Entrant[], size: number): Pool {
  return { entrants, tables: Math.min(entrants.length, Math.ceil(seatCount(entrants) / size)) };
}

function poolsOf(entrants: readonly Entrant[], size: number, byTeam: boolean): Pool[] {
  const teams = [...new Set(entrants.map(({ team }) => team))].map((team) =>
    entrants.filter((one) => one.team === team),
  );
  for (let most = size; byTeam && most >= Math.min(size, 3); most--) {
    const pools = teams.map((team) => poolOf(team, most));
    const means = pools.map((pool) => seatCount(pool.entrants) / pool.tables);
    if (Math.ceil(Math.max(...means)) - Math.floor(Math.min(...means)) <= 1) return pools;
  }
  return [poolOf(entrants, size)];
}

function fill({ entrants, tables: count }: Pool): Entrant[][] {
  const total = seatCount(entrants);
  const tables = Array.from({ length: count }, (): Entrant[] => []);
  const spaceAt = (table: Entrant[]): number => Math.ceil((total - tables.indexOf(table)) / count) - seatCount(table);
  for (const entrant of entrants.toSorted((one, other) => other.seats - one.seats)) {
    const fitting = tables.find((table) => spaceAt(table) >= entrant.seats);
    (fitting ?? tables.toSorted((one, other) => spaceAt(other) - spaceAt(one))[0])?.push(entrant);
  }
  return tables.filter((table) => table.length > 0);
}

function improve(dealt: readonly (readonly Entrant[])[], cost: Cost): MemberId[][] {
  const entrants = dealt.flat();
  const costs = entrants.map((one) => entrants.map((other) => (one === other ? 0 : cost(one, other))));
  const places = dealt.flatMap((table, index) => table.map(() => index));
  const between = (one: number, other: number): number => costs[one]?.[other] ?? 0;
  // For each table, the cost of each entrant against those who sit there.
  const sums = dealt.map((_, table) =>
    costs.map((row) => row.reduce((sum, value, other) => sum + (places[other] === table ? value : 0), 0)),
  );
  const costAt = (table: number, entrant: number): number => sums[table]?.[entrant] ?? 0;

  const swapIfBetter = (one: number, other: number): boolean => {
    const [here = 0, there = 0] = [places[one], places[other]];
    if (here === there || entrants[one]?.seats !== entrants[other]?.seats) return false;
    const after = costAt(there, one) + costAt(here, other) - 2 * between(one, other);
    if (after >= costAt(here, one) + costAt(there, other)) return false;
    [places[one], places[other]] = [there, here];
    const shift = (entrant: number): number => between(entrant, other) - between(entrant, one);
    sums[here] = entrants.map((_, entrant) => costAt(here, entrant) + shift(entrant));
    sums[there] = entrants.map((_, entrant) => costAt(there, entrant) - shift(entrant));
    return true;
  };
  for (let pass = 0, swapped = true; swapped && pass < MOST_PASSES; pass++) {
    swapped = false;
    for (let one = 0; one < entrants.length; one++) {
      for (let other = 0; other < one; other++) swapped = swapIfBetter(one, other) || swapped;
    }
  }
  return dealt.map((_, table) => entrants.filter((_, index) => places[index] === table).map(({ id }) => id));
}
