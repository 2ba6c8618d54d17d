import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { button, describeInChromium, hostRoom, PHONE } from '../../support/browser.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const ROOM = ['#######', '#Poooo#', '#ooooo#', '#ooooH#', '#######'];

async function painting(rows, device = {}) {
  const server = await serve();
  const { page, code } = await hostRoom(server, device);
  const watcher = await SocketClient.join(server, code, { role: 'spectator' });
  const maze = () => watcher.room.lobby.preview.maze;
  await button(page, 'Paste…').click();
  await page.getByLabel('Paste the text here').fill(rows.join('\n'));
  await button(page, 'Use it').click();
  await page.locator('option:checked', { hasText: 'Your own' }).waitFor({ state: 'attached' });
  await button(page, 'Paint a maze…').click();
  const painter = page.getByRole('dialog', { name: 'Paint a maze' });
  /** The canvas has a margin of a quarter of a cell. */
  const pointOf = async (row, col) => {
    const { x, y, width } = await painter.locator('.painter-sheet canvas').boundingBox();
    const cell = width / (rows[0].length + 0.5);
    return { x: x + (col + 0.75) * cell, y: y + (row + 0.75) * cell };
  };
  const click = async (row, col) => page.mouse.click(...Object.values(await pointOf(row, col)));
  const said = () => painter.locator('.painter-check').textContent();
  await expect.poll(said).toBe('The maze is ready to play.');
  return { page, painter, maze, pointOf, click, said };
}

describeInChromium('painting a maze', () => {
  test('by mouse: a mirrored stroke is one step, the check is live, and the maze is saved and used', async () => {
    const { page, painter, maze, pointOf, click, said } = await painting(ROOM);
    await expectAccessible(page, '.pacman-painter');
    await button(painter, 'Mirror').click();
    await page.mouse.move(...Object.values(await pointOf(1, 2)));
    await page.mouse.down();
    await page.mouse.move(...Object.values(await pointOf(3, 2)), { steps: 2 });
    await page.mouse.up();
    await expect.poll(said).toMatch(/cannot reach the ringed pellets \(5\)/);
    await page.keyboard.press('Control+z');
    await expect.poll(said).toBe('The maze is ready to play.');
    await click(1, 1);
    await expect.poll(said).toMatch(/no start/);
    expect(await button(painter, 'Use it').isDisabled()).toBe(true);
    await button(painter, 'Start').click();
    await click(2, 3);
    await painter.getByLabel('Width').fill('8');
    await page.keyboard.press('Enter');

    const painted = ['########', '##ooo#o#', '#ooPooo#', '#ooooHo#', '########'];
    const [download] = await Promise.all([page.waitForEvent('download'), button(painter, 'Save as a file').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(`5 8\n${painted.join('\n')}\n`);
    await button(painter, 'Use it').click();
    await expect.poll(maze).toEqual(painted);
    await button(page, 'Paint a maze…').waitFor();
  });

  test('by keyboard, through Escape and a reload', async () => {
    const { page, painter, maze } = await painting(ROOM);
    await painter.getByRole('application').focus();
    for (const key of ['ArrowDown', '4', 'Space', 'ArrowRight', '5', 'Shift+ArrowRight', 'ArrowUp', 'Enter', 'Escape'])
      await page.keyboard.press(key);
    await button(page, 'Go on painting…').click();
    await painter.waitFor();
    await page.reload();
    await button(painter, 'Undo').click();
    await button(painter, 'Use it').click();
    await expect.poll(maze).toEqual(ROOM.with(2, '#ODDoo#'));
  });

  test('by finger, which scrolls nothing, and the homes of a .lay maze stay', async () => {
    const { page, painter, maze, pointOf } = await painting(['%%%%%%%', '%P....%', '%GGGGG%', '%%%%%%%'], PHONE);
    await button(painter, 'Floor').tap();
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await pointOf(1, 2)] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [await pointOf(1, 4)] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    // After so quick a drag Chromium may be in a fling, which a tap only stops. So the mouse presses the buttons.
    const [download] = await Promise.all([page.waitForEvent('download'), button(painter, 'Save as a file').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('#P...o#\n#GGGGG#');
    await button(painter, 'Use it').click();
    await expect.poll(() => maze()[1]).toBe('#P...o#');
  });
});
