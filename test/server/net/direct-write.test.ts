import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeDirectly } from '../../../server/net/socket/direct-write.ts';

/** Returns a function that connects two sockets. */
async function listen() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return async () => {
    const far = connect(server.address().port, '127.0.0.1');
    const [[near]] = await Promise.all([once(server, 'connection'), once(far, 'connect')]);
    onTestFinished(() => {
      for (const socket of [near, far]) socket.destroy();
    });
    return { near, far };
  };
}

test.skipIf(process.platform === 'win32')('bytes that the kernel takes at once bypass the stream', async () => {
  const socketPair = await listen();
  const { near, far } = await socketPair();
  const write = vi.spyOn(near, 'write');
  writeDirectly(near, Buffer.from('tick'));
  near.end();
  expect([String(await buffer(far)), write.mock.calls]).toEqual(['tick', []]);
});

test('more than the kernel can take arrives whole and in order, among writes to the stream', async () => {
  const socketPair = await listen();
  const { near, far } = await socketPair();
  const chunks = Array.from({ length: 300 }, () => randomBytes(100_001));
  const writeSome = (some) => {
    for (const [index, chunk] of some.entries()) index % 100 === 99 ? near.write(chunk) : writeDirectly(near, chunk);
  };
  writeSome(chunks.slice(0, 200));
  expect(near.writableLength).toBeGreaterThan(0);
  const received = buffer(far);
  // The kernel has room again, and the stream still has bytes that must go first.
  await once(far, 'readable');
  writeSome(chunks.slice(200));
  near.end();
  expect((await received).equals(Buffer.concat(chunks))).toBe(true);
});

test.skipIf(process.platform === 'win32')(
  'nothing meant for a closed socket reaches the one that has its descriptor now',
  async () => {
    const socketPair = await listen();
    const closed = await socketPair();
    const descriptor = closed.near._handle.fd;
    writeDirectly(closed.near, Buffer.from('tick'));
    closed.near.on('error', () => {}).destroy();
    const { near, far } = await socketPair();
    expect([near._handle.fd, far._handle.fd]).toContain(descriptor);
    writeDirectly(closed.near, Buffer.from('secret'));
    for (const socket of [near, far]) socket.end();
    expect((await Promise.all([buffer(far), buffer(near)])).map(String)).toEqual(['', '']);
  },
);
