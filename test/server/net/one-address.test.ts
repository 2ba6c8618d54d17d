/** A whole class, or a large party, behind one address. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { CODE_LETTERS } from '../../../shared/room-code.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { createRoom, serve, site } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

/** A visit that goes on to play every game takes fewer. */
const REQUESTS_PER_VISIT = 80;

const times = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)));

async function statusOf({ localLink }, path) {
  const response = await fetch(new URL(path, localLink));
  await response.arrayBuffer();
  return response.status;
}

function wrongCodes(count, ...right) {
  const codeAt = (number) =>
    [...number.toString(16).padStart(4, '0')].map((digit) => CODE_LETTERS[parseInt(digit, 16)]);
  const codes = Array.from({ length: count + right.length }, (_, number) => codeAt(number).join(''));
  return codes.filter((code) => !right.includes(code)).slice(0, count);
}

test('a full room and its big screens fit, and all its people can reconnect before their old sockets close', async () => {
  const server = await serve({ clock: new FakeClock() });
  const { code } = await createRoom(server);
  const sockets = await times(2 * LIMITS.members + LIMITS.displays, () => SocketClient.connect(server, code));
  const people = sockets.slice(-LIMITS.members);
  for (const one of people) one.send({ type: 'hello', protocol: 1, name: 'Pupil', roomPatches: true });
  for (const one of people) await one.until(() => one.last('welcome') ?? one.last('error'));
  expect(sockets.flatMap((one) => one.all('error'))).toEqual([]);
});

test('150 first visits in the same instant are all served, and only the decoder of chosen files costs more than one request', async () => {
  const server = await serve({ clock: new FakeClock() });
  const files = readdirSync(join(site.folder, 'assets')).filter((name) => !/\.(br|gz)$/.test(name));
  const surcharges = new Map();
  for (const name of files) {
    const { headers } = await fetch(new URL(`assets/${name}`, server.localLink), { method: 'HEAD' });
    const more = Math.floor(Number(headers.get('content-length')) / LIMITS.bytesPerRequest);
    if (more > 0) surcharges.set(name, more);
  }
  expect([...surcharges]).toEqual([[expect.stringMatching(/^decode-text-/), 2]]);
  expect(LIMITS.members * (REQUESTS_PER_VISIT + 2)).toBeLessThan(LIMITS.perAddress * LIMITS.requestsBurst);
  const paths = ['', 'api/server', 'api/rooms', `assets/${files[0]}`];
  const statuses = await times(LIMITS.members, async () => {
    const own = [];
    for (const path of paths) own.push(await statusOf(server, path));
    return own;
  });
  expect(new Set(statuses.flat())).toEqual(new Set([200]));
});

test('wrong codes do not lock an address out of a room that it has been to, until there are 300 different ones', async () => {
  const clock = new FakeClock();
  const server = await serve({ clock });
  const [ours, theirs] = [(await createRoom(server)).code, (await createRoom(server)).code];
  await SocketClient.join(server, ours);
  // The code of the other room is one more guess.
  const [last, ...wrong] = wrongCodes(LIMITS.forgivenCodes - 1, ours, theirs);
  for (const code of [...wrong, ...wrong.slice(0, 5), 'OOPS']) await statusOf(server, `r/${code}`);

  expect([await statusOf(server, `r/${ours}`), await statusOf(server, `r/${theirs}`)]).toEqual([200, 429]);
  const pupil = await SocketClient.connect(server, ours);
  pupil.send({ type: 'hello', protocol: 1 });
  expect((await pupil.until(() => pupil.last('welcome') ?? pupil.last('error'))).type).toBe('welcome');
  await statusOf(server, `r/${last}`);
  expect(await statusOf(server, `r/${ours}`)).toBe(429);
});

test.each([
  [undefined, false],
  ['{"tables": true}', true],
  ['{"tables": "no"}', false],
  ['null', false],
])('a room that is asked for with %s has tables: %s', async (body, tables) => {
  const server = await serve();
  const { code } = await (await fetch(new URL('api/rooms', server.localLink), { method: 'POST', body })).json();
  expect((await SocketClient.join(server, code)).room.settings.tables).toBe(tables);
});
