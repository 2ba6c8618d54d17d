/** What the big screen adds to a night, and what a phone need not load for it. */
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { button, describeInChromium, hostRoom, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serveSkipping, skipCountdownIn } from '../../support/countdown.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { SocketClient } from '../../support/socket-client.ts';

const TELEVISION = { viewport: { width: 960, height: 540 } };
const SMALL_PHONE = { ...PHONE, ...CALM, deviceScaleFactor: 1, viewport: { width: 360, height: 640 } };
/** Pacman reaches the last pellet with the ghost, which stands still, three steps away. */
const ESCAPE = ['########', '#oP.H###', '########'].join('\n');

/** Runs in the page. Keeps the loops that are playing. */
function hearLoops() {
  window.loops = new Set();
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.loops.add(this);
    start.call(this);
  };
  AudioBufferSourceNode.prototype.stop = function (when) {
    window.loops.delete(this);
    stop.call(this, when);
  };
}

const loopsOf = (page: Page) => page.evaluate(() => [...window.loops].map(({ buffer }) => Math.round(buffer.duration)));
const filesOf = (page: Page) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1)));
const scoresOf = (tv: Page) => tv.locator('.moving-scores li').allTextContents();

/** The first pixel of a walker's legs on the canvas, if there is one. */
function legsOf(tv: Page) {
  return tv.locator('.walking canvas').evaluate((canvas) => {
    const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const at = new Uint32Array(data.buffer).indexOf(0xffb8a9b7);
    return at < 0 ? { x: 0, y: height } : { x: at % width, y: Math.floor(at / width) };
  });
}

async function party(device = {}) {
  const server = await serveSkipping();
  const code = await server.openParty();
  const tv = await openPage(linkTo(server, `r/${code}/tv`), { ...TELEVISION, script: hearLoops, ...device });
  await tv.locator('.yard').waitFor();
  return { server, code, tv };
}

/** Ann is the ghost, and Bo, who joined second, wins. */
async function playEscape({ server, code, tv }, onCard = async () => {}) {
  const ann = await SocketClient.join(server, code, { name: 'Ann' });
  const bo = await SocketClient.join(server, code, { name: 'Bo' });
  ann.send({ type: 'choose', game: 'pacman', options: { maze: ESCAPE } });
  ann.send({ type: 'sit', seat: 'ghost1' });
  await bo.until(() => bo.seats[0] === 'pacman');
  await server.clock.whileStopped(async () => {
    ann.send({ type: 'start' });
    await tv.locator('.demo .pacman-board canvas').first().waitFor({ state: 'attached' });
    await onCard();
  });
  for (const player of [ann, bo]) player.send({ type: 'ready' });
  await skipCountdownIn(server, code);
  bo.send({ type: 'input', seat: 'pacman', input: { type: 'steer', direction: 'left' } });
  await inPhase(tv, 'over');
  return ann;
}

