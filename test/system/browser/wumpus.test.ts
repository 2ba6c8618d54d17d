import { expect, test } from 'vitest';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { button, describeInChromium, hostRoom, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { knownCave } from '../../support/known-cave.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const room = (page, number) => button(page, `Room ${number}`);
const shows = (page, text) => page.getByText(text).first().waitFor();
const hears = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor({ state: 'attached' });
const focusIsOnMap = (page) => page.getByRole('application').and(page.locator(':focus')).waitFor();
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

const serveKnownCave = () => serve({ games: [knownCave] });

/** Runs in the page, and keeps the frames that have been requested and have not come yet. */
function countFrames() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  const requestedFrames = new Set();
  Object.assign(window, {
    requestedFrames,
    requestAnimationFrame(draw) {
      const id = request((now) => {
        requestedFrames.delete(id);
        draw(now);
      });
      requestedFrames.add(id);
      return id;
    },
    cancelAnimationFrame(id) {
      requestedFrames.delete(id);
      cancel(id);
    },
  });
}

describeInChromium('Hunt the Wumpus in browsers', () => {
  test('a double click is one move, keys work on a Russian layout, and the log keeps a leaver’s name', async () => {
    const server = await serveKnownCave();
    const { page, code } = await hostRoom(server);
    const bo = await SocketClient.join(server, code, { name: 'Bo' });
    await button(page, 'Start').click();
    await inPhase(page, 'playing');
    bo.send({ type: 'input', seat: 'player2', input: { type: 'move', room: 5 } });
    await bo.until(() => bo.view?.hunters[1].choice);
    await room(page, 2).dblclick();
    await shows(page, 'Round 2');
    expect([bo.view.hunters[0].choice, await page.getByText('No tunnel leads').count()]).toEqual([null, 0]);

    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'ц' });
    await bo.until(() => bo.view.hunters[0].choice?.type === 'wait');

    const cy = await SocketClient.join(server, code, { name: 'Cy', role: 'spectator' });
    bo.send({ type: 'stand', seat: 'player2' });
    await cy.until(() => !cy.seat('player2').member);
    cy.send({ type: 'sit', seat: 'player2' });
    await shows(page, /Cy. sets out from room 2/);
    await page.reload();
    await shows(page, /Bo. goes to room 5/);
    await shows(page, /Bo. leaves the hunt/);
  });

  test('an arrow flies to the room that it was aimed at', async () => {
    const { page } = await hostRoom(await serveKnownCave(), { reducedMotion: 'no-preference' });
    await button(page, 'Start').click();
    await inPhase(page, 'playing');
    await focusIsOnMap(page);
    // The flight is brief, so it is wound to its end as soon as it appears.
    const flight = await page.evaluateHandle(() => ({
      landing: new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          const motion = document.querySelector('animateMotion');
          if (!motion) return;
          watcher.disconnect();
          motion.ownerSVGElement.setCurrentTime(motion.ownerSVGElement.getCurrentTime() + 60);
          requestAnimationFrame(() => {
            const { x, y, width, height } = motion.parentElement.getBoundingClientRect();
            resolve(document.elementFromPoint(x + width / 2, y + height / 2).ariaLabel);
          });
        });
        watcher.observe(document.body, { childList: true, subtree: true });
      }),
    }));
    await press(page, 's', '2', 'Enter');
    await button(page, 'Shoot').click();
    expect(await flight.evaluate(({ landing }) => landing)).toBe('Room 2');
  });

  test('a hunter walks to the next room, and the page then asks for no more frames', async () => {
    const { page } = await hostRoom(await serveKnownCave(), {
      ...PHONE,
      reducedMotion: 'no-preference',
      script: countFrames,
    });
    await page.getByLabel('Rooms').selectOption('60');
    await button(page, 'Start').click();
    await focusIsOnMap(page);
    const [next] = (await page.getByTestId('prompt').textContent()).match(/\d+/);
    await press(page, ...next, 'Enter');
    await shows(page, 'Round 2');

    // A loop of frames always has a request waiting.
    const activity = () => ({
      frames: window.requestedFrames.size,
      animations: document.getAnimations().filter(({ playState }) => playState === 'running').length,
    });
    await expect.poll(() => page.evaluate(activity), { timeout: 20_000 }).toEqual({ frames: 0, animations: 0 });
    const roomUnderToken = await page.locator('.token path').evaluate((token) => {
      const { x, y, width, height } = token.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).ariaLabel;
    });
    expect(roomUnderToken).toBe(`Room ${next}`);
  });

  test('a phone, a keyboard and a bot mark, point, walk and shoot their way to the reveal', async () => {
    const server = await serveKnownCave();
    const [{ page: ann, code }, bo] = await Promise.all([
      hostRoom(server, CALM),
      openPage(linkTo(server), { name: 'Bo', ...PHONE, deviceScaleFactor: 1 }),
    ]);
    await bo.getByLabel('Room code').fill(code);
    await button(bo, 'Join').tap();
    await ann.locator('[data-seat=player2]').getByText('Bo', { exact: true }).waitFor();
    await ann.getByLabel('Bot for Hunter 3').selectOption('tracker');
    await button(ann, 'Start').click();
    await Promise.all([inPhase(ann, 'playing'), inPhase(bo, 'playing')]);
    await bo.getByRole('timer').waitFor();
    await focusIsOnMap(ann);
    expect(await room(ann, 2).getAttribute('title')).toBe('Next door. Unexplored. Leads to 1, 3, and 10.');

    const annDoes = (deed) => expect.poll(() => bo.locator('.wumpus-team .doing').first().textContent()).toBe(deed);
    await room(bo, 19).tap();
    await shows(bo, 'No tunnel leads from room 1 to room 19');
    await press(ann, 'm', 'm', '1', '1', 'Enter');
    await expect.poll(() => room(bo, 11).getAttribute('title')).toContain('Marked: Wumpus');
    await hears(ann, /^Room 11: .*Marked: Wumpus/);
    await button(bo, 'Point').tap();
    // A ripple fades, so it is looked for from before the tap.
    const [pointer] = await Promise.all([ann.locator('[data-pointed="2"]').textContent(), room(bo, 2).tap()]);
    expect(pointer).toBe('Bo');
    await hears(ann, /Bo. points at room 2/);

    await press(ann, 'Escape', '5', 'Enter');
    await annDoes('to 5');
    await shows(ann, /Waiting for .Bo/);
    await press(ann, 'w');
    await annDoes('waits');
    await button(bo, 'Move').tap();
    await room(bo, 2).tap();
    await shows(bo, 'Pick room 1, 3, or 10');
    await shows(ann, 'Round 2');

    await press(ann, 's', '2', 'Enter');
    await shows(ann, /would hit .Bo. in room 2/);
    await press(ann, 'Backspace', '9', 'Enter');
    await shows(ann, 'No way leads from 1 to 9');
    await press(ann, 'Enter');
    await annDoes('9');
    await press(ann, 's', '8', 'Enter');
    await button(ann, 'Shoot').press('Enter');
    await focusIsOnMap(ann);
    await press(ann, 'w');
    await annDoes('waits');
    await button(bo, 'Aim').tap();
    for (const number of [10, 11]) await room(bo, number).tap();
    await button(bo, 'Shoot').tap();

    for (const page of [ann, bo]) {
      await page.getByTestId('reveal').waitFor();
      expect(await page.getByRole('log').textContent()).toMatch(/Bo. shoots an arrow: 10 → 11. It hits the wumpus!/);
      expect(await room(page, 13).getAttribute('title')).toContain('Found: Pit');
    }
    await hears(ann, '4 arrows');
    await expectAccessible(ann, '.wumpus-match');
    await expectAccessible(ann, '.result');
    await button(ann, 'Same cave again').click();
    await shows(bo, 'Round 1');
  });

  test('a phone plays 60 rooms with finger-sized targets, and a drag or a pinch moves nobody', async () => {
    const server = await serveKnownCave();
    const { page, code } = await hostRoom(server, { ...PHONE, ...CALM });
    const watcher = await SocketClient.join(server, code, { name: 'Watcher', role: 'spectator' });
    await page.getByLabel('Rooms').selectOption('60');
    await watcher.until(() => watcher.room.options.rooms === 60);
    await button(page, 'Start').tap();
    await button(page, 'How to play').tap();
    await expectAccessible(page, '.wumpus-help');
    await button(page, 'Got it').tap();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await watcher.until(() => watcher.view);
    const [next, other] = watcher.view.hunters[0].tunnels.toReversed();
    const box = () => room(page, next).boundingBox();
    const before = await box();
    expect(before.width).toBeGreaterThanOrEqual(44);

    const touch = await page.context().newCDPSession(page);
    const gesture = async (...steps) => {
      for (const [index, points] of steps.entries()) {
        const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
        await touch.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const [x, y] = [before.x + before.width / 2, before.y + before.height / 2];
    await gesture([[x, y]], [[x - 20, y]], [[x - 40, y]]);
    await expect.poll(async () => (await box()).x).toBeCloseTo(before.x - 40, 0);
    const apart = (gap) => [195 - gap, 195 + gap].map((across) => [across, 300]);
    await gesture(apart(100), apart(80), apart(60));
    await expect.poll(async () => (await box()).width).toBeLessThan(before.width * 0.8);
    expect(watcher.view.round).toBe(1);

    // After so quick a gesture Chromium may be in a fling, which a tap only stops.
    await button(page, 'See it all').click();
    await room(page, other).tap();
    await shows(page, `You are in room ${other}`);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
});
