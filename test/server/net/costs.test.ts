import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { GAMES } from '../../../server/games/built-in.ts';
import { Account, CostMeter } from '../../../server/rooms/cost-meter.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { riddle } from '../../support/riddle.ts';
import { createRoom, serve, site } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';
import { databaseOn, TestStore } from '../../support/test-store.ts';

const LARGEST_MAP = [...Array(127).fill(`#${'.'.repeat(254)}#`), `O${'#'.repeat(255)}`].join('\n');

/** Lets the meter's slices run. */
async function settle() {
  for (let turn = 0; turn < 20; turn++) await setImmediate();
}

/** A meter whose messages each take as long as they say. `ran` has the sender and the start of each. */
function meterOnFakeClock() {
  const clock = new FakeClock();
  const [meter, start, ran] = [new CostMeter(clock), clock.now(), []];
  const send = (account, ms, more = () => {}) =>
    meter.run(account, () => {
      ran.push({ account, at: clock.now() - start });
      clock.jump(ms);
      more();
    });
  return { clock, meter, ran, send, open: () => new Account(clock.now()) };
}

test.each([
  [1, LIMITS.socketCostPerSecond],
  [64, LIMITS.roomCostPerSecond],
])('%i noisy sockets get %i ms a second in the long run', async (count, share) => {
  const { clock, ran, send, open } = meterOnFakeClock();
  for (const account of Array.from({ length: count }, open)) for (let ask = 0; ask < 100; ask++) send(account, 50);
  await vi.waitUntil(() => clock.advance(1000, settle).then(() => ran.at(-1).at > 20_000), { interval: 0 });
  expect(ran.filter(({ at }) => at >= 10_000 && at < 20_000).length * 50).toBe(10 * share);
});

test.each([
  ['nothing is in the way', true, () => {}],
  ['its socket is paused', false, (_, own) => Object.assign(own, { paused: true })],
  ['its socket is in debt', false, ({ clock }, own) => own.budget.charge(clock.now(), LIMITS.socketCostBurst)],
  ['other work is due a turn', false, ({ send, open }) => send(open(), 5)],
  ['another socket waits', false, ({ send, open }) => send(Object.assign(open(), { paused: true }), 0)],
])('when %s, that a message skips the queue is %s', (_name, skips, arrange) => {
  const made = meterOnFakeClock();
  const [own, task] = [made.open(), vi.fn()];
  arrange(made, own);
  expect([made.meter.runIfIdle(own, made.clock.now(), task), task.mock.calls.length]).toEqual([skips, Number(skips)]);
});

test('a message that skips the queue is charged, and what it queues runs after it', () => {
  const { clock, meter, open } = meterOnFakeClock();
  const [own, other, order] = [open(), open(), []];
  meter.runIfIdle(own, clock.now(), () => {
    meter.run(other, () => order.push('queued'));
    clock.jump(3);
    order.push('first');
  });
  expect(order).toEqual(['first', 'queued']);
  expect(other.budget.left(clock.now()) - own.budget.left(clock.now())).toBeCloseTo(3);
});

test('a burst of costly messages lets other work run between them', async () => {
  const { ran, send, open } = meterOnFakeClock();
  const account = open();
  for (let ask = 0; ask < 10; ask++) send(account, 3);
  expect(ran).toHaveLength(2);
  await settle();
  expect(ran).toHaveLength(10);
});

test('a quiet socket goes ahead of a crowd of noisy ones, even if they have just reconnected', async () => {
  const { clock, ran, send, open } = meterOnFakeClock();
  const quiet = open();
  await clock.advance(5000);
  for (let socket = 0; socket < 200; socket++) send(open(), 100);
  await settle();
  const before = ran.length;
  send(quiet, 0);
  await clock.advance(500, settle);
  expect(ran[before].account).toBe(quiet);
});