describeInChromium('the show', () => {
  test('an arrival has an entrance, and walks their figure from a phone that has loaded nothing of the show', async () => {
    const { server, code, tv } = await party();
    const entrance = tv.locator('.arrival').getByText('<b>Ann</b>').waitFor();
    const phone = await openPage(linkTo(server, `r/${code}`), { ...SMALL_PHONE, name: '<b>Ann</b>' });
    await entrance;
    await button(phone, 'Move your figure').waitFor();
    const showFiles = /^(show|demo|music|walk-pad|figure|clip)\b/;
    expect((await filesOf(phone)).filter((name) => showFiles.test(name))).toEqual([]);
    expect((await filesOf(tv)).filter((name) => showFiles.test(name))).not.toEqual([]);

    await tv.getByRole('heading', { name: '1 person' }).waitFor();
    const ground = await tv.locator('.walking').boundingBox();
    await button(phone, 'Move your figure').tap();
    const stick = await phone.locator('.stick').boundingBox();
    expect(await layoutFaults(phone)).toEqual([]);
    await expectAccessible(phone, '.walk-pad');
    await phone.mouse.move(stick.x + stick.width - 5, stick.y + stick.height / 2);
    await phone.mouse.down();
    // It stops 23 px from the garden's edge, and its left leg is up to 10 px further in.
    await expect.poll(async () => ground.width - (await legsOf(tv)).x).toBeLessThan(40);
    await phone.mouse.up();
    expect(await tv.locator('.faces').getByText('<b>Ann</b>').isVisible()).toBe(false);
    await phone.keyboard.down('ArrowUp');
    await expect.poll(async () => (await legsOf(tv)).y).toBeLessThan(50);

    // A reload is no arrival, and the figure that it has left behind goes home.
    await phone.reload();
    await button(phone, 'Move your figure').waitFor();
    expect(await tv.locator('.arrival').count()).toBe(0);
    await tv.locator('.faces').getByText('<b>Ann</b>').waitFor();
    expect(await tv.locator('.walking canvas').isVisible()).toBe(false);
  });

  test('the card shows play; then come the best moment, the scoreboard in its old order and its new, and an award', async () => {
    const all = await party();
    const { tv } = all;
    const ann = await playEscape(all, async () => {
      const score = tv.locator('.demo [data-testid=score]');
      const first = await score.textContent();
      await expect.poll(() => score.textContent()).not.toBe(first);
    });
    await tv.locator('.highlight .clip .pacman-board').waitFor();
    expect(await tv.locator('.highlight > :is(header, .feat-line) > *').allTextContents()).toEqual([
      'Pacman wins!',
      'Best moment',
      'Closest escape',
      'Bo',
      'A ghost was 3 steps away',
    ]);
    const firstOrder = await tv.waitForFunction(() => document.querySelector('.moving-scores ol')?.textContent);
    expect(await firstOrder.jsonValue()).toBe('1Ann+201Bo+100');
    await expect.poll(() => scoresOf(tv)).toEqual(['1Bo+1010', '2Ann+22']);
    ann.send({ type: 'podium' });
    await expect.poll(() => tv.locator('.awards .feat').textContent()).toBe('Closest escapeBoA ghost was 3 steps away');
  });

  test('with reduced motion the card has a still, and the results come at once and name the moment', async () => {
    const all = await party(CALM);
    const { tv } = all;
    const ann = await playEscape(all, async () => {
      await tv.evaluate(() => document.fonts.ready);
      expect(await tv.locator('.demo').screenshot()).toEqual(await tv.locator('.demo').screenshot());
      await expectAccessible(tv, '.board-overlay');
    });
    await tv.locator('.moving-scores .feat-line').getByText('Closest escape').waitFor();
    expect(await scoresOf(tv)).toEqual(['1Bo+1010', '2Ann+22']);
    expect(await filesOf(tv)).not.toContain(ann.room.replay);
  });

  test('after a match at one table, a phone says what it has earned for the night', async () => {
    const { server, code } = await party(CALM);
    const ann = await SocketClient.join(server, code, { name: 'Ann' });
    const phone = await openPage(linkTo(server, `r/${code}`), { ...SMALL_PHONE, ...CALM, name: 'Bo' });
    await phone.locator('.lobby').waitFor();
    ann.send({ type: 'settings', settings: { cards: false } });
    ann.send({ type: 'choose', game: 'hangman', options: { mode: 'race', words: ['a'], rounds: 1 } });
    ann.send({ type: 'start' });
    await inPhase(phone, 'playing');
    await button(phone, 'A').tap();
    await ann.until(() => ann.view?.players.some(({ progress }) => progress.fate));
    ann.send({ type: 'input', seat: ann.seats[0], input: { type: 'guess', letter: 'a' } });
    expect(await phone.locator('.night-so-far').textContent()).toBe('+10 points · Tonight · Your place: 1 of 2');
  });

  test('each game has its music, whose mute is its own and lasts', async () => {
    const { server, code, tv } = await party(CALM);
    const host = await SocketClient.join(server, code);
    await tv.getByText('Lantern', { exact: true }).click();
    const heard = new Set();
    for (const game of ['pacman', 'wumpus', 'lemmings', 'hangman']) {
      host.send({ type: 'choose', game });
      await expect.poll(async () => (await loopsOf(tv)).filter((seconds) => !heard.has(seconds))).toHaveLength(1);
      expect(await loopsOf(tv)).toHaveLength(1);
      heard.add((await loopsOf(tv))[0]);
    }
    await button(tv, 'Music').click();
    await expect.poll(() => loopsOf(tv)).toEqual([]);
    host.send({ type: 'start' });
    await tv.reload();
    expect(await button(tv, 'Sound').getAttribute('aria-pressed')).toBe('true');
    await button(tv, 'Music').click();
    await expect.poll(() => loopsOf(tv)).toHaveLength(1);
  });

  test('in a room with no big screen, a phone’s own card shows play', async () => {
    const server = await serveSkipping();
    const { page } = await hostRoom(server, SMALL_PHONE);
    expect(await button(page, 'Move your figure').count()).toBe(0);
    await page.getByText('Host’s tools').tap();
    await page.getByLabel(/card/).tap();
    await server.clock.whileStopped(async () => {
      await button(page, 'Start').tap();
      await page.locator('.brief .demo .pacman-board').waitFor();
      expect(await layoutFaults(page)).toEqual([]);
    });
  });
});
