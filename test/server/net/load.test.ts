import { expect, test } from 'vitest';
import { FakeClock } from '../../support/fake-clock.ts';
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
  expect(metrics.event_loop_delay_seconds).toBeGreaterThanOrEqual(0);
  expect(text).not.toMatch(new RegExp(`${code}|Annabel`));
});

test('a saturated server refuses new rooms, plays on in those that it has, and takes rooms again when it can', async () => {
  const tick = (state, now) => {
    for (const until = performance.now() + 20; performance.now() < until; );
    return { ...state, round: state.round + 1, deadline: now + 20 };
  };
  const next = ({ deadline, round }) => ({ wakeAt: round > 1 ? deadline : 0, waitingFor: [], realTime: false });
  const greedy = { ...riddle, rules: { ...riddle.rules, tick, next, outcome: () => undefined } };
  const server = await serve({ games: [greedy], maxLoad: 50 });
  const ask = async () => (await createRoom(server)).code;
  const { code, token } = await createRoom(server);
  const ann = await SocketClient.join(server, code, { token });
  ann.send({ type: 'start' });
  await expect.poll(ask, { interval: 200 }).toBe('server-busy');
  const bo = await SocketClient.join(server, code);
  await bo.until(() => bo.last('patch'));
  ann.send({ type: 'stop' });
  await expect.poll(ask, { interval: 200 }).toMatch(/^[A-Z]{4}$/);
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
