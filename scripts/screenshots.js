// Takes the README's pictures from a real server: `node scripts/screenshots.js PATH-TO-CHROMIUM [PICTURE…]`, after a build.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { Player } from '../bench/support/players.js';
import { joinRoom } from '../dist/client/index.js';
import { startServer } from '../dist/server/server.js';
import { Random } from '../dist/shared/random.js';

const NAMES = `Moth Otter Pebble Comet Juniper Biscuit Robin Maple Pixel Walnut Clover Marble Puffin Ember Noodle
  Willow Badger Sprout Mango Cricket Hazel Rocket Fern Domino Pepper Acorn Tulip Button Heron Waffle`.split(/\s+/);

const server = await startServer({ port: 0, host: '127.0.0.1', maxLoad: 100, publicUrl: 'http://192.168.1.20:3000/' });
const browser = await chromium.launch({ executablePath: process.argv[2], args: ['--no-proxy-server'] });

/** A party with `count` guests, the first of whom is its host, and a page that is either a player or the big screen. */
async function openParty(count, isBigScreen) {
  const link = `${server.localLink}r/${await server.openParty(true)}`;
  const guests = [];
  for (const name of NAMES.slice(0, count)) guests.push(await joinRoom(link, { name }));
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(isBigScreen ? `${link}/tv` : link);
  if (!isBigScreen) {
    await page.getByLabel('Your name').fill('Firefly');
    await page.getByRole('button', { name: 'Join', exact: true }).click();
  }
  await page.locator('.lobby').waitFor();
  return { page, guests, host: guests[0] };
}

/** Starts a match, and has the guests play it for `seconds`. `step` is the page's own move, about once a second. */
async function play({ page, guests, host }, game, options, seconds, step = () => {}) {
  host.send({ type: 'settings', settings: { cards: false } });
  host.send({ type: 'choose', game, options });
  host.send({ type: 'start' });
  await page.locator('[data-phase=playing]').waitFor();
  const players = guests.map((_, index) => new Player(0.9, Random.fromSeed(index)));
  // A hunt would take minutes at the pace of people.
  const hurry = game === 'wumpus' ? 4 : 1;
  for (let tenth = 0; tenth < 10 * seconds; tenth++) {
    for (const [index, guest] of guests.entries()) {
      const { me, room, view } = guest;
      const message = options.rules !== 'battle' && players[index].next({ id: me, room, view }, hurry * 100 * tenth);
      if (message) guest.send(message);
    }
    if (tenth % 10 === 0) await step(tenth / 10);
    await sleep(100);
  }
}

/** Waits for the figures to land. */
function party() {
  return sleep(1500);
}

function pacman(room) {
  const ways = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
  return play(room, 'pacman', { rules: 'versus', maze: 'citadel' }, 9, (beat) =>
    room.page.keyboard.press(ways[beat % 4]),
  );
}

function wumpus(room) {
  const { page, host } = room;
  return play(room, 'wumpus', { variant: 'descent', deadline: 15 }, 13, async () => {
    const seat = host.room.seats.findLast(({ member }) => member).id;
    const own = host.view.hunters.find((hunter) => hunter.seat === seat);
    const safe = own.tunnels.find((next) => host.view.notes.some(({ room }) => room === next));
    if (!own.choice) await page.keyboard.type(`${safe ?? own.tunnels[0]}\n`);
  });
}

/** The guests look away, so bots run their colonies. */
function lemmings(room) {
  return play(room, 'lemmings', { rules: 'battle', map: 'commons' }, 40, (beat) => {
    if (beat === 0) for (const guest of room.guests) guest.send({ type: 'visibility', hidden: true });
  });
}

function hangman(room) {
  return play(
    room,
    'hangman',
    { mode: 'sprint' },
    15,
    (beat) => beat % 3 === 0 && room.page.keyboard.press('eaort'[beat / 3]),
  );
}

const PICTURES = [
  [party, 30, true],
  [pacman, 5],
  [wumpus, 3],
  [lemmings, 3],
  [hangman, 5],
];
const wanted = process.argv.slice(3);
for (const [scene, count, isBigScreen] of PICTURES) {
  if (wanted.length > 0 && !wanted.includes(scene.name)) continue;
  const room = await openParty(count, isBigScreen);
  await scene(room);
  const path = fileURLToPath(new URL(`../docs/images/${scene.name}.jpg`, import.meta.url));
  await room.page.screenshot({ path, quality: 85 });
  await Promise.all([room.page.close(), ...room.guests.map((guest) => guest.leave())]);
}
await browser.close();
await server.close();
