import { expect, test } from 'vitest';
import { copyProject } from '../../../scripts/docs-project.js';
import { button, describeInChromium, hostRoom } from '../../support/browser.ts';
import { lantern, serveCommand } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { SocketClient } from '../../support/socket-client.ts';

describeInChromium('the real-time example', () => {
  test('is drawn and steered, and its bots have the same names in play and in the result', async () => {
    const folder = folderWith({})();
    copyProject('examples/moth-dash', folder);
    await lantern(['build', folder]);
    const server = await serveCommand(['--game', folder]);
    const { page, code } = await hostRoom(server, { viewport: { width: 640, height: 480 } });
    const watcher = await SocketClient.join(server, code, { role: 'spectator' });
    await page.getByLabel('Seconds').fill('10');
    await page.keyboard.press('Tab');
    await watcher.until(() => watcher.room.options.seconds === 10);
    await page.getByRole('combobox', { name: /Player 3/ }).selectOption('flutter');
    await watcher.until(() => watcher.seat('player3').bot);
    await button(page, 'Start').click();

    await page.getByRole('img', { name: 'The garden' }).waitFor();
    const names = await page.locator('.totals .name-tag').allTextContents();
    expect(names.sort()).toEqual(['Ann', 'Flutter 2', 'Flutter 3']);
    await page.keyboard.press('ArrowUp');
    await watcher.until(() => watcher.view?.moths[0].y < 0);

    await page.locator('.standings').waitFor({ timeout: 40_000 });
    const placed = await page.locator('.standings .who').allTextContents();
    expect(placed.sort()).toEqual([expect.stringMatching(/^Ann/), 'Flutter 2bot', 'Flutter 3bot']);
  });
});
