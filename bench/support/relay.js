import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP relay to a port on loopback. Each way takes half of `rtt`, give or take `jitter` of that, and keeps its order. */
export async function delayingRelay(port, rtt, jitter) {
  const sockets = new Set();
  const carry = (from, to) => {
    let previous = Promise.resolve();
    const later = (act) => {
      const due = new Promise((resolve) => setTimeout(resolve, (rtt / 2) * (1 + jitter * (2 * Math.random() - 1))));
      previous = Promise.all([previous, due]).then(act);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (data) => later(() => to.write(data)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => {});
  };
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    carry(near, far);
    carry(far, near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    port: relay.address().port,
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