test('when messages cost much to confirm, only a few share a write, and a slow store holds up no other for long', async () => {
  const { clock, meter, ran, send, open } = meterOnFakeClock();
  const account = open();
  const change = () => send(account, 0, () => meter.writeRequested());
  change();
  meter.openBill().settle(() => meter.sent(10 * LIMITS.sentBytesPerMs));
  for (let ask = 0; ask < 50; ask++) change();
  await settle();
  expect(ran).toHaveLength(3);
  const other = open();
  send(other, 0);
  await clock.advance(25);
  expect(ran[3].account).toBe(other);
});

/** A real server on a fake clock. The lobby of its `riddle` takes `slow.ms` to set up. */
async function gather(names, hello = {}) {
  const [clock, store, slow] = [new FakeClock(), new TestStore(), { ms: 0, count: 0 }];
  const preview = () => {
    slow.count++;
    clock.jump(slow.ms);
    return null;
  };
  const games = [{ ...riddle, rules: { ...riddle.rules, preview } }, ...GAMES];
  const server = await serve({ clock, games, site, opened: databaseOn(store) });
  const { code, token } = await createRoom(server);
  const members = [];
  for (const name of names) {
    members.push(await SocketClient.join(server, code, { name, ...hello, ...(members[0] ? {} : { token }) }));
  }
  const pass = async (ms, present = members) => {
    for (let passed = 0; passed < ms; passed += 250) {
      await Promise.all(present.map((member) => member.sync()));
      await clock.advance(250, settle);
    }
    await Promise.all(present.map((member) => member.sync()));
  };
  return { server, code, token, clock, store, slow, members, pass };
}

test('a host whose messages take long waits, in order and unrefused, while a guest is answered at once', async () => {
  const { slow, members, pass } = await gather(['Ann', 'Bo']);
  const [ann, bo] = members;
  Object.assign(slow, { ms: 100, count: 0 });
  for (let ask = 0; ask < 6; ask++) ann.send({ type: 'configure', options: {} });
  ann.send({ type: 'chat', text: 'last' });
  await vi.waitUntil(() => slow.count === 3);
  bo.send({ type: 'chat', text: 'first' });
  await bo.until(() => bo.last('chat'));
  expect(slow.count).toBe(3);
  await pass(4000);
  expect([bo.all('chat').map(({ text }) => text), slow.count, ann.all('error')]).toEqual([['first', 'last'], 6, []]);
});

test('messages that are sent along with a hello are metered too', async () => {
  const { server, code, token, store, slow } = await gather([]);
  const ann = await SocketClient.connect(server, code);
  const release = store.hold();
  ann.send({ type: 'hello', protocol: 1, token });
  for (let ask = 0; ask < 20; ask++) ann.send({ type: 'configure', options: {} });
  await ann.sync();
  Object.assign(slow, { ms: 100, count: 0 });
  release();
  await ann.until(() => slow.count >= 3);
  await ann.sync();
  expect(slow.count).toBe(3);
});

test('a socket with too many messages waiting is refused, and what a closed one sent still takes effect', async () => {
  const { slow, members, pass } = await gather(['Ann', 'Bo']);
  const [ann, bo] = members;
  slow.ms = 900;
  ann.send({ type: 'configure', options: {} });
  await ann.sync();
  ann.send({ type: 'chat', text: 'bye' });
  for (let ask = 0; ask < 100; ask++) ann.send({ type: 'lag' });
  await pass(500);
  expect(ann.all('error')).toEqual([]);
  for (let ask = 0; ask < 20; ask++) ann.send({ type: 'lag' });
  expect((await ann.until(() => ann.last('error'))).code).toBe('too-fast');
  await pass(4500);
  ann.socket.close();
  await bo.until(() => bo.member(ann.id).away);
  expect(bo.all('chat')).toEqual([]);
  await pass(1000, [bo]);
  expect(bo.last('chat').text).toBe('bye');
});

