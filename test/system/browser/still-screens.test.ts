import { expect, test } from 'vitest';
import { CALM } from '../../support/axe.ts';
import { agree, button, describeInChromium, inPhase, linkTo, openPage } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { SocketClient } from '../../support/socket-client.ts';

const POOL =
  'lemmings: 3\ngoal: 1\ninterval: 2\nskills: digger 3\nXI......X.^.O\nX.......X~~~X\nX#######XXXXX\nX#######X\nXXXXXXXXX';
const WINDOW = { viewport: { width: 700, height: 600 } };
/** Longer than a step, a fate or a stroke takes. */
const SETTLE_MS = 1500;

/** A match of one, on a page whose clock the test can turn. The page counts its requests for frames. */
async function startMatch(game, options, device = {}) {
  const server = await serveSkipping();
  const { code, token } = await (await fetch(new URL('api/rooms', server.localLink), { method: 'POST' })).json();
  const host = await SocketClient.join(server, code, { token, role: 'spectator' });
  host.send({ type: 'settings', settings: { cards: false } });
  host.send({ type: 'choose', game, options });
  const page = await openPage(linkTo(server, `r/${code}`), { ...WINDOW, ...device });
  await host.until(() => host.room.seats.some(({ member }) => member));
  await page.clock.install();
  await page.reload();
  host.send({ type: 'start' });
  await host.until(() => host.view);
  if (host.room.match.countdown > 0) await skipCountdown(server, page);
  await inPhase(page, 'playing');
  await page.locator('.hangman, .lemmings-stage[data-scale]').waitFor();
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.requests = 0;
    window.requestAnimationFrame = (callback) => {
      window.requests++;
      return request(callback);
    };
  });
  return { server, page, host };
}

const requestsOf = (page) => page.evaluate(() => window.requests);

/** The frames that the page requests in a fifth of a second, once what was moving has had time to stop. */
async function laterFrames(page) {
  await page.clock.fastForward(SETTLE_MS);
  await page.clock.runFor(50);
  const before = await requestsOf(page);
  await page.clock.runFor(200);
  return (await requestsOf(page)) - before;
}

const expectStill = (page) => expect.poll(() => laterFrames(page)).toBe(0);

const pictureOf = (page) => page.locator('.lemmings-surface canvas').evaluate((canvas) => canvas.toDataURL());

describeInChromium('screens on which nothing moves', () => {
  test('a rescue draws while it runs, and not while it is paused or over', async () => {
    const { page } = await startMatch('lemmings', { rules: 'rescue', map: POOL });
    expect(await laterFrames(page)).toBeGreaterThan(8);
    await page.keyboard.press('Space');
    await button(page, 'Run').waitFor();
    await expectStill(page);

    for (const key of ['s', 'ArrowLeft']) {
      const before = await pictureOf(page);
      await page.keyboard.press(key);
      await expect.poll(async () => (await pictureOf(page)) !== before).toBe(true);
      await expectStill(page);
    }

    await page.keyboard.press('Space');
    await button(page, 'Pause').waitFor();
    expect(await laterFrames(page)).toBeGreaterThan(8);
    await button(page, 'Give up').click();
    await agree(page);
    await inPhase(page, 'over');
    await expectStill(page);
  });

  test('after digging and a pause, the map looks as it does when it is drawn afresh', async () => {
    const { server, page, host } = await startMatch('lemmings', { rules: 'rescue', map: POOL }, CALM);
    await page.keyboard.press('Space');
    await host.until(() => !host.view.running);
    const bo = await SocketClient.join(server, page.url().slice(-4), { name: 'Bo' });
    await bo.until(() => bo.view);
    const blank = host.view.rows;
    const play = (input) => bo.send({ type: 'input', seat: 'player2', input });
    for (let steps = 0; steps < 9; steps++) {
      const { turn } = host.view;
      if (steps === 4) play({ type: 'assign', lemming: 0, skill: 'digger' });
      play({ type: 'step' });
      await host.until(() => host.view.turn > turn);
      await page.clock.runFor(100);
    }
    expect(host.view.rows).not.toEqual(blank);
    await page.getByRole('button', { name: 'Digger', description: '2' }).waitFor();
    await expectStill(page);
    const fresh = await openPage(page.url(), { ...WINDOW, ...CALM });
    await fresh.locator('.lemmings-stage[data-scale]').waitFor();
    const expected = await fresh.evaluate(greensOf);
    const differences = async () =>
      (await page.evaluate(greensOf))
        .split('')
        .filter((green, index) => Math.abs(green.charCodeAt(0) - expected.charCodeAt(index)) > 24).length;
    await expect.poll(differences).toBeLessThan(20);
  });

  test('the editor draws a change, and then rests', async () => {
    const { page } = await startMatch('lemmings', { rules: 'editor', map: POOL });
    await expectStill(page);
    const before = await pictureOf(page);
    await page.locator('.lemmings-surface').click({ position: await airIn(page) });
    await button(page, 'Undo').and(page.locator(':enabled')).waitFor();
    await page.mouse.move(0, 0);
    await expectStill(page);
    expect((await pictureOf(page)) === before).toBe(false);
  });

  test('Hangman draws a part in, and nothing while it waits for a guess', async () => {
    const { page } = await startMatch('hangman', { words: ['lantern'] });
    await expectStill(page);
    await page.evaluate(() => {
      const { stroke } = CanvasRenderingContext2D.prototype;
      window.ink = [];
      CanvasRenderingContext2D.prototype.stroke = function (path) {
        stroke.call(this, path);
        window.ink.push(this.getImageData(0, 0, this.canvas.width, this.canvas.height).data.some(Boolean));
      };
    });
    await page.keyboard.press('z');
    await page.locator('.gallows .face').waitFor();
    expect(await page.evaluate(() => window.ink)).toContain(true);
    expect(await page.locator('.gallows .part').evaluate((part) => getComputedStyle(part).opacity)).toBe('1');
    await expectStill(page);
    const endless = () =>
      document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime === Infinity).length;
    expect(await page.evaluate(endless)).toBe(0);
  });

  test('Hangman takes no letter from under an overlay, or from the key after a dead key', async () => {
    const { page, host } = await startMatch('hangman', { words: ['lantern'] });
    const isTaken = (key) =>
      page.evaluate(
        (key) => !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true })),
        key,
      );
    expect([await isTaken('Dead'), await isTaken('e'), await isTaken('e')]).toEqual([false, false, true]);
    host.send({ type: 'pause' });
    await page.locator('.board[inert]').waitFor();
    expect(await isTaken('a')).toBe(false);
  });
});

/** Where an empty cell of `POOL` is, from the map's corner. */
function airIn(page) {
  return page
    .locator('.lemmings-stage')
    .evaluate(({ dataset: { left, top, scale } }) => ({ x: (5.5 - left) * scale, y: (1.5 - top) * scale }));
}

/** Runs in the page. Returns the green of each pixel of the map, as a character. */
function greensOf() {
  const canvas = document.querySelector('.lemmings-surface canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return Array.from({ length: data.length / 4 }, (_, pixel) => String.fromCharCode(data[4 * pixel + 1])).join('');
}
