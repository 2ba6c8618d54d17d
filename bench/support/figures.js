export function median(values) {
  const sorted = values.toSorted((one, other) => one - other);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Undefined if there are no values. */
export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.floor(share * values.length)];
}

/** The median of one figure over some runs, with its least and its most. */
export function spread(runs, figure, digits = 1) {
  const values = runs.map((run) => run[figure]);
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  return runs.length > 1 ? `${middle} (${least}–${most})` : middle;
}

export function medianOf(runs, figure) {
  return median(runs.map((run) => run[figure]));
}

/** A flag for `parseArgs`. */
export function number(usual) {
  return { type: 'string', default: String(usual) };
}
