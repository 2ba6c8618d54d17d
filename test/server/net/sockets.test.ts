import { describe, expect, test } from 'vitest';
import { CLOSE } from '../../../shared/protocol.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { riddle } from '../../support/riddle.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';
import { databaseOn, TestStore } from '../../support/test-store.ts';

/** Real sockets on a fake clock: Ann hosts, and Bo is her guest. */
async function gather(options = {}) {
  const clock = new FakeClock();
  const server = await serve({ clock, ...options });
  const { code, token } = await createRoom(server);
  const ann = await SocketClient.join(server, code, { name: 'Ann', token }, { binary: true });
  const bo = await SocketClient.join(server, code, { name: 'Bo' });
  await ann.sync();
  /** Advances the clock, letting the `awake` clients answer pings on the way. */
  const pass = async (ms, ...awake) => {
    for (let left = ms; left > 0; left -= 250) {
      await clock.advance(Math.min(left, 250));
      await Promise.all(awake.map((client) => client.sync()));
    }
  };
  const start = async () => {
    ann.send({ type: 'start' });
    await pass((await ann.until(() => ann.room.match)).countdown, ann, bo);
  };
  return { server, code, ann, bo, pass, start };
}

test('a JSON client and a binary client play one match and see the same', async () => {
  const { ann, bo, pass, start } = await gather();
  await start();
  ann.send({ type: 'input', seat: 'pacman', input: { type: 'steer', direction: 'left' } });
  await ann.sync();
  await pass(500, ann, bo);
  expect(bo.view).toMatchObject({ turn: 5, score: 40 });
  expect(ann.view).toEqual(bo.view);
  expect([typeof bo.frames.at(-1), ann.frames.at(-1).length < 30]).toEqual(['string', true]);
});

describe('packed inputs', () => {
  test('a steer of two bytes, or of ten with its number, does what its JSON does', async () => {
    const { ann, bo, pass, start } = await gather();
    await start();
    ann.socket.send(Buffer.from([0, 1]));
    bo.socket.send(Buffer.from([1, 0, 0, 0, 1, 2, 0, 0, 0, 0]));
    await Promise.all([ann.sync(), bo.sync()]);
    await pass(500, ann, bo);
    expect(bo.view).toMatchObject({ turn: 5, score: 40 });
    expect(bo.view.actors.map(({ ack }) => ack).slice(0, 2)).toEqual([undefined, 258]);
  });

  test('a seat that has been given up takes no more of them', async () => {
    const { ann, bo, start } = await gather();
    await start();
    bo.socket.send(Buffer.from([1, 0]));
    bo.send({ type: 'stand', seat: 'ghost1' });
    await bo.until(() => bo.seats.length === 0);
    expect(bo.all('error')).toEqual([]);
    expect((await bo.refusalOf(Buffer.from([1, 0]))).code).toBe('not-your-seat');
    expect(ann.all('error')).toEqual([]);
  });

  test('a game that packs no inputs refuses them', async () => {
    const { ann, start } = await gather({ games: [riddle] });
    await start();
    expect((await ann.refusalOf(Buffer.from([0, 0]))).code).toBe('bad-input');
  });
});

test('messages sent right behind the hello are not lost', async () => {
  const { server, code } = await gather();
  const eager = await SocketClient.connect(server, code.toLowerCase());
  eager.send({ type: 'hello', protocol: 1, name: 'Cy', role: 'program' });
  eager.send({ type: 'sit', seat: 'ghost4' });
  await eager.sync();
  expect(eager.seats).toEqual(['ghost4']);
});

test('signals are relayed to the others if the game knows them, twenty a second at most, and never stored', async () => {
  const store = new TestStore();
  const { ann, bo } = await gather({ games: [riddle], opened: databaseOn(store) });
  store.transactions = [];
  expect((await bo.refusalOf('{"type":"signal","signal":{"wave":"<b>"}}')).code).toBe('bad-signal');
  for (let wave = 0; wave < 50; wave++) bo.send({ type: 'signal', signal: { wave: true } });
  await bo.sync();
  await ann.sync();
  expect(ann.all('signal')).toEqual(Array(19).fill({ type: 'signal', member: bo.id, signal: { wave: true } }));
  expect([bo.all('signal'), store.transactions]).toEqual([[], []]);
});

