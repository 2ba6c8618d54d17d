/** Computes a value once for each immutable object. The result keeps its identity, so a diff can skip it. */
export function memoized<Source extends object, Value>(compute: (source: Source) => Value): (source: Source) => Value {
  const values = new WeakMap<Source, Value>();
  return (source) => {
    if (!values.has(source)) values.set(source, compute(source));
    return values.get(source) as Value;
  };
}
