// Sets up the scenes of bench/frames.js: a running match with the measured page in it.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { guest } from './guest.js';
import { Phone } from './phone.js';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const TELEVISION = { viewport: { width: 1920, height: 1080 } };

/** The host only watches, and keeps the latest `room` and `view`. */
async function openRoom(server) {
  const { code, token } = await (await fetch(new URL('api/rooms', server.localLink), { method: 'POST' })).json();
  const host = await guest(server.localLink, code, { token, role: 'spectator', patches: false });
  host.socket.on('message', (frame) => {
    const message = JSON.parse(frame);
    if (message.type === 'room' && message.match?.number !== host.room?.match?.number) host.view = undefined;
    if (message.type === 'room') host.room = message;
    if (message.type === 'view') host.view = message.view;
    if (message.type === 'error') throw new Error(`The host was refused: ${frame}`);
  });
  host.until = async (condition) => {
    const signal = AbortSignal.timeout(30_000);
    while (!condition()) await once(host.socket, 'message', { signal });
  };
  return { code, host };
}

/** A running match, with the page in one seat and plain sockets in the others. */
export async function openTable(server, browser, { game, options = {}, orders = [], others: count = 0 }) {
  const { code, host } = await openRoom(server);
  const lobby = [{ type: 'settings', settings: { cards: false } }, { type: 'choose', game, options }, ...orders];
  for (const order of lobby) host.send(order);
  const taken = () => host.room?.seats.filter(({ member }) => member).map(({ id }) => id) ?? [];
  const page = await browser.newPage(PHONE);
  await page.goto(new URL(`r/${code}`, server.localLink).href);
  await page.locator('.join-room button[type=submit]').click();
  await host.until(() => taken().length === 1);
  const others = [];
  while (others.length < count) {
    const before = taken();
    const { send, socket } = await guest(server.localLink, code, { name: `Player ${before.length + 1}` });
    await host.until(() => taken().length > before.length);
    const seat = taken().find((id) => !before.includes(id));
    others.push({ seat, socket, input: (input) => send({ type: 'input', seat, input }) });
  }
  const start = async () => {
    const earlier = host.room.match?.number;
    host.send({ type: 'start' });
    await host.until(() => host.room.match?.number !== earlier && host.room.phase === 'playing' && host.view);
    await sleep(host.room.match.countdown);
  };
  await start();
  await page.locator('.match[data-phase=playing]').waitFor();
  const close = () => {
    for (const { socket } of [host, ...others]) socket.close();
  };
  return { page, host, others, seat: taken()[0], start, close };
}

const BIG_SCREENS = { lobby: '.yard', paused: '.demo .clip-board > *', playing: '.match[data-phase=playing] .ranking' };

/** A room of many tables in its lobby, at its card or in play, with the page as the big screen. */
export async function openBigScreen(server, browser, { game, options, people, phase = 'playing' }) {
  const { code, host } = await openRoom(server);
  host.send({ type: 'settings', settings: { cards: phase === 'paused', tables: true } });
  const join = (_, index) => new Phone(server.localLink, code, `Player ${index + 1}`).connect();
  const phones = await Promise.all(Array.from({ length: people }, join));
  const page = await browser.newPage(TELEVISION);
  await page.goto(new URL(`r/${code}/tv`, server.localLink).href);
  host.send({ type: 'choose', game, options });
  if (phase !== 'lobby') host.send({ type: 'start' });
  await page.locator(BIG_SCREENS[phase]).first().waitFor();
  const close = () => {
    host.socket.close();
    for (const phone of phones) phone.drop();
  };
  const others = phones.map((phone) => ({ input: (input) => phone.play(input), send: (sent) => phone.send(sent) }));
  return { page, host, others, close };
}
