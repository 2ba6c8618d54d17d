import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP relay to a server on loopback, which can play a network that dies without a word. */
export async function relayTo({ port }) {
  const pairs = [];
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => {});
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
    /** The connections of this moment go silent for good, and never close. New ones work. */
    freeze() {
      for (const [near, far] of pairs) {
        near.unpipe(far);
        far.unpipe(near);
      }
    },
  };
}
