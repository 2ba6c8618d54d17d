// Takes the README's pictures from a real server: `node scripts/screenshots.js PATH-TO-CHROMIUM [GAME…]`, after a build.
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { startServer } from '../dist/server/server.js';

const server = await startServer({ port: 0, host: '127.0.0.1' });
const browser = await chromium.launch({ executablePath: process.argv[2] });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function visit(url, name) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(url);
  await page.getByLabel('Your name').fill(name);
  return page;
}

async function save(page, name) {
  const path = fileURLToPath(new URL(`../docs/images/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 85 });
}

async function pacman(host, guest) {
  await press(host, 'Start');
  await host.locator('[data-phase=playing]').waitFor();
  await host.keyboard.press('ArrowLeft');
  for (const [page, key, ms] of [
    [guest, 'ArrowRight', 250],
    [guest, 'ArrowUp', 300],
    [host, 'ArrowUp', 100],
    [guest, 'ArrowRight', 600],
    [guest, 'ArrowDown', 700],
  ]) {
    await page.keyboard.press(key);
    await page.waitForTimeout(ms);
  }
}

async function wumpus(host, guest) {
  await press(host, 'Hunt the Wumpus');
  await host.getByRole('heading', { name: 'Hunt the Wumpus' }).waitFor();
  await host.getByLabel(/^Bot for/).selectOption('tracker');
  await press(host, 'Start');
  for (let round = 0; round < 4; round++) {
    await host.waitForTimeout(3500);
    for (const [place, page] of [host, guest].entries()) {
      const [prompt = ''] = await page.getByText(/^Pick room/).allTextContents();
      const room = prompt.match(/\d+/g)?.[(round + 2 * place) % 3];
      if (room) await page.keyboard.type(`${room}\n`);
    }
  }
  await host.waitForTimeout(4000);
}

async function lemmings(host) {
  await press(host, 'Lemmings');
  await press(host, 'Rescue');
  await host.getByLabel('Map').last().selectOption('the-castle');
  await press(host, 'Start');
  await host.waitForTimeout(11_000);
}

async function hangman(host, guest) {
  await press(host, 'Hangman');
  await host.getByRole('heading', { name: 'Hangman' }).waitFor();
  await press(host, 'Start');
  for (const [turn, letter] of [...'EAOST'].entries()) {
    await press(turn % 2 === 0 ? host : guest, letter);
    await host.waitForTimeout(700);
  }
}

const wanted = process.argv.slice(3);
for (const scene of [pacman, wumpus, lemmings, hangman].filter(
  ({ name }) => wanted.length === 0 || wanted.includes(name),
)) {
  const host = await visit(server.localLink, 'Firefly');
  await press(host, 'Create a room');
  await host.waitForURL(/\/r\//);
  const guest = await visit(host.url(), 'Moth');
  await press(guest, 'Join');
  await scene(host, guest);
  await save(host, scene.name);
  await Promise.all([host.close(), guest.close()]);
}
await browser.close();
await server.close();
