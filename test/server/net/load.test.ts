import { monitorEventLoopDelay, performance } from 'node:perf_hooks';
import { expect, test, vi } from 'vitest';
import { FakeClock } from '../../support/fake-clock.ts';
import { fakeTimers } from '../../support/fake-timers.ts';
import { riddle } from '../../support/riddle.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

async function metricsOf({ localLink }) {
  const text = await (await fetch(`${localLink}metrics`)).text();
  const rows = [...text.matchAll(/^lantern_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]);
  return { text, ...Object.fromEntries(rows) };
}

test('the metrics count ticks, bytes, writes and refusals by cause, and hold no code or name', async () => {
  const clock = new FakeClock();
  const server = await serve({ clock, maxRooms: 1 });
  const { code, token } = await createRoom(server);
  const ann = await SocketClient.join(server, code, { name: 'Annabel', token });
  ann.send({ type: 'start' });
  await ann.until(() => ann.view);
  await clock.advance(ann.room.match.countdown + 1000, () => ann.sync());
  clock.jump(325);
  await clock.advance(0);
  await ann.refusalOf('{"type":"sit","seat":"Annabel"}');
  await createRoom(server);
  await SocketClient.connect(server, 'AAAA');
  await ann.sync();

  const { text, ...metrics } = await metricsOf(server);
  expect(metrics).toMatchObject({
    rooms: 1,
    members: 1,
    tick_duration_seconds_count: ann.tick,
    tick_lateness_seconds_count: ann.tick,
    'tick_lateness_seconds_bucket{le="0.001"}': 8,
    tick_lateness_seconds_sum: 0.275,
    'refusals_total{cause="no-such-seat"}': 1,
    'refusals_total{cause="server-full"}': 1,
    'refusals_total{cause="no-such-room"}': 1,
  });
  const heard = ann.frames.reduce((sum, frame) => sum + Buffer.byteLength(frame), 0);
  expect(metrics.sent_bytes_total - heard).toBeLessThan(200);
  expect(metrics.sent_bytes_total).toBeGreaterThan(heard);
  for (const name of ['received_bytes_total', 'store_latency_seconds_count', 'cpu_seconds_total', 'memory_bytes']) {
    expect(metrics[name]).toBeGreaterThan(0);
  }
  expect(text).not.toMatch(new RegExp(`${code}|Annabel`));
});

test.each([
  [130, 0.03],
  [99, 0],
])('samples of the event loop that are %i ms apart, and due every 100, are a delay of %f s', async (ms, delay) => {
  const histograms = Object.getPrototypeOf(monitorEventLoopDelay());
  vi.spyOn(histograms, 'percentile').mockImplementation((percent) => (percent === 99 ? ms * 1e6 : 0));
  const server = await serve({ clock: new FakeClock() });
  expect((await metricsOf(server)).event_loop_delay_seconds).toBe(delay);
});

test('a saturated server refuses new rooms, plays on in those that it has, and takes rooms again when it can', async () => {
  fakeTimers('setInterval', 'clearInterval');
  const loop = vi.spyOn(performance, 'eventLoopUtilization');
  const spend = (ms, utilization) => {
    loop.mockReturnValue({ utilization });
    vi.advanceTimersByTime(ms);
  };
  const server = await serve({ games: [riddle], clock: new FakeClock(), maxLoad: 50 });
  const ask = async () => (await createRoom(server)).code;
  const { code, token } = await createRoom(server);

  spend(500, 1);
  expect(await ask()).toMatch(/^[A-Z]{4}$/);
  spend(1500, 1);
  expect(await ask()).toBe('server-busy');

  const ann = await SocketClient.join(server, code, { token });
  const bo = await SocketClient.join(server, code);
  ann.send({ type: 'start' });
  ann.send({ type: 'input', seat: 'player1', input: { say: 1 } });
  await bo.until(() => bo.view?.silent.length === 1);
  expect(await ask()).toBe('server-busy');

  spend(1500, 0);
  expect(await ask()).toMatch(/^[A-Z]{4}$/);
});

test.each([false, true])('frames of every length reach a client whole (binary: %s)', async (binary) => {
  const view = ({ said }) => 'é'.repeat(said.player1 ?? 0) + '.'.repeat((said.player1 ?? 0) % 2);
  const wordy = { ...riddle, rules: { ...riddle.rules, view } };
  const server = await serve({ games: [wordy], clock: new FakeClock() });
  const { code, token } = await createRoom(server);
  const ann = await SocketClient.join(server, code, { token, patches: false }, { binary });
  await SocketClient.join(server, code);
  ann.send({ type: 'start' });
  const around = (middle) => Array.from({ length: 24 }, (_, step) => middle - step);
  for (const say of [...around(60), ...around(2 ** 15 - 4)]) {
    ann.send({ type: 'input', seat: 'player1', input: { say } });
    await expect.poll(() => ann.view, { interval: 1 }).toBe(view({ said: { player1: say } }));
  }
});
