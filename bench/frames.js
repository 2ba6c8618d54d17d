// What a frame of each game costs a phone-sized page or the big screen, with the CPU slowed four times and, as the peer, at full speed.
// Usage: node bench/frames.js CHROMIUM [SCENE...]
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { startServer } from '../dist/server/server.js';
import { percentile } from './support/figures.js';
import { machine } from './support/machine.js';
import { SCENES } from './support/scenes.js';
import { openBigScreen, openTable } from './support/stages.js';
import { CATEGORIES, costsIn } from './support/trace.js';

const WARM_UP_MS = 1000;
const MEASURED_MS = 3000;

const [executablePath, ...chosen] = process.argv.slice(2);
if (!executablePath || chosen.some((name) => !Object.hasOwn(SCENES, name))) {
  console.error(`Usage: node bench/frames.js CHROMIUM [${Object.keys(SCENES).join('] [')}]`);
  process.exit(2);
}

const server = await startServer({ port: 0, host: '127.0.0.1', maxLoad: 100 });
const browser = await chromium.launch({ executablePath, args: ['--no-proxy-server'] });

async function playFor(ms, scene, table) {
  const end = performance.now() + ms;
  while (performance.now() < end) await Promise.all([scene.play(table, table.beats++), sleep(scene.beat)]);
}

async function traceAt(rate, scene, table) {
  const { page } = table;
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  await browser.startTracing(page, { categories: CATEGORIES });
  await playFor(MEASURED_MS, scene, table);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return costsIn(traceEvents);
}

/** A match that ends too soon is played again. */
async function measure(scene) {
  const table = { ...(await (scene.people ? openBigScreen : openTable)(server, browser, scene)), beats: 0 };
  const { page, host } = table;
  await scene.prepare?.(table);
  await playFor(WARM_UP_MS, scene, table);
  const costs = { peer: await traceAt(1, scene, table), slowed: await traceAt(4, scene, table) };
  const { phase } = host.room;
  await page.close();
  if (phase !== 'lobby') host.send({ type: 'stop' });
  table.close();
  return phase === (scene.phase ?? 'playing') ? costs : measure(scene);
}

const percentiles = (times) => [0.5, 0.95].map((share) => percentile(times, share));

function summary(times) {
  return percentiles(times)
    .map((ms) => ms.toFixed(1))
    .join(' / ');
}

console.log(`${machine}, Chromium ${browser.version()}. Times are ms a frame: median / 95th percentile.`);
const rows = {};
let floor;
for (const name of new Set(['empty', ...(chosen.length > 0 ? chosen : Object.keys(SCENES))])) {
  const { slowed, peer } = await measure(SCENES[name]);
  const own = percentiles(slowed.frames.map(({ whole }) => whole));
  floor ??= own;
  rows[name] = {
    frames: slowed.frames.length,
    slowed: summary(slowed.frames.map(({ whole }) => whole)),
    '÷ empty': own.map((ms, index) => (ms / floor[index]).toFixed(1)).join(' / '),
    'slowed, less commit': summary(slowed.frames.map(({ whole, commit }) => whole - commit)),
    'full speed': summary(peer.frames.map(({ whole }) => whole)),
    'main thread busy': `${Math.round((100 * peer.frames.reduce((sum, { whole }) => sum + whole, 0)) / MEASURED_MS)}%`,
    'other threads, mean': peer.elsewhere.toFixed(1),
    load: loadavg()[0].toFixed(1),
  };
}
console.table(rows);
await browser.close();
await server.close();
