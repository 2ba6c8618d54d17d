import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CALM } from '../../support/axe.ts';
import { button, describeInChromium, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { createRoom } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const SMALL_PHONE = { ...PHONE, ...CALM, deviceScaleFactor: 1, viewport: { width: 360, height: 640 } };
/** 60 cells wide and 30 high. Pacman's row has a wall at column 30, and a pellet is walled in so that the match goes on. */
const WIDE = Array.from({ length: 30 }, (_, row) =>
  (row === 15 ? `#P${'.'.repeat(28)}#` : row === 17 ? '#o' : '#').padEnd(60, '#'),
).join('\n');

/** The middle of Pacman's yellow body, and of the white ring round it on the small map. */
function findPacman(page: Page) {
  return page.locator('.pacman-board canvas:last-child').evaluate((canvas) => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const boxOf = (isWanted) => {
      const found = [];
      for (let at = 0; at < data.length; at += 4) {
        const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
        if (data[at + 3] === 255 && isWanted(y, data[at], data[at + 1], data[at + 2])) found.push(x);
      }
      return { x: Math.round((Math.min(...found) + Math.max(...found)) / 2) };
    };
    return {
      body: boxOf((y, red, green, blue) => y > 80 && red > 240 && green > 205 && blue < 110),
      onMap: boxOf((y, ...colour) => y < 80 && colour.every((level) => level === 255)),
    };
  });
}

async function startMatch() {
  const server = await serveSkipping();
  const { code, token } = await createRoom(server);
  const host = await SocketClient.join(server, code, { token, role: 'spectator' });
  host.send({ type: 'choose', game: 'pacman', options: { maze: WIDE, ghosts: 0, pace: 40, maxTurns: 100_000 } });
  const page = await openPage(linkTo(server, `r/${code}`), SMALL_PHONE);
  await host.until(() => host.seat('pacman')?.member);
  host.send({ type: 'start' });
  await skipCountdown(server, page);
  await inPhase(page, 'playing');
  return { host, page };
}

describeInChromium('Pacman on a phone', () => {
  test('the camera follows the player at 20 px a cell, and the small map shows where they are', async () => {
    const { host, page } = await startMatch();
    // The middle of the second column is 1.75 cells from the edge.
    await expect.poll(async () => Math.abs((await findPacman(page)).body.x - 35)).toBeLessThan(4);
    const first = await findPacman(page);
    await button(page, 'Right').tap();
    await host.until(() => host.view.actors[0].col === 29);
    await expect.poll(async () => Math.abs((await findPacman(page)).body.x - 180)).toBeLessThan(4);
    expect((await findPacman(page)).onMap.x - first.onMap.x).toBeGreaterThan(40);
  });

  test('hiding the pad gives its room to the board, and lasts', async () => {
    const { page } = await startMatch();
    const boardHeight = async () => (await page.locator('.pacman-board').boundingBox()).height;
    const before = await boardHeight();
    await button(page, 'Hide the pad').tap();
    await page.reload();
    await button(page, 'Show the pad').waitFor();
    expect(await button(page, 'Left').count()).toBe(0);
    expect(await boardHeight()).toBeGreaterThan(before + 100);
    expect(await layoutFaults(page)).toEqual([]);
    await button(page, 'Show the pad').tap();
    await expect.poll(boardHeight).toBe(before);
  });
});
