import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { button, describeInChromium, hostRoom, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const sample = (name) => fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));
const score = (page) => page.getByTestId('score').textContent();
const mySeats = (page) => page.getByTestId('my-seat').evaluateAll((items) => items.map((item) => item.dataset.seat));
const openMaze = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

/** A spectator, who tells the test what the server holds. */
async function watch(server, code) {
  const watcher = await SocketClient.join(server, code, { name: 'Watcher', role: 'spectator' });
  const at = (seat) => watcher.view?.actors.filter((actor) => actor.seat === seat).map(({ row, col }) => [row, col])[0];
  return { watcher, at };
}

describeInChromium('Pacman in browsers', () => {
  test('one steers Pacman and another two ghosts, through a reload, to the end and a rematch', async () => {
    const server = await serve();
    const { page: ann, code } = await hostRoom(server);
    expect(await ann.evaluate(() => isSecureContext)).toBe(false);
    await openMaze(ann, ['#########', '#Poooo###', '#####o###', '#########', '#..H#H..#', '#########'].join('\r\n'));
    await ann.locator('[data-seat=ghost3]').waitFor({ state: 'detached' });

    const bo = await openPage(linkTo(server), { name: 'Bo' });
    await bo.getByLabel('Room code').fill(code.toLowerCase());
    await button(bo, 'Join').click();
    await button(bo, 'Add a player on this keyboard: Ghost 2').click();
    await bo.getByLabel('Keys for Ghost 2').selectOption('IJKL');
    await bo.getByLabel('Keys for Ghost 1').selectOption('WASD');
    const { watcher, at } = await watch(server, code);
    await watcher.until(() => watcher.seat('ghost1').keys === 'wasd');
    await button(ann, 'Start').click();

    // This test waits for a real countdown.
    await bo.getByRole('timer').waitFor();
    await inPhase(bo, 'playing');
    await ann.keyboard.press('ArrowRight');
    await bo.keyboard.press('KeyA');
    await expect
      .poll(() => [at('ghost1'), at('ghost2')])
      .toEqual([
        [4, 1],
        [4, 5],
      ]);
    await bo.keyboard.press('KeyL');
    await expect
      .poll(() => [at('ghost1'), at('ghost2')])
      .toEqual([
        [4, 1],
        [4, 7],
      ]);
    await expect.poll(() => Promise.all([score(ann), score(bo)])).toEqual(['40', '40']);

    await bo.reload();
    await expect.poll(() => mySeats(bo)).toEqual(['ghost1', 'ghost2']);
    expect(await score(bo)).toBe('40');
    await bo.keyboard.press('KeyD');
    await bo.keyboard.press('KeyJ');
    await expect.poll(() => watcher.view.actors.slice(1).map(({ direction }) => direction)).toEqual(['right', 'left']);

    await ann.keyboard.press('KeyS');
    await expect.poll(() => bo.locator('.standings li').first().textContent()).toMatch(/Ann.*50/);
    await button(ann, 'Play again').click();
    await bo.getByRole('timer').waitFor();
    await expect
      .poll(() => Promise.all([score(ann), score(bo), mySeats(bo)]))
      .toEqual(['0', '0', ['ghost1', 'ghost2']]);
  });

  test('"Play now" is one click to a match against easy bots, on 60 KB of gzipped script', async () => {
    const server = await serveSkipping();
    const page = await openPage(linkTo(server));
    await button(page, 'Play now').click();
    await skipCountdown(server, page);
    await inPhase(page, 'playing');
    await page.keyboard.press('KeyJ');
    await expect.poll(async () => Number(await score(page))).toBeGreaterThan(0);
    const { watcher } = await watch(server, page.url().slice(-4));
    expect(watcher.room.seats.map(({ bot }) => bot)).toEqual([null, ...Array(4).fill('smart-random')]);

    const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const scripts = loaded
      .filter((url) => url.endsWith('.js'))
      .map((url) => `../../../dist/web${new URL(url).pathname}`);
    const sizes = scripts.map((path) => gzipSync(readFileSync(new URL(path, import.meta.url))).length);
    expect(scripts).toContain('../../../dist/web/clients/pacman.js');
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60_000);
  });

  test('a phone steers by the pad and by a swipe, which scrolls nothing', async () => {
    const server = await serveSkipping();
    const { page, code } = await hostRoom(server, PHONE);
    await openMaze(page, '#####\n#ooP#\n#o###\n#oo##\n#####');
    const { watcher, at } = await watch(server, code);
    await watcher.until(() => watcher.room.seats.length === 1);
    await button(page, 'Start').tap();
    await skipCountdown(server, page);
    await button(page, 'Left').tap();
    await expect.poll(() => at('pacman')).toEqual([1, 1]);

    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 200, y: 250 }] });
    for (const y of [280, 330, 400]) {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 200, y }] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => at('pacman')).toEqual([3, 1]);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });

  test('the lobby opens mazes as people save them, and says where a bad one is wrong', async () => {
    const server = await serve();
    const { page, code } = await hostRoom(server);
    const { watcher } = await watch(server, code);
    for (const [name, cols, seats] of [
      ['typed-maze.txt', 9, 3],
      ['tiny.lay', 11, 2],
    ]) {
      await page.locator('input[type=file]').setInputFiles(sample(name));
      await expect
        .poll(() => [watcher.room.lobby.preview.maze[0].length, watcher.room.seats.length])
        .toEqual([cols, seats]);
    }
    await openMaze(page, '3 5\n#####\n#PKo#\n#####');
    await expect
      .poll(() => page.locator('.options').getByRole('alert').textContent())
      .toMatch(/line 3, column 3.*K|K.*line 3, column 3/i);
    await openMaze(page, '#'.repeat(300_000));
    await expect.poll(() => page.locator('.options').getByRole('alert').textContent()).toMatch(/256 KiB/);
    expect(watcher.room.seats).toHaveLength(2);
  });

  test('names and chat stay text', async () => {
    const server = await serve();
    const { page, code } = await hostRoom(server);
    const { watcher } = await watch(server, code);
    watcher.send({ type: 'rename', name: '<img src=x>' });
    watcher.send({ type: 'chat', text: '<b>boo</b>' });
    await expect.poll(() => page.getByRole('log').textContent()).toBe('<img src=x> <b>boo</b>');
  });
});