test('renames are charged for the whole rooms that they send to clients that take no patches', async () => {
  const { members, pass } = await gather(Array.from({ length: 16 }, (_, index) => `Guest ${index}`));
  const [ann, bo] = members;
  ann.send({ type: 'choose', game: 'lemmings', options: { map: LARGEST_MAP } });
  await bo.until(() => bo.room.game === 'lemmings');
  const before = ann.all('room').length;
  for (let name = 0; name < 100; name++) bo.send({ type: 'rename', name: `Bo ${name}` });
  await pass(250);
  const bytes = (ann.all('room').length - before) * JSON.stringify(ann.room).length * members.length;
  expect(bytes / LIMITS.sentBytesPerMs).toBeLessThan(LIMITS.socketCostBurst / 2 + 50);
  await pass(8000);
  await ann.until(() => ann.member(bo.id).name === 'Bo 99');
});

test('a page whose messages wait is not away, since its pongs do not', async () => {
  const { slow, members, pass } = await gather(['Ann', 'Bo'], { pings: true });
  const [ann, bo] = members;
  for (const member of members) {
    member.socket.on('message', (frame) => frame.includes('"ping"') && member.send({ type: 'pong' }));
  }
  slow.ms = 900;
  ann.send({ type: 'configure', options: {} });
  ann.send({ type: 'chat', text: 'waiting' });
  await pass(4000);
  expect([bo.all('chat'), bo.member(ann.id).away]).toEqual([[], false]);
});

test('a room with the largest map fills at once, and all come back at once, with no refusal', async () => {
  const server = await serve();
  const { code, token } = await createRoom(server);
  const host = await SocketClient.join(server, code, { token });
  host.send({ type: 'choose', game: 'lemmings', options: { map: LARGEST_MAP } });
  await host.until(() => host.room.game === 'lemmings');
  const joinAll = (tokens) =>
    Promise.all(tokens.map((token) => SocketClient.join(server, code, { token, roomPatches: true })));
  const first = await joinAll(Array(LIMITS.members - 1).fill(undefined));
  for (const { socket } of first) socket.terminate();
  const again = await joinAll(first.map(({ token }) => token));
  await host.until(() => host.room.members.filter(({ away }) => !away).length === LIMITS.members);
  expect([host, ...first, ...again].flatMap((member) => member.all('error'))).toEqual([]);
});

/** Draws on the largest map for 3 s, and returns the bytes that were stored and how many strokes were. */
async function draw(strokesPerQuarter, strokeAt) {
  const { store, members, pass } = await gather(['Ann']);
  const [ann] = members;
  ann.send({ type: 'choose', game: 'lemmings', options: { rules: 'editor', map: LARGEST_MAP } });
  ann.send({ type: 'start' });
  await ann.until(() => ann.view);
  store.transactions.length = 0;
  for (let stroke = 0; stroke < 12 * strokesPerQuarter; stroke++) {
    ann.send({ type: 'input', seat: 'player1', input: { type: 'stroke', size: 5, ...strokeAt(stroke) } });
    if ((stroke + 1) % strokesPerQuarter === 0) await pass(250);
    else await settle();
  }
  return { bytes: JSON.stringify(store.transactions).length, shown: ann.all('patch').length, errors: ann.all('error') };
}

test('large strokes are charged for what they store', async () => {
  // Down one side and up the other, so that every row changes from end to end.
  const corners = [
    [0, 0],
    [127, 0],
    [127, 255],
    [0, 255],
  ].map(([row, col]) => ({ row, col }));
  const { bytes, shown } = await draw(12, (stroke) => ({
    brush: stroke % 2 ? 'earth' : 'steel',
    points: corners,
    continues: false,
  }));
  expect(shown).toBeLessThan(144);
  expect(bytes / LIMITS.storedBytesPerMs).toBeLessThan(
    LIMITS.socketCostBurst / 2 + 3 * LIMITS.socketCostPerSecond + 100,
  );
});

test('a fast hand is not held up', async () => {
  const at = (stroke) => ({ row: 10 + ((stroke * 7) % 100), col: 5 * stroke + 2 });
  const { shown, errors } = await draw(4, (stroke) => ({
    brush: 'earth',
    points: [at(stroke), at(stroke + 1)],
    continues: stroke % 8 > 0,
  }));
  expect([shown, errors]).toEqual([48, []]);
});