describe('staying connected', () => {
  test('the server speaks at least every 2 s', async () => {
    const { ann, pass } = await gather();
    for (let spell = 0; spell < 5; spell++) {
      const heard = ann.messages.length;
      await pass(2000, ann);
      expect(ann.messages.length).toBeGreaterThan(heard);
    }
  });

  test('when a socket dies without closing, a bot stands in within 3 s, and the token wins the seat back', async () => {
    const { server, code, ann, bo, pass, start } = await gather();
    await start();
    bo.socket.pause();
    await pass(2750, ann);
    expect(ann.seat('ghost1')).toMatchObject({ member: bo.id, bot: 'blinky' });
    const back = await SocketClient.join(server, code, { token: bo.token });
    expect(back.seat('ghost1')).toMatchObject({ member: bo.id, bot: null });
  });

  test('a page whose script is frozen is away within 3 s, although its socket answers pings', async () => {
    const { server, code, ann, bo, pass } = await gather();
    const frozen = await SocketClient.join(server, code, { pings: true });
    await pass(2750, ann, bo, frozen);
    await ann.sync();
    expect([ann.member(bo.id).away, ann.member(frozen.id).away]).toEqual([false, true]);
  });

  test('a token works while its old socket is alive: the newer wins, and nobody is seen to go', async () => {
    const { server, code, ann, bo } = await gather();
    const heard = ann.messages.length;
    const newer = await SocketClient.join(server, code, { token: bo.token });
    expect(await bo.until(() => bo.closeCode)).toBe(CLOSE.replaced);
    expect(bo.last('error').code).toBe('replaced');
    expect(newer.seats).toEqual(['ghost1']);
    await ann.sync();
    expect(ann.messages).toHaveLength(heard);
  });

  test('a slow client is sent nothing while it is behind, then one fresh view, and nobody else waits', async () => {
    const { ann, bo, pass, start } = await gather();
    ann.send({ type: 'configure', options: { ghosts: 0 } });
    await start();
    bo.socket.pause();
    await pass(20_000, ann);
    expect(ann.all('patch')).toHaveLength(160);
    bo.socket.resume();
    await bo.until(() => bo.tick === 160);
    expect(bo.all('patch').length).toBeLessThan(24);
    expect(bo.all('view')).toHaveLength(2);
    expect(bo.view).toEqual(ann.view);
    await bo.until(() => !bo.member(bo.id).away);
  });

  test('a socket that stays dead is dropped', async () => {
    const { server, ann, bo, pass } = await gather();
    bo.socket.pause();
    await pass(32_000, ann);
    const sockets = async () =>
      /lantern_sockets (\d+)\n/.exec(await (await fetch(`${server.localLink}metrics`)).text())[1];
    await expect.poll(sockets).toBe('1');
  });

  test('a program that is busy thinking keeps its seat from the stand-in', async () => {
    const { server, code, ann, pass } = await gather();
    const program = await SocketClient.join(server, code, { role: 'program' });
    program.socket.pause();
    await pass(5000, ann);
    expect(ann.member(program.id).away).toBe(false);
  });

  test('a server that stops says so', async () => {
    const { server, ann } = await gather();
    await server.close();
    expect(await ann.until(() => ann.closeCode)).toBe(CLOSE.goingAway);
  });
});

