import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PENDING_MS } from '../../../web-client/kit/pending.ts';
import { CALM } from '../../support/axe.ts';
import { button, describeInChromium, hostRoom, inPhase, PHONE } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { knownCave } from '../../support/known-cave.ts';
import { SocketClient } from '../../support/socket-client.ts';

const SMALL_PHONE = { ...PHONE, ...CALM, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 };
const FRAME_MS = 16;

/** Passes the page's socket through the test, which can then hold back the server's answers. */
async function tapLine(page) {
  let [held, near, far] = [null, null, null];
  const inputs = [];
  await page.routeWebSocket(/\/ws\//, (socket) => {
    const server = socket.connectToServer();
    [near, far] = [socket, server];
    server.onMessage((frame) => (held ? held.push(frame) : socket.send(frame)));
    socket.onMessage((frame) => {
      inputs.push(...[JSON.parse(String(frame)).input].filter(Boolean));
      server.send(frame);
    });
  });
  return {
    inputs,
    send: (message) => far.send(JSON.stringify(message)),
    drop: () => near.close(),
    hold() {
      held = [];
    },
    release() {
      for (const frame of held) near.send(frame);
      held = null;
    },
  };
}

/** A match of Ann, on a phone, and Bo. Her page's clock then stands still, so nothing times out unless the test says so. */
async function startMatch(game, options, served = {}) {
  const server = await serveSkipping(served);
  const { page, code } = await hostRoom(server, SMALL_PHONE);
  const line = await tapLine(page);
  await page.clock.install();
  await page.reload();
  await button(page, 'Start').waitFor();
  const bo = await SocketClient.join(server, code, { name: 'Bo' });
  line.send({ type: 'choose', game, options });
  await server.clock.whileStopped(async () => {
    line.send({ type: 'start' });
    await bo.until(() => bo.view);
    if (!bo.view.running) return;
    bo.send({ type: 'input', seat: 'player2', input: { type: 'pause' } });
    await bo.until(() => !bo.view.running);
  });
  if (bo.room.match.countdown > 0) await skipCountdown(server, page);
  await inPhase(page, 'playing');
  await page.locator('.hangman, .wumpus-match, .lemmings-stage[data-scale]').waitFor();
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  const boSends = (input) => bo.send({ type: 'input', seat: 'player2', input });
  return { page, line, bo, boSends };
}

/** The names of the buttons and pictures that are pending. */
const pendingOn = (page) =>
  page
    .locator('button[aria-busy=true], [role=img][aria-busy=true]')
    .evaluateAll((all) =>
      all.map(
        (one) =>
          one.ariaLabel ??
          [...one.childNodes].find((node) => node instanceof Text || node.matches('.name')).textContent,
      ),
    );
const settles = (page) => expect.poll(() => pendingOn(page)).toEqual([]);

/** Checks what is pending without waiting, and saves a picture if `LANTERN_TEST_SCREENSHOTS` names a folder. */
async function expectPending(page, ...names) {
  expect(await pendingOn(page)).toEqual(names.map((name) => (name.test ? expect.stringMatching(name) : name)));
  const folder = process.env.LANTERN_TEST_SCREENSHOTS;
  if (!folder) return;
  await page.clock.runFor(FRAME_MS);
  const title = `${expect.getState().currentTestName.split(' > ').at(-1).slice(0, 16)} ${names}`;
  await page.screenshot({ path: join(folder, `pending-${title.replace(/\W+/g, '-')}.png`) });
}

async function pointAt(page, { row, col }): Promise<[number, number]> {
  const stage = page.locator('.lemmings-stage');
  const { left, top, scale } = await stage.evaluate(({ dataset }) => ({ ...dataset }));
  const { x, y } = await stage.boundingBox();
  return [x + (col + 0.5 - left) * scale, y + (row + 0.5 - top) * scale];
}

/** Whether the Lemmings map has dashes, which only pending inputs do. A still map draws a frame when the pointer leaves it. */
async function drawsDashes(page) {
  const seen = await page.evaluateHandle(() => {
    const canvas = document.querySelector('.lemmings-surface canvas');
    const pen = canvas.getContext('2d');
    const seen = { dashes: false };
    pen.stroke = (...path) => {
      seen.dashes ||= pen.getLineDash().length > 0;
      CanvasRenderingContext2D.prototype.stroke.apply(pen, path);
    };
    canvas.parentElement.dispatchEvent(new PointerEvent('pointerleave'));
    return seen;
  });
  await page.clock.runFor(FRAME_MS);
  return seen.evaluate(({ dashes }) => dashes);
}

