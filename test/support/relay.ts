import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { Random } from '../../shared/random.ts';

interface Lag {
  /** In ms, each way. */
  readonly delay: number;
  /** In ms, either side of the delay. */
  readonly jitter: number;
  readonly seed: number;
}

/** Returns a function from the time of sending to the time of arrival. As in TCP, messages stay in order. */
export function arrivals({ delay, jitter, seed }: Lag) {
  const random = Random.fromSeed(seed);
  let last = 0;
  return (now: number) => {
    last = Math.max(last, now + delay - jitter + random.below(2 * jitter + 1));
    return last;
  };
}

/** A TCP relay to a server on loopback, which can go silent without closing. */
export async function relayTo({ port }) {
  const pairs = [];
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) socket.setNoDelay().on('error', () => {});
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  return {
    port: relay.address().port,
    /** The current connections pass nothing more, and never close. New ones work. Returns a function that ends them. */
    freeze() {
      const frozen = pairs.flat();
      for (const socket of frozen) socket.unpipe();
      return () => {
        for (const socket of frozen) socket.destroy();
      };
    },
  };
}
