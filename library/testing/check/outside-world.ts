import { Random } from '../../../shared/random.ts';

/** An odd number of ms, over a year, so that every field of a date changes. */
const LATER_MS = 34_567_890_123;

/**
 * Runs `task`, which must not await, with a seeded `Math.random` and, if it is the `second` run, other numbers and later clocks.
 * A game that reads any of them then plays differently for certain. `read` gets the name of each that is used.
 */
export function inWorld<Value>(seed: number, second: boolean, read: Set<string>, task: () => Value): Value {
  const random = Random.fromSeed(second ? -1 - seed : seed);
  const ahead = second ? LATER_MS : 0;
  const [RealDate, realNow, realReading] = [Date, Date.now, performance.now.bind(performance)];
  const noting = (name: string, get: () => number) => (): number => {
    read.add(name);
    return get();
  };
  const date = noting('new Date()', () => realNow() + ahead);
  const LaterDate = new Proxy(RealDate, {
    apply: (target) => new target(date()).toString(),
    construct: (target, given, made) => Reflect.construct(target, given.length > 0 ? given : [date()], made),
  });
  const restores = [
    replace(
      Math,
      'random',
      noting('Math.random()', () => random.fraction()),
    ),
    replace(
      RealDate,
      'now',
      noting('Date.now()', () => realNow() + ahead),
    ),
    replace(
      performance,
      'now',
      noting('performance.now()', () => realReading() + ahead),
    ),
    replace(globalThis, 'Date', LaterDate),
  ];
  try {
    return task();
  } finally {
    for (const restore of restores) restore();
  }
}

function replace(owner: object, name: string, value: unknown): () => void {
  const was = Object.getOwnPropertyDescriptor(owner, name);
  Reflect.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => void (was ? Reflect.defineProperty(owner, name, was) : Reflect.deleteProperty(owner, name));
}
