/** On a map whose sides are joined, turns it so that the viewer's colony is in the middle, with a neighbour on each side. */
import { computed } from '@preact/signals';
import type { BattleLemming, BattleView, Cell, LemmingsSignal } from '../../../../shared/games/lemmings/view.ts';
import type { LemmingsTable } from '../table.ts';

/**
 * How many columns to the right everything is drawn, to bring the way from the colony's entrance to its exit near the middle.
 * It is a whole number of sectors, so that no door is cut by an edge.
 */
export function shiftFor({ rows, wraps, bases }: BattleView, colony: number): number {
  const [base, width] = [bases[colony], rows[0]?.length ?? 0];
  if (!base || !wraps) return 0;
  const { entrance, exits } = base;
  const toExit = (((exits[0] ?? entrance).col - entrance.col + 1.5 * width) % width) - width / 2;
  const sector = width / bases.length;
  return (Math.round((1.5 * width - entrance.col - toExit / 2) / sector) * sector) % width;
}

/** Returns a function that shifts a match's views. What has not changed between two of them keeps its identity. */
export function shifter(first: BattleView, shift: number): (view: BattleView) => BattleView {
  const width = first.rows[0]?.length ?? 0;
  const moved = <Place extends Cell>(place: Place): Place => ({ ...place, col: (place.col + shift) % width });
  const bases = first.bases.map((base) => ({ ...base, entrance: moved(base.entrance), exits: base.exits.map(moved) }));
  const rowsOf = cached((rows: readonly string[]) =>
    rows.map((row) => row.slice(width - shift) + row.slice(0, width - shift)),
  );
  const lemmingOf = cached<BattleLemming, BattleLemming>(moved);
  return (view) => ({ ...view, bases, rows: rowsOf(view.rows), lemmings: view.lemmings.map(lemmingOf) });
}

function cached<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

/** Inputs name lemmings and not cells, so only views and cursors need shifting. */
export function shiftedTable(table: LemmingsTable, first: BattleView, shift: number): LemmingsTable {
  if (shift === 0) return table;
  const width = first.rows[0]?.length ?? 0;
  const shifted = shifter(first, shift);
  const moved = (signal: LemmingsSignal, by: number): LemmingsSignal => ({ ...signal, x: (signal.x + by) % width });
  return {
    ...table,
    view: computed(() => (table.view.value.rules === 'battle' ? shifted(table.view.value) : table.view.value)),
    signal: (signal) => table.signal(moved(signal, width - shift)),
    onSignal: (listener) => table.onSignal((signal, from) => listener(moved(signal, shift), from)),
  };
}
