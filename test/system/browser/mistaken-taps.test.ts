import { expect, test } from 'vitest';
import {
  agree,
  button,
  describeInChromium,
  doubleTap,
  hostRoom,
  inPhase,
  PHONE,
  quickly,
} from '../../support/browser.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

/** The types of the messages that the page sends from now on. */
async function recordSent(page) {
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    window.sent = [];
    WebSocket.prototype.send = function (frame) {
      window.sent.push(typeof frame === 'string' ? JSON.parse(frame).type : 'input');
      send.call(this, frame);
    };
  });
  return (type) => page.evaluate((wanted) => window.sent.filter((one) => one === wanted).length, type);
}

describeInChromium('mistaken taps', () => {
  test('Remove and Leave ask first, and a double tap neither answers the question nor removes a second guest', async () => {
    const server = await serve();
    const { page, code } = await hostRoom(server, PHONE);
    await SocketClient.join(server, code, { name: 'Bo' });
    const cy = await SocketClient.join(server, code, { name: 'Cy' });
    const sent = await recordSent(page);
    const question = page.getByRole('alertdialog');
    await page.getByText('Host’s tools').tap();
    // The worst case: the question's own button appears under the finger.
    await doubleTap(button(page, 'Remove: Bo'), () =>
      question.locator('.primary').evaluate((yes) => Object.assign(yes.style, { position: 'fixed', inset: 0 }) && 0),
    );
    expect([await question.isVisible(), await sent('remove')]).toEqual([true, 0]);
    await doubleTap(question.locator('.primary'), () => button(page, 'Remove: Bo').waitFor({ state: 'detached' }));
    await cy.until(() => cy.room.members.map(({ name }) => name).join() === 'Ann,Cy');
    expect([await question.count(), await sent('remove')]).toEqual([0, 1]);

    await button(page, 'Leave').tap();
    await button(page, 'Cancel').tap();
    await question.waitFor({ state: 'detached' });
    expect(await sent('leave')).toBe(0);
    await button(page, 'Leave').tap();
    await agree(page);
    await cy.until(() => cy.room.members.length === 1);
  });

  test('a double click counts once, while neighbouring letters and reactions can be tapped quickly', async () => {
    const { page } = await hostRoom(await serve());
    const sent = await recordSent(page);
    await button(page, 'Hangman').click();
    await page.getByRole('heading', { name: 'Hangman' }).waitFor();
    await page.getByText('Host’s tools').click();
    await page.getByText('Show a card before each match').click();
    await button(page, 'Start').dblclick();
    await doubleTap(button(page, 'Ready'), () => inPhase(page, 'playing'));
    expect([await sent('start'), await sent('input')]).toEqual([1, 0]);

    const { width } = await button(page, 'A').boundingBox();
    await button(page, 'A').click({ position: { x: width - 4, y: 20 } });
    await quickly(page, () => button(page, 'B').click({ position: { x: 4, y: 20 } }));
    await button(page, 'C').dblclick();
    expect(await sent('input')).toBe(3);

    await doubleTap(button(page, 'Pause'), () => inPhase(page, 'paused'));
    expect(await button(page, 'Sound').getAttribute('aria-pressed')).toBe('true');
    await button(page, 'Room').click();
    await button(page, 'Cheer').dblclick();
    expect(await sent('react')).toBe(2);

    await button(page, 'End the match').click();
    await page.keyboard.press('Enter');
    await page.getByRole('alertdialog').waitFor({ state: 'detached' });
    expect(await sent('stop')).toBe(0);
  });

  test('a double click on a button over the editor’s map paints nothing, while quick dabs all count', async () => {
    const { page } = await hostRoom(await serve());
    await button(page, 'Lemmings').click();
    await button(page, 'Editor').click();
    await page.locator('[aria-pressed=true]', { hasText: 'Editor' }).waitFor();
    await button(page, 'Start').click();
    await button(page, 'Open').click();
    const sent = await recordSent(page);
    const cancel = button(page, 'Cancel');
    const { x, y, width, height } = await cancel.boundingBox();
    const middle = [x + width / 2, y + height / 2];
    await doubleTap(cancel, () => cancel.waitFor({ state: 'detached' }));
    const under = await page.evaluate(
      (point) => document.elementFromPoint(...point).closest('[role=img]').className,
      middle,
    );
    expect([under, await sent('input')]).toEqual(['lemmings-surface', 0]);
    await page.mouse.dblclick(...middle);
    expect(await sent('input')).toBe(2);
  });

  /** The page's clock stands still, apart from the jumps that the test makes. */
  async function colonyOfTwo() {
    const server = await serve();
    const { page, code } = await hostRoom(server);
    await button(page, 'Lemmings').click();
    await page.getByRole('heading', { name: 'Lemmings' }).waitFor();
    const buffer = Buffer.from('####\n#EO#\n####');
    await page.locator('input[type=file]').setInputFiles({ name: 'map.txt', mimeType: 'text/plain', buffer });
    const bo = await SocketClient.join(server, code, { name: 'Bo' });
    await bo.until(() => bo.room.options.map === undefined);
    await button(page, 'Start').click();
    await inPhase(page, 'playing');
    await page.evaluate(() => {
      window.now = performance.now();
      performance.now = () => window.now;
    });
    const pass = (ms) => page.evaluate((more) => (window.now += more), ms);
    const act = (type) => bo.send({ type: 'input', seat: 'player2', input: { type } });
    return { page, bo, pass, act, sent: await recordSent(page) };
  }

  test('of two who press Pause at once, the second does not start the game again', async () => {
    const { page, pass, act, sent } = await colonyOfTwo();
    act('run');
    await page.locator('.lemmings-control', { hasText: 'Pause' }).waitFor();
    act('pause');
    await button(page, 'Run').click();
    expect(await sent('input')).toBe(0);
    await pass(1000);
    await button(page, 'Run').click();
    expect(await sent('input')).toBe(1);
  });

  test('someone who is still tapping when the result appears does not start another match', async () => {
    const { page, pass, act, sent } = await colonyOfTwo();
    await button(page, 'Step').click();
    for (let saved = 0; saved < 10; saved++) for (const type of ['add', 'step']) act(type);
    await page.locator('.result .primary').click();
    expect(await sent('start')).toBe(0);
    await pass(1000);
    await page.locator('.result .primary').click();
    expect(await sent('start')).toBe(1);
  });
});
