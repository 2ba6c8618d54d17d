import { expect, test } from 'vitest';
import { button, describeInChromium, inPhase, linkTo, openPage } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { createRoom } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const CORRIDOR = ['###########', '#oooOoooP.#', '#o#########', '###H#######'].join('\n');
const SMALL = { width: 640, height: 400 };
const LARGE = { width: 700, height: 440 };

/** Runs in the page. Keeps the animation frames that are due, and counts the requests for them, the copies onto the board and the polls of gamepads. */
function instrument() {
  Object.assign(window, { due: new Set(), requests: 0, copies: 0, polls: 0, pads: [] });
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  window.requestAnimationFrame = (callback) => {
    const id = request((now) => window.due.delete(id) && callback(now));
    window.due.add(id);
    window.requests++;
    return id;
  };
  window.cancelAnimationFrame = (id) => window.due.delete(id) && cancel(id);
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...parameters) {
    if (this.canvas.isConnected) window.copies++;
    drawImage.apply(this, parameters);
  };
  navigator.getGamepads = () => ++window.polls && window.pads;
}

const read = (page, name: string) => page.evaluate((name) => window[name], name);
const sleeps = (page) => expect.poll(() => page.evaluate(() => window.due.size)).toBe(0);

async function drawsAfter(page, act: () => unknown) {
  const before = await read(page, 'copies');
  await act();
  await expect.poll(() => read(page, 'copies')).toBeGreaterThan(before);
}

async function wakesBriefly(page, act: () => unknown) {
  await drawsAfter(page, act);
  await sleeps(page);
}

/** Ann is Pacman, with a program for a ghost if `withProgram` is set. */
async function startMatch({ withProgram = false, ...device } = {}) {
  const server = await serveSkipping();
  const { code, token } = await createRoom(server);
  const host = await SocketClient.join(server, code, { token, role: 'spectator' });
  const options = { maze: CORRIDOR, ghosts: withProgram ? 1 : 0, timeout: 60_000 };
  host.send({ type: 'choose', game: 'pacman', options });
  const page = await openPage(linkTo(server, `r/${code}`), { viewport: SMALL, script: instrument, ...device });
  await host.until(() => host.seat('pacman')?.member);
  const program = withProgram && (await SocketClient.join(server, code, { role: 'program' }));
  if (program) program.send({ type: 'sit', seat: 'ghost1' });
  await host.until(() => host.room.seats.every(({ member }) => member));
  host.send({ type: 'start' });
  await skipCountdown(server, page);
  await inPhase(page, 'playing');
  return { server, host, page, program };
}

describeInChromium('Pacman’s board', () => {
  test('requests no frames in a pause, after the end or in a paused replay, and wakes for whatever changes it', async () => {
    const { server, host, page } = await startMatch();
    host.send({ type: 'pause' });
    await inPhase(page, 'paused');
    await sleeps(page);
    await wakesBriefly(page, () => page.setViewportSize(LARGE));
    await drawsAfter(page, () => host.send({ type: 'resume' }));
    await skipCountdown(server, page);
    await page.keyboard.press('ArrowLeft');
    await host.until(() => host.view.actors[0].col === 1);
    await page.keyboard.press('ArrowDown');
    await inPhase(page, 'over');
    await sleeps(page);

    await host.until(() => host.room.replay);
    await page.goto(linkTo(server, `replay/${host.room.replay}`));
    await page.getByLabel('Position').press('ArrowLeft');
    await page.keyboard.press('Home');
    await inPhase(page, 'paused');
    await sleeps(page);
    // Nobody moves in the first turn, so its frames may have nothing to draw.
    const requests = await read(page, 'requests');
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => read(page, 'requests')).toBeGreaterThan(requests);
    await sleeps(page);
    await wakesBriefly(page, () => page.keyboard.press('Home'));
    await button(page, 'Play').click();
    await page.locator('.standings').waitFor();
    await sleeps(page);
  });

  test('sleeps while a turn waits for a program, and polls gamepads only while one is connected', async () => {
    const { host, page, program } = await startMatch({ withProgram: true });
    await sleeps(page);
    await wakesBriefly(page, () => page.keyboard.press('ArrowLeft'));
    const input = { type: 'move', turn: host.view.turn, direction: 'none' };
    await wakesBriefly(page, () => program.send({ type: 'input', seat: 'ghost1', input }));

    const polls = await read(page, 'polls');
    await page.evaluate(() => {
      window.pads = [{ index: 0, buttons: [], axes: [0, 0] }];
      dispatchEvent(new Event('gamepadconnected'));
    });
    await expect.poll(() => read(page, 'polls')).toBeGreaterThan(polls + 3);
    await page.evaluate(() => window.pads.pop());
    await sleeps(page);
  });

  test('leaves no trace of a sprite or of an eaten pellet', async () => {
    const { host, page } = await startMatch({ reducedMotion: 'reduce', deviceScaleFactor: 1.5 });
    await page.keyboard.press('ArrowLeft');
    await host.until(() => host.view.actors[0].col === 1);
    host.send({ type: 'pause' });
    await inPhase(page, 'paused');
    await sleeps(page);
    const pixels = () =>
      page
        .locator('.pacman-board canvas:last-child')
        .evaluateHandle((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data);
    const patched = await pixels();
    expect(
      await patched.evaluate((levels) => levels.filter((level) => level > 0).length / levels.length),
    ).toBeGreaterThan(0.2);
    for (const viewport of [LARGE, SMALL]) await wakesBriefly(page, () => page.setViewportSize(viewport));
    const greatestDifference = await page.evaluate(
      ([one, other]) => one.reduce((most, level, at) => Math.max(most, Math.abs(level - other[at])), 0),
      [patched, await pixels()],
    );
    // The floor that covers a pellet also covers the faint end of the walls' glow.
    expect(greatestDifference).toBeLessThan(16);
  });
});
