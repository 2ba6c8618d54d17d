import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, describeInChromium, doubleTap, hostRoom, PHONE } from '../../support/browser.ts';
import { folderWith } from '../../support/folder.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

describeInChromium('the folder of --shelf', () => {
  test('offers the host a maze that was added while the server ran, and no file of another kind', async () => {
    const path = folderWith({ 'birds.txt': 'heron\nfinch' });
    const server = await serve({ shelf: path() });
    const { page, code } = await hostRoom(server, PHONE);
    const watcher = await SocketClient.join(server, code, { role: 'spectator' });
    writeFileSync(path('corridor.txt'), '\ufeff#####\r\n#Poo#\r\n#####\r\n', 'utf16le');
    await page.reload();
    await doubleTap(button(page, /^From the shelf/));
    await button(page, /^corridor/).waitFor();
    expect(await page.getByText('birds').count()).toBe(0);
    await button(page, /^corridor/).click();
    await expect.poll(() => watcher.room.lobby.preview.maze).toEqual(['#####', '#Poo#', '#####']);
  });
});
