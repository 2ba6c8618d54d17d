import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { serve } from '../../support/site.ts';
import { databaseOn, TestStore } from '../../support/test-store.ts';

const MIB = 2 ** 20;

/** A server with one replay, of `pages` pages. It counts the reads, each of which takes `readMs`. */
async function serveReplay({ pages = 68, pageBytes = MIB / 4, readMs = 0 } = {}) {
  const clock = new FakeClock();
  const reads = { pages: 0, scores: 0 };
  const archive = {
    prune: async () => {},
    replaySize: async () => ({ total: pages * pageBytes, largestPage: pageBytes }),
    async replayPage(_id, start) {
      reads.pages++;
      return { text: String(start % 10).repeat(pageBytes), next: start + 1 < pages ? start + 1 : null };
    },
    async highScores() {
      reads.scores++;
      clock.jump(readMs);
      return [];
    },
  };
  const server = await serve({ clock, opened: { ...databaseOn(new TestStore()), archive }, trustProxy: ['127.0.0.1'] });

  /** Resolves to the response, of which nothing is read. `from` numbers the address that it comes from. */
  async function ask(path, from = 1) {
    const headers = { 'x-forwarded-for': `198.51.100.${from}` };
    const request = get(server.localLink + path, { headers, agent: false }).on('error', () => {});
    onTestFinished(() => request.destroy());
    return (await once(request, 'response'))[0].on('error', () => {});
  }
  const askAtOnce = (count, path, from = () => 1) =>
    Promise.all(Array.from({ length: count }, (_, index) => ask(path, from(index))));
  return { server, clock, reads, ask, askAtOnce };
}

const granted = (answers) => answers.filter(({ statusCode }) => statusCode === 200);

test('a replay arrives whole and in order', async () => {
  const { server } = await serveReplay({ pages: 3 });
  const text = await (await fetch(`${server.localLink}api/replays/one`)).text();
  expect(text).toBe(['0', '1', '2'].map((digit) => digit.repeat(MIB / 4)).join(''));
});

test('of 200 requests at once for a replay of 17 MB, those over the limit are refused before any of it is read', async () => {
  const { reads, askAtOnce } = await serveReplay();
  const answers = await askAtOnce(200, 'api/replays/one');
  expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([...Array(6).fill(200), ...Array(194).fill(429)]);
  // The kernel's buffers take some pages, but a client that reads nothing is not sent them all.
  expect(reads.pages).toBeLessThan(6 * 68);
});

test('downloads from many addresses share a limit of memory, and one that ends makes room', async () => {
  const { ask, askAtOnce } = await serveReplay({ pages: 3, pageBytes: 15 * MIB });
  const sent = granted(await askAtOnce(20, 'api/replays/one', (index) => index));
  expect(sent).toHaveLength(4);
  sent[0].destroy();
  await expect.poll(async () => (await ask('api/replays/one', 99)).statusCode).toBe(200);
});

test('one address cannot take all of that memory, nor keep it by dropping pipelined requests', async () => {
  const { server, clock, reads, ask } = await serveReplay({ pages: 4, pageBytes: 6 * MIB });
  const socket = connect(server.port, '127.0.0.1');
  socket.write('GET /api/replays/one HTTP/1.1\r\nHost: lantern\r\nX-Forwarded-For: 198.51.100.1\r\n\r\n'.repeat(2));
  await vi.waitUntil(() => reads.pages >= 2);
  expect([(await ask('api/replays/one')).statusCode, (await ask('api/replays/one', 2)).statusCode]).toEqual([429, 200]);
  socket.destroy();
  await expect.poll(async () => (await ask('api/replays/one')).statusCode).toBe(200);
  await clock.advance(10_000);
  expect((await ask('api/replays/one')).statusCode).toBe(200);
});

test('slow reads take their share of the time, however many addresses ask, and none is refused for it', async () => {
  const { clock, reads, askAtOnce } = await serveReplay({ readMs: 100 });
  const start = clock.now();
  const answers = askAtOnce(10, 'api/scores', (index) => index);
  await vi.waitUntil(() => clock.advance(50).then(() => reads.scores === 10), { interval: 1, timeout: 15_000 });
  expect(clock.now() - start).toBeGreaterThan((1000 * 800) / LIMITS.readMsPerSecond);
  expect(granted(await answers)).toHaveLength(10);
});

test('every kind of request counts against its address, and large answers count for more', async () => {
  const { server, clock, ask } = await serveReplay();
  const id = server.showReplay(' '.repeat(20 * MIB));
  const headers = { 'x-forwarded-for': '198.51.100.1' };
  await fetch(`${server.localLink}api/replays/${id}`, { method: 'HEAD', headers });
  const socket = connect(server.port, '127.0.0.1').resume();
  const request = 'GET /healthz HTTP/1.1\r\nHost: lantern\r\nX-Forwarded-For: 198.51.100.1\r\n';
  socket.write(
    `${`${request}\r\n`.repeat(LIMITS.perAddress * LIMITS.requestsBurst - 82)}${request}Connection: close\r\n\r\n`,
  );
  await once(socket, 'close');
  expect([(await ask('api/server')).statusCode, (await ask('api/server', 2)).statusCode]).toEqual([429, 200]);
  await clock.advance(100);
  expect((await ask('api/server')).statusCode).toBe(200);
});
