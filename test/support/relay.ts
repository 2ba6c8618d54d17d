import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { PassThrough, Transform } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { Random } from '../../shared/random.ts';

interface Lag {
  /** In ms, each way. */
  readonly delay: number;
  /** In ms, either side of the delay. */
  readonly jitter: number;
  readonly seed: number;
}

/** Gives the time at which what is sent at `now` arrives. As in TCP, nothing overtakes. */
export function arrivals({ delay, jitter, seed }: Lag) {
  const random = Random.fromSeed(seed);
  let last = 0;
  return (now: number) => {
    last = Math.max(last, now + delay - jitter + random.below(2 * jitter + 1));
    return last;
  };
}

function delayed(lag: Lag) {
  const arrivalOf = arrivals(lag);
  let sent = Promise.resolve();
  return new Transform({
    transform(chunk, _encoding, done) {
      const due = arrivalOf(performance.now());
      sent = sent.then(() => setTimeout(Math.max(due - performance.now(), 0))).then(() => void this.push(chunk));
      done();
    },
    flush: (done) => void sent.then(() => done()),
  });
}

/** A TCP relay to a server on loopback, which can play a slow network, or one that dies without a word. */
export async function relayTo({ port }, lag?: Lag) {
  const pairs = [];
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) socket.setNoDelay().on('error', () => {});
    near.once('data', (request) => {
      // Only the game's socket is slowed, so that pages load quickly.
      const slow = lag && /^upgrade: websocket/im.test(request.toString());
      const [up, down] = [0, 1].map((way) => (slow ? delayed({ ...lag, seed: lag.seed + way }) : new PassThrough()));
      up.write(request);
      near.pipe(up).pipe(far).pipe(down).pipe(near);
    });
    pairs.push([near, far]);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  return {
    port: relay.address().port,
    /** The connections of this moment go silent for good, and never close. New ones work. */
    freeze() {
      for (const socket of pairs.flat()) socket.unpipe();
    },
  };
}