describe('rubbish', () => {
  test.each([
    ['not json', 'not-json', /JSON/],
    [Buffer.from([0xdd, 0xff, 0xff, 0xff, 0xff]), 'not-json', /text frame/],
    [Buffer.from('{"type":"pong"}'), 'not-json', /text frame/],
    [Buffer.from([1]), 'not-json', /text frame/],
    [Buffer.alloc(33, 1), 'not-json', /text frame/],
    [Buffer.from([0, 0]), 'not-your-seat', /pacman/],
    [Buffer.from([5, 0]), 'no-such-seat', /ghost4/],
    [Buffer.from([1, 4]), 'bad-input', /bytes/],
    [Buffer.from([1, 0, 0]), 'bad-input', /bytes/],
    ['null', 'bad-message', /object/],
    ['{"type":"dance"}', 'bad-message', /type/],
    ['{"type":"chat","text":7}', 'bad-message', /text/],
    ['{"type":"hello","protocol":2}', 'bad-message', /protocol/],
    ['{"type":"hello","protocol":1}', 'hello-twice', /already/],
    ['{"type":"start"}', 'host-only', /host/],
    ['{"type":"input","seat":"pacman","input":{"type":"steer","direction":"up"}}', 'not-your-seat', /pacman/],
    ['{"type":"input","seat":"ghost1","input":{"type":"steer","direction":"in"}}', 'bad-input', /direction/],
    [`{"type":"input","seat":"ghost1","input":${'['.repeat(16_000)}${']'.repeat(16_000)}}`, 'bad-input', /object/],
    [JSON.stringify({ type: 'configure', options: { words: Array(20_000).fill(0) } }), 'bad-message', /16384 values/],
    [JSON.stringify({ type: 'chat', text: '",'.repeat(20_000) }), 'chat-too-long', /500/],
    [JSON.stringify({ type: 'chat', text: 'x'.repeat(300_000) }), 'bad-message', /256 KiB/],
  ])('frame %# gets an error that names the cause, and nobody else notices', async (frame, code, cause) => {
    const { ann, bo, start } = await gather();
    await start();
    const heard = ann.messages.length;
    expect(await bo.refusalOf(frame)).toMatchObject({ code, message: expect.stringMatching(cause) });
    await Promise.all([ann.sync(), bo.sync()]);
    expect(ann.messages).toHaveLength(heard);
  });

  test.each([
    ['a frame over 1,280 KiB', 'x'.repeat(1280 * 1024 + 1), 1009],
    ['text that is not UTF-8', Buffer.from([0xc3, 0x28]), 1007],
  ])('%s closes the socket, and the match goes on', async (_name, frame, closeCode) => {
    const { ann, bo, pass, start } = await gather();
    await start();
    bo.socket.send(frame, { binary: false });
    expect(await bo.until(() => bo.closeCode)).toBe(closeCode);
    await pass(500, ann);
    expect(ann.tick).toBe(4);
  });

  test('a flood is refused past the burst, and then closed', async () => {
    const { ann, bo } = await gather();
    for (let line = 0; line < 2000; line++) bo.send({ type: 'chat', text: 'spam' });
    expect(await bo.until(() => bo.closeCode)).toBe(CLOSE.flooding);
    expect(bo.last('error')).toMatchObject({ code: 'too-fast', details: { limit: 60 } });
    await ann.until(() => ann.all('chat').length >= 119);
    await ann.sync();
    // The hello was the first of 120.
    expect(ann.all('chat')).toHaveLength(119);
  });

  test('fifty messages a second are within the limit', async () => {
    const { ann, bo, pass } = await gather();
    for (let fifth = 0; fifth < 30; fifth++) {
      for (let line = 0; line < 10; line++) bo.send({ type: 'chat', text: 'quick' });
      await pass(200, bo, ann);
    }
    expect(bo.all('error')).toEqual([]);
    expect(bo.all('chat')).toHaveLength(300);
  });

  test('a socket must say hello first, and within 5 s', async () => {
    const { server, code, pass } = await gather();
    const mute = await SocketClient.connect(server, code);
    expect((await mute.refusalOf('{"type":"start"}')).code).toBe('hello-first');
    await pass(5000, mute);
    await pass(250);
    await mute.until(() => mute.closeCode);
    expect(mute.last('error')).toMatchObject({ code: 'hello-late', details: { limit: 5 } });
  });

  test('a name that is too long leaves the socket open for another hello', async () => {
    const { server, code } = await gather();
    const client = await SocketClient.connect(server, code);
    const hello = { type: 'hello', protocol: 1, name: 'x'.repeat(25) };
    expect((await client.refusalOf(JSON.stringify(hello))).code).toBe('name-too-long');
    client.send({ ...hello, name: 'Cy' });
    await client.until(() => client.room);
    expect(client.member(client.id).name).toBe('Cy');
  });

  test('a wrong code is told so', async () => {
    const lost = await SocketClient.connect(await serve(), 'AAAA');
    expect(await lost.until(() => lost.closeCode)).toBe(CLOSE.refused);
    expect(lost.last('error').code).toBe('no-such-room');
  });

  test('sockets from one address are limited, and one that closes makes room', async () => {
    const { server, code, ann, bo } = await gather({ maxPerAddress: 2 });
    const third = await SocketClient.connect(server, code);
    expect(await third.until(() => third.last('error'))).toMatchObject({
      code: 'too-many-sockets',
      details: { limit: 2 },
    });
    bo.socket.close();
    await ann.until(() => ann.member(bo.id).away);
    expect((await SocketClient.join(server, code)).id).toBeDefined();
  });
});

test('large frames, which are written a few at a time, keep their order with small ones and with the close', async () => {
  const server = await serve({ clock: new FakeClock() });
  const { code, token } = await createRoom(server);
  const host = await SocketClient.join(server, code, { token });
  const guests = [];
  for (let count = 0; count < 20; count++) guests.push(await SocketClient.join(server, code));
  const map = ['E'.padEnd(256, '.'), ...Array(126).fill('#.'.repeat(128)), 'O'.repeat(256)].join('\n');
  host.send({ type: 'choose', game: 'lemmings', options: { map } });
  host.send({ type: 'chat', text: 'after the map' });
  host.send({ type: 'remove', member: guests.at(-1).id });
  await guests.at(-1).until(() => guests.at(-1).closeCode);
  for (const guest of guests) {
    await guest.until(() => guest.last('chat'));
    const mapAt = guest.messages.findIndex(({ game }) => game === 'lemmings');
    expect(JSON.stringify(guest.messages[mapAt]).length).toBeGreaterThan(16 * 1024);
    expect(guest.messages.indexOf(guest.last('chat'))).toBeGreaterThan(mapAt);
  }
});
