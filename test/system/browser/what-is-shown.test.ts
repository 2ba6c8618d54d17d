import { expect, test } from 'vitest';
import { button, describeInChromium, hostRoom, inPhase, PHONE } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

describeInChromium('what the page says', () => {
  test('a maze’s error stands by its field until the maze is mended, and Start asks about unused text', async () => {
    const { page } = await hostRoom(await serve());
    await page.clock.install();
    const problem = page.locator('.own-text + .problem');
    await button(page, 'Paste…').click();
    await page.getByLabel('Paste the text here').fill('#####\n#PKo#\n#####');
    await button(page, 'Use it').click();
    await problem.waitFor();
    await page.getByLabel('Ghosts').fill('1');
    await page.keyboard.press('Enter');
    await page.locator('[data-seat=ghost2]').waitFor({ state: 'detached' });
    await page.clock.fastForward(30_000);
    await page.getByLabel('Paste the text here').fill('######\n#PooH#\n######');
    await button(page, 'Start').click();
    await button(page, 'Cancel').click();
    expect(await problem.textContent()).toContain('"K"');
    await button(page, 'Use it').click();
    await page.locator('option:checked', { hasText: 'Your own' }).waitFor({ state: 'attached' });
    expect(await page.locator('.problem, .toast').count()).toBe(0);
  });

  test('the host is told of an option that was changed to fit, and a game keeps its options while another is looked at', async () => {
    const { page } = await hostRoom(await serve());
    const openMap = (lemmings) =>
      page.locator('input[type=file]').setInputFiles({
        name: 'map.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from(`lemmings: ${lemmings}\ngoal: 2\nI...O\n#####`),
      });
    await button(page, 'Lemmings').click();
    await button(page, /^Rescue/).click();
    await page.locator('[aria-pressed=true]', { hasText: 'Rescue' }).waitFor();
    await openMap(9);
    const goal = page.getByLabel('Lemmings to save');
    await goal.fill('8');
    await page.keyboard.press('Enter');
    await page.getByText('Save 8 of 9').waitFor();
    await openMap(4);
    await page.getByText('Changed to fit: “Lemmings to save” is now 2.').waitFor();
    await button(page, 'Pacman').click();
    await page.getByRole('heading', { name: 'Pacman' }).waitFor();
    await button(page, 'Lemmings').click();
    await page.getByText('Save 2 of 4').waitFor();
  });

  test('three on one keyboard each get their name, look and keys on the card', async () => {
    const server = await serveSkipping();
    const { page } = await hostRoom(server);
    for (const ghost of [1, 2]) await button(page, `Add a player on this keyboard: Ghost ${ghost}`).click();
    await page.getByText('Host’s tools').click();
    await page.getByText('Show a card before each match').click();
    await button(page, 'Start').click();
    await expect
      .poll(async () => (await page.textContent('#brief')).replace(/[\u2068\u2069]/g, ''))
      .toMatch(/Ann · Pacman.*Keys: Arrows\..*Ann \(2\) · Ghost 1.*Keys: WASD\..*Ann \(3\) · Ghost 2.*Keys: IJKL\./);
    const colours = await page.locator('#brief path').evaluateAll((all) => all.map((one) => one.getAttribute('fill')));
    expect(new Set(colours).size).toBe(3);
  });

  test('"Controller only" hides the maze only beside a big screen, and an input that comes too late shows no error', async () => {
    const server = await serve();
    const { page, code } = await hostRoom(server, PHONE);
    const tv = await SocketClient.join(server, code, { role: 'display' });
    const maze = page.locator('.pacman-board');
    await button(page, 'Start').tap();
    await button(page, 'Controller only').tap();
    await maze.waitFor({ state: 'detached' });
    tv.socket.close();
    await maze.waitFor();

    // Both are sent before the page can hear of the pause.
    await inPhase(page, 'playing');
    await button(page, 'Pause').evaluate((pause) => {
      pause.click();
      document.querySelector('[data-direction=left]').click();
    });
    await inPhase(page, 'paused');
    await button(page, 'Room').tap();
    await page.getByLabel('Say something').fill('hi');
    await button(page, 'Send').tap();
    await page.getByRole('log').getByText('hi', { exact: true }).waitFor();
    expect(await page.locator('.toast').count()).toBe(0);
  });

  test('steering that reaches the server after the match has ended shows no error over the result', async () => {
    const server = await serveSkipping();
    const { page } = await hostRoom(server);
    const buffer = Buffer.from('####\n#Po#\n####');
    await page.locator('input[type=file]').setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer });
    await page.locator('[data-seat=ghost1]').waitFor({ state: 'detached' });
    // Steers are the binary frames. Each is sent, and `repeatInput` sends the last again, as if it had been slow, and waits for its refusal.
    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (frame) {
        send.call(this, frame);
        if (typeof frame === 'string') return;
        window.repeatInput = () =>
          new Promise((resolve) => {
            this.addEventListener(
              'message',
              ({ data }) => new TextDecoder().decode(data).includes('no-match') && resolve(),
            );
            send.call(this, frame);
          });
      };
    });
    await button(page, 'Start').click();
    await skipCountdown(server, page);
    await inPhase(page, 'playing');
    await page.keyboard.press('ArrowRight');
    await page.locator('.result').waitFor();
    await page.evaluate(() => window.repeatInput());
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await page.locator('.toast').count()).toBe(0);
  });
});
