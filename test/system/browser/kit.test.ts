import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../../client/index.ts';
import { createServer, register } from '../../../library/index.ts';
import { packageFile } from '../../../server/package-files.ts';
import { expectAccessible } from '../../support/axe.ts';
import { button, describeInChromium, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { folderWith } from '../../support/folder.ts';
import { riddle } from '../../support/riddle.ts';

const SCREEN = {
  'picture.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>',
  'client.js': readFileSync(packageFile('test', 'support', 'kit-screen.js'), 'utf8'),
};

/** Runs in the page. `window.audible()` counts the notes that have a path to the speakers. */
function traceAudio() {
  const { connect, disconnect } = AudioNode.prototype;
  const links = new Map();
  AudioNode.prototype.connect = function (to) {
    links.set(this, to);
    return connect.call(this, to);
  };
  AudioNode.prototype.disconnect = function () {
    links.delete(this);
    disconnect.call(this);
  };
  const isHeard = (node) => node instanceof AudioDestinationNode || (links.has(node) && isHeard(links.get(node)));
  window.audible = () => [...links.keys()].filter((node) => node.type === 'sawtooth' && isHeard(node)).length;
}

/** A match under a base path, with a player on a Russian phone. */
async function startMatch() {
  const games = [register('riddle', riddle.titles, riddle.rules, folderWith(SCREEN)())];
  const options = { port: 0, host: '127.0.0.1', publicUrl: 'http://party.test/games/', maxLoad: 100 };
  const server = await createServer({ ...options, games });
  onTestFinished(() => server.close());
  const host = await createRoom(`${server.localLink}games`, { role: 'program' });
  onTestFinished(() => host.leave());
  const link = linkTo(server, `games/r/${host.room.code}`);
  const page = await openPage(link, { ...PHONE, name: '<b>Ann</b>', locale: 'ru', script: traceAudio });
  await page.getByLabel('rounds').waitFor();
  host.send({ type: 'start', options: { rounds: 1000 } });
  await page.locator('.lantern-pad').waitFor();
  return { host, link, page, heard: () => page.evaluate(() => window.kit.heard.splice(0)) };
}

describeInChromium('the kit, in a screen with no build step', () => {
  test('shows names, the deadline, a sharp canvas and the pad, and obeys the mute', async () => {
    const { link, page } = await startMatch();
    expect(await page.textContent('.board .name-tag')).toBe('<b>Ann</b>');
    expect(await page.textContent('.board [role=timer]')).toMatch(/^3\d{3} с$/);
    const measure = (canvas) => {
      const blueAt = (x) => canvas.getContext('2d').getImageData(x, canvas.height - 1, 1, 1).data[2];
      return [canvas.width, canvas.height, blueAt(canvas.width / 2 - 1), blueAt(canvas.width / 2)];
    };
    const canvas = page.getByRole('img', { name: 'Field' });
    await expect.poll(() => canvas.evaluate(measure)).toEqual([780, 390, 0, 255]);
    await page.setViewportSize({ width: 360, height: 640 });
    await expect.poll(() => canvas.evaluate(measure)).toEqual([720, 360, 0, 255]);
    await expectAccessible(page, '.board');

    const deadlines = await page.evaluate(() => [20_000, 5000, -1, null].map((left) => window.kit.deadlineIn(left)));
    expect(deadlines).toEqual(['20 с', '5 с var(--bad)', '0 с var(--bad)', 'hidden']);

    const audible = () => page.evaluate(() => window.audible());
    const play = () => page.evaluate(() => window.kit.play({ notes: [0], ms: 60_000, wave: 'sawtooth' }));
    await expect.poll(() => play().then(audible)).toBeGreaterThan(0);
    await page.locator('.sound:visible').click();
    expect(await play().then(audible)).toBe(0);
    await page.locator('.sound:visible').click();
    expect(await play().then(audible)).toBe(1);

    const tv = await openPage(`${link}/tv`);
    await tv.locator('.big-screen .board .deadline').waitFor();
    await tv.keyboard.press('KeyW');
    expect([await tv.isVisible('.lantern-pad'), await tv.evaluate(() => window.kit.heard)]).toEqual([false, []]);
  });

  test('tells presses, releases and swipes, and loses no release', async () => {
    const { host, page, heard } = await startMatch();
    const { keyboard } = page;
    for (const key of ['ArrowUp', 'ArrowUp', 'KeyW', 'KeyD']) await keyboard.down(key);
    for (const key of ['KeyD', 'ArrowUp']) await keyboard.up(key);
    expect(await heard()).toEqual(['player1 +up [up]', 'player1 +right [right,up]', 'player1 -right [up]']);

    host.send({ type: 'pause' });
    await inPhase(page, 'paused');
    await keyboard.up('KeyW');
    expect(await heard()).toEqual([]);
    host.send({ type: 'resume' });
    await inPhase(page, 'playing');
    expect(await heard()).toEqual(['player1 -up []']);

    const touch = await page.context().newCDPSession(page);
    const drag = async (...points) => {
      for (const [index, point] of points.entries())
        await touch.send('Input.dispatchTouchEvent', {
          type: index ? 'touchMove' : 'touchStart',
          touchPoints: [point],
        });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const middleOf = async (name) => {
      const { x, y, width, height } = await button(page, name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await drag(await middleOf('Влево'), await middleOf('Вниз'));
    await drag({ x: 200, y: 200 }, { x: 200, y: 300 });
    await page.waitForFunction(() => window.kit.heard.length >= 5);
    expect(await heard()).toEqual([
      ...['player1 +left [left]', 'player1 -left []', 'player1 +down [down]', 'player1 -down []'],
      'player1 swipes down',
    ]);

    await button(page, 'Вправо').press('Enter');
    expect(await heard()).toEqual(['player1 +right [right]', 'player1 -right []']);

    await keyboard.down('KeyA');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await keyboard.down('KeyS');
    await page.evaluate(() => window.kit.stop());
    await keyboard.press('KeyD');
    expect(await heard()).toEqual([
      'player1 +left [left]',
      'player1 -left []',
      'player1 +down [down]',
      'player1 -down []',
    ]);
    expect(await page.locator('.board').locator('canvas, .deadline, .lantern-pad').count()).toBe(0);
  });
});
