// How steering feels through a slow network, in real Chromium, beside the first release. docs/performance.md has the method.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { drive, watchSprites } from './support/driver.js';
import { guest } from './support/guest.js';
import { judge } from './support/judge.js';
import { machine } from './support/machine.js';
import { delayingRelay } from './support/relay.js';
import { buildOf } from './support/release.js';

const RELEASE = 'bab0eb2';
const ROUND_TRIPS = [20, 100, 200];
const JITTER = 0.3;
const EARLY_MS = 40;
const STEP_MS = { lab: 125, arcade: 132, versus: 140 };
const VIEWPORT = { width: 500, height: 400 };

/** A grid with a junction at every fourth cell. The ghosts and the one pellet are walled in below it. */
const [SPACING, SIZE] = [4, 27];
const isOnGrid = (place) => place % SPACING === 1;
const tileAt = (row, col) => {
  if (row === 13 && col === 13) return 'P';
  return row % (SIZE - 1) && col % (SIZE - 1) && (isOnGrid(row) || isOnGrid(col)) ? '.' : '#';
};
const MAZE = [
  ...Array.from({ length: SIZE }, (_, row) => Array.from({ length: SIZE }, (_, col) => tileAt(row, col)).join('')),
  '#o#H#'.padEnd(SIZE, '#'),
  '#'.repeat(SIZE),
];

const { values } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    json: { type: 'boolean' },
    'no-release': { type: 'boolean' },
    chromium: { type: 'string', default: process.env.LANTERN_TEST_CHROMIUM ?? '/usr/bin/chromium' },
  },
});
const SECONDS = values.quick ? { own: 20, release: 6 } : { own: 90, release: 30 };
const browser = await chromium.launch({ executablePath: values.chromium, args: ['--no-proxy-server'] });

/** Plays one match, and returns what the page drew and pressed, and the `path` of Pacman's cells as the server sent them. */
async function play({ server, Receiver }, rtt, rules, seconds) {
  const relay = await delayingRelay(server.port, rtt, JITTER);
  const { code, token } = await (await fetch(new URL('api/rooms', server.localLink), { method: 'POST' })).json();
  const host = await guest(server.localLink, code, { token, role: 'spectator' });
  host.send({ type: 'choose', game: 'pacman', options: { rules, maze: MAZE.join('\n'), maxTurns: 100_000 } });
  const page = await browser.newPage({ viewport: VIEWPORT });
  const path = [];
  page.on('websocket', (socket) => {
    const receiver = new Receiver();
    socket.on('framereceived', ({ payload }) => {
      receiver.read(payload);
      const { row, col } = receiver.view?.actors[0] ?? {};
      if (row !== path.at(-1)?.row || col !== path.at(-1)?.col) path.push({ row, col, at: Date.now() });
    });
  });
  page.on('pageerror', (error) => console.error(error));
  await page.addInitScript(watchSprites);
  await page.goto(`http://127.0.0.1:${relay.port}/r/${code}`);
  await page.locator('.join-room, .lobby').waitFor();
  if (await page.locator('.join-room').count()) await page.locator('.join-room button').click();
  await page.locator('.lobby').waitFor();
  host.send({ type: 'start' });
  await page.locator('.match[data-phase=playing]').waitFor();
  const layout = layoutIn(await page.locator('.pacman-board').boundingBox());
  const course = { maze: MAZE, layout, spacing: SPACING, stepMs: STEP_MS[rules], earlyMs: EARLY_MS, seconds };
  const driven = await page.evaluate(drive, course);
  // The last steers are still on their way.
  await sleep(2 * rtt + 300);
  await page.close();
  host.send({ type: 'stop' });
  host.socket.close();
  relay.close();
  return { ...driven, path, stepMs: STEP_MS[rules] };
}

/** As a page with no camera fits its board. */
function layoutIn({ width, height }) {
  const cell = Math.min(width / (SIZE + 0.5), height / (MAZE.length + 0.5));
  return { cell, left: (width - (SIZE - 1) * cell) / 2, top: (height - (MAZE.length - 1) * cell) / 2 };
}

/** The three rule sets are played at once. */
async function measure(folder, seconds) {
  const load = (path) => import(pathToFileURL(join(folder, 'dist', path)));
  const [{ startServer }, { Receiver }] = await Promise.all([load('server/server.js'), load('shared/receiver.js')]);
  const server = await startServer({ port: 0, host: '127.0.0.1' });
  const rows = [];
  for (const rtt of ROUND_TRIPS) {
    const runs = await Promise.all(
      Object.keys(STEP_MS).map((rules) => play({ server, Receiver }, rtt, rules, seconds)),
    );
    rows.push({ rtt, ...judge(runs, EARLY_MS) });
  }
  await server.close();
  return rows;
}

function show(title, rows) {
  const row = ({ rtt, turns, taken, reversals, responseMs, moveMs, corrections, minutes }) => [
    `${rtt} ms`,
    {
      'turns taken': `${(100 * taken).toFixed(1)}% of ${turns}`,
      reversals,
      'faces, ms': responseMs,
      'moves, ms': moveMs,
      corrections: `${corrections} in ${minutes.toFixed(1)} min`,
    },
  ];
  console.log(title);
  console.table(Object.fromEntries(rows.map(row)));
}

console.log(`${machine}, Chromium ${browser.version()}. Times are 95th percentiles.`);
const figures = { rows: await measure(join(import.meta.dirname, '..'), SECONDS.own) };
show('This build:', figures.rows);
const release = values['no-release'] ? undefined : buildOf(RELEASE);
if (release) {
  figures.release = await measure(release, SECONDS.release);
  show(`Release ${RELEASE}:`, figures.release);
}
await browser.close();
if (values.json) console.log(JSON.stringify(figures));