describeInChromium('taps that the server has not answered', () => {
  test('Hangman: a letter or a word is pending, is sent once, and is a hit or a miss only with the answer', async () => {
    const { page, line } = await startMatch('hangman', { mode: 'race', words: ['lantern'] });
    const box = await button(page, 'A').boundingBox();
    line.hold();
    await button(page, 'A').tap();
    await button(page, 'A').tap();
    await page.keyboard.press('z');
    await expectPending(page, 'A', 'Z');
    expect(await button(page, 'A').boundingBox()).toEqual(box);
    expect(await page.locator('.hit, .miss').count()).toBe(0);
    line.release();
    await button(page, 'A: in the word').waitFor();
    await button(page, 'Z: not in the word').waitFor();
    expect(await pendingOn(page)).toEqual([]);
    expect(line.inputs.map(({ letter }) => letter)).toEqual(['A', 'z']);

    line.hold();
    await page.getByLabel('The whole word').fill('pattern');
    await button(page, 'Guess the word').tap();
    await expectPending(page, 'Guess the word');
    line.release();
    await settles(page);

    line.hold();
    await button(page, 'B').tap();
    await expectPending(page, 'B');
    await line.drop();
    await page.clock.runFor(PENDING_MS);
    expect(await pendingOn(page)).toEqual([]);
  });

  test('Hangman’s setter: a refused word stops being pending, and so does one that is taken', async () => {
    const { page, line } = await startMatch('hangman', { mode: 'setter' });
    await page.getByLabel('Your secret word').fill('r2d2');
    await button(page, 'Set the word').tap();
    await expectPending(page, 'Set the word');
    await page.getByText('is not a letter of this language').waitFor();
    await page.clock.runFor(PENDING_MS);
    expect(await pendingOn(page)).toEqual([]);

    line.hold();
    await button(page, 'Choose for me').tap();
    await expectPending(page, 'Choose for me');
    line.release();
    await page.locator('.mask').waitFor();
    expect(await pendingOn(page)).toEqual([]);
  });

  test('Wumpus: a mark, a shot, a wait and a move are pending, and a second tap is not the next round’s move', async () => {
    const { page, line, bo, boSends } = await startMatch('wumpus', {}, { games: [knownCave] });
    const tapAll = async (...names) => {
      line.hold();
      for (const name of names) await button(page, name).tap();
    };
    await tapAll('Mark', 'Room 5');
    await expectPending(page, 'Room 5');
    expect(await page.locator('[data-mark]').count()).toBe(0);
    line.release();
    await page.locator('[data-mark=safe]').waitFor();
    expect(await pendingOn(page)).toEqual([]);

    await tapAll('Aim', 'Room 2', 'Shoot');
    await expectPending(page, 'Room 2');
    expect(await page.locator('.pending .route.shot').count()).toBe(1);
    line.release();
    await settles(page);
    expect(await page.locator(':not(.pending) > .route.shot').count()).toBe(1);

    await tapAll('Wait');
    await expectPending(page, 'Wait');
    line.release();
    await settles(page);

    await tapAll('Room 2');
    await bo.until(() => bo.view.hunters[0].choice.type === 'move');
    boSends({ type: 'wait' });
    await bo.until(() => bo.view.round === 2);
    await button(page, 'Room 2').tap();
    await expectPending(page, 'Room 2');
    line.release();
    await page.getByText('Round 2').first().waitFor();
    expect(await pendingOn(page)).toEqual([]);
    expect(line.inputs.map(({ type }) => type)).toEqual(['mark', 'shoot', 'wait', 'move']);
  });

  test('Lemmings rescue: a skill, the buttons and a vote are pending, and a builder is spent once', async () => {
    const map = 'lemmings: 1\ngoal: 1\ninterval: 4\nskills: builder 3\nX.........X\nXI.......OX\nXXXXXXXXXXX';
    const { page, line, bo, boSends } = await startMatch('lemmings', { rules: 'rescue', map });
    const press = async (name) => {
      line.hold();
      await button(page, name).tap();
      await expectPending(page, name);
      line.release();
      await settles(page);
    };
    do {
      await press('Step');
      await bo.sync();
    } while (bo.view.lemmings[0]?.job !== 'walking');
    await page.clock.runFor(bo.view.step);

    line.hold();
    const lemming = await pointAt(page, bo.view.lemmings[0]);
    await page.touchscreen.tap(...lemming);
    await page.touchscreen.tap(...lemming);
    await expectPending(page, /map/i, 'Builder');
    expect(await drawsDashes(page)).toBe(true);
    line.release();
    await page.getByRole('button', { name: 'Builder', description: '2' }).waitFor();
    expect([await pendingOn(page), await drawsDashes(page)]).toEqual([[], false]);
    expect(line.inputs.filter(({ type }) => type === 'assign')).toHaveLength(1);

    await press(await page.locator('.lemmings-stepper button').last().getAttribute('aria-label'));
    boSends({ type: 'restart' });
    await button(page, 'No').waitFor();
    await press('No');
    await press('Fast');
  });

  test('Lemmings colony: each Add is sent, and a wall, Run and Pause are pending', async () => {
    const { page, line, bo } = await startMatch('lemmings', { rules: 'colony', map: '#I   #\n#   O#\n######' });
    line.hold();
    for (const name of ['Add', 'Step', 'Add', 'Wall']) await button(page, name).tap();
    await page.touchscreen.tap(...(await pointAt(page, { row: 0, col: 3 })));
    await expectPending(page, /map/i, 'Add', 'Step');
    expect(await drawsDashes(page)).toBe(true);
    await bo.until(() => bo.view.lemmings.length === 2);
    line.release();
    await settles(page);

    for (const name of ['Run', 'Pause']) {
      await button(page, name).waitFor();
      line.hold();
      await button(page, name).tap();
      await expectPending(page, name);
      line.release();
      await settles(page);
    }
  });

  test('Lemmings editor: a stroke is outlined until it is painted, and Done is pending until the match ends', async () => {
    const { page, line } = await startMatch('lemmings', { rules: 'editor' });
    line.hold();
    await page.mouse.move(...(await pointAt(page, { row: 10, col: 4 })));
    await page.mouse.down();
    await page.mouse.move(...(await pointAt(page, { row: 10, col: 8 })), { steps: 4 });
    expect([await drawsDashes(page), line.inputs]).toEqual([true, []]);
    await page.mouse.up();
    await expectPending(page, /map/i);
    line.release();
    await settles(page);
    expect(await drawsDashes(page)).toBe(false);

    line.hold();
    await button(page, 'Done').tap();
    await page.getByRole('alertdialog').locator('.primary').tap();
    await button(page, 'Done').and(page.locator('[aria-busy=true]')).waitFor();
    line.release();
    await inPhase(page, 'over');
    expect(await pendingOn(page)).toEqual([]);
  });
});
