import { useEffect, useState } from 'preact/hooks';

/** Returns the result of `load(key)`: `undefined` while it loads, and an `Error` if it failed. */
export function useLoaded<Value>(
  key: string | undefined,
  load: (key: string) => Promise<Value>,
): Value | Error | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: Value | Error }>();
  useEffect(() => {
    let active = true;
    if (key === undefined) return;
    load(key)
      .catch((cause) => Object.assign(new Error(`${key} did not load.`), { cause }))
      .then((value) => active && setLoaded({ key, value }));
    return () => {
      active = false;
    };
  }, [key, load]);
  return loaded?.key === key ? loaded?.value : undefined;
}
