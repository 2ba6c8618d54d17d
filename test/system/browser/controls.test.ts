import { expect, test } from 'vitest';
import { button, describeInChromium, hostRoom, inPhase } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { SocketClient } from '../../support/socket-client.ts';

/** A corridor for each actor. One pellet is out of reach, so the match goes on. */
const MAZE = ['###########', '#O..P...#o#', '###########', '#...H...###', '###########', '#...H...###', '###########'];

/** Notes what the page sends and how it vibrates, and gives it gamepads that the test can hold. */
function equip() {
  Object.assign(window, { sent: [], buzzes: [], pads: [] });
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    // A packed steer begins with the indexes of its seat and its direction.
    const seat = frame[0] === 0 ? 'pacman' : `ghost${frame[0]}`;
    if (typeof frame !== 'string') window.sent.push(`${seat} ${['up', 'left', 'down', 'right'][frame[1]]}`);
    send.call(this, frame);
  };
  navigator.vibrate = (ms) => window.buzzes.push(ms) > 0;
  navigator.getGamepads = () => window.pads;
}

describeInChromium('controls', () => {
  test('three share an AZERTY keyboard, change keys, chat through an input method and pick up gamepads', async () => {
    const server = await serveSkipping();
    const { page, code } = await hostRoom(server);
    const devtools = await page.context().newCDPSession(page);
    const tap = async (place: string, key: string) => {
      for (const type of ['keyDown', 'keyUp'])
        await devtools.send('Input.dispatchKeyEvent', { type, code: place, key });
    };
    const sent = () => page.evaluate(() => window.sent.splice(0));
    const buzzes = () => page.evaluate(() => window.buzzes);
    const dialog = page.getByRole('dialog', { name: 'Change keys' });
    const news = () => expect.poll(() => dialog.getByRole('status').textContent());
    const caps = () => expect.poll(() => page.locator('.pacman-keys').allTextContents());
    const watcher = await SocketClient.join(server, code, { role: 'spectator' });
    const cols = () => expect.poll(() => watcher.view.actors.map(({ col }) => col));

    const buffer = Buffer.from(MAZE.join('\n'));
    await page.locator('input[type=file]').setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer });
    await page.locator('[data-seat=ghost3]').waitFor({ state: 'detached' });
    for (const ghost of [1, 2]) await button(page, `Add a player on this keyboard: Ghost ${ghost}`).click();

    // One key press is enough to detect the layout.
    await page.getByText('Keys: Arrows, WASD, or IJKL.').waitFor();
    await tap('KeyW', 'z');
    await page.getByText('Keys: Arrows, ZQSD, or IJKL.').waitFor();

    // A key is changed in the lobby, and outlasts a reload.
    await button(page, 'Change keys').click();
    await button(page, 'Left: J').click();
    await page.keyboard.press('Enter');
    await news().toMatch(/needs that key/);
    await page.keyboard.press('KeyH');
    await button(page, 'Done').click();
    await page.addInitScript(equip);
    await page.reload();
    await button(page, 'Start').click();
    await caps().toEqual(['↑←↓→', 'ZQSD', 'IHKL']);

    // A tap each is enough to cross the maze. The letter A, and the key that was replaced, do nothing.
    await tap('KeyQ', 'a');
    await tap('KeyJ', 'j');
    await tap('ArrowLeft', 'ArrowLeft');
    await tap('KeyA', 'q');
    await tap('KeyH', 'h');
    expect([await sent(), await buzzes()]).toEqual([['pacman left', 'ghost1 left', 'ghost2 left'], []]);
    await skipCountdown(server, page);
    await inPhase(page, 'playing');
    await cols().toEqual([1, 1, 1]);

    // The power pellet at the end of Pacman's corridor makes the device vibrate.
    await expect.poll(buzzes).toHaveLength(1);

    // In a match, a clash swaps two keys, Escape only cancels, and nothing in the dialog steers.
    await button(page, 'Change keys').click();
    await button(page, 'Right: L').click();
    await page.keyboard.press('Escape');
    await button(page, 'Right: D').click();
    await page.keyboard.press('KeyL');
    await news().toBe('L was in use, so it has swapped with D.');
    await page.keyboard.press('Escape');
    await caps().toEqual(['↑←↓→', 'ZQSL', 'IHKD']);
    await page.keyboard.press('KeyL');
    expect(await sent()).toEqual(['ghost1 right']);
    await button(page, 'Change keys').click();
    await button(page, 'Reset').click();
    await button(page, 'Done').click();
    await caps().toEqual(['↑←↓→', 'ZQSD', 'IJKL']);

    // Keys that are typed in chat do not steer, and a composed word arrives whole.
    await button(page, 'Room').click();
    await page.getByLabel('Say something').pressSequentially('lid ');
    await devtools.send('Input.imeSetComposition', { text: 'k', selectionStart: 1, selectionEnd: 1 });
    await tap('KeyK', 'Process');
    await tap('ArrowDown', 'ArrowDown');
    await devtools.send('Input.insertText', { text: '猫' });
    await page.keyboard.press('Enter');
    await watcher.until(() => watcher.last('chat'));
    expect([watcher.all('chat').map(({ text }) => text), await sent()]).toEqual([['lid 猫'], []]);
    await page.keyboard.press('Escape');

    // Gamepads take the seats in order: a d-pad, and a stick.
    await page.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 15 }));
      window.pads = [{ index: 0, buttons, axes: [0, 0] }, null, { index: 2, buttons: [], axes: [-0.9, 0.2] }];
      dispatchEvent(new Event('gamepadconnected'));
    });
    await cols().toEqual([7, 1, 1]);
    expect(await sent()).toEqual(['pacman right', 'ghost1 left']);
  });

  test('a direction that is held from before the start counts, and again after each death', async () => {
    const server = await serveSkipping();
    const { page, code } = await hostRoom(server);
    const watcher = await SocketClient.join(server, code, { role: 'spectator' });
    const buffer = Buffer.from('o#P....H#');
    await page.locator('input[type=file]').setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer });
    await page.locator('[data-seat=ghost2]').waitFor({ state: 'detached' });
    await button(page, 'Add a player on this keyboard: Ghost 1').click();
    await button(page, 'Start').click();
    await button(page, 'Pause').click();
    await inPhase(page, 'paused');
    await page.keyboard.down('KeyA');
    await button(page, 'Resume').first().click();
    await skipCountdown(server, page);
    // Pacman stands still, so each death needs the ghost to walk from its home to him.
    await watcher.until(() => watcher.view?.result);
    expect(watcher.view).toMatchObject({ lives: 0, score: 0 });
  });
});
