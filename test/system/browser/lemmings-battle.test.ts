import { expect, test } from 'vitest';
import { colonyOf } from '../../../shared/games/lemmings/view.ts';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { button, describeInChromium, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { SocketClient } from '../../support/socket-client.ts';

const SMALL_PHONE = { ...PHONE, ...CALM, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 };
/** The colour of a forecast's outline and steps. */
const FORECAST = [0xc9, 0xff, 0xf0];

/** Ann hosts on `device`. The server's clock is then stopped for `steps`, which play a turn at a time. */
async function hosting(device, options, steps) {
  const server = await serveSkipping();
  const page = await openPage(linkTo(server), { name: 'Ann', ...device });
  await page.clock.install();
  await page.reload();
  await button(page, 'Lemmings').click();
  await button(page, 'Create a room').click();
  const watcher = await options(page, server);
  await server.clock.whileStopped(async () => {
    await button(page, 'Start').click();
    await skipCountdown(server, page);
    await inPhase(page, 'playing');
    await steps({ server, page, watcher });
  });
}

const watch = (server, page) => SocketClient.join(server, page.url().slice(-4), { role: 'spectator' });

async function pointAt(page, { row, col }): Promise<[number, number]> {
  const stage = page.locator('.lemmings-stage[data-scale]');
  const { left, top, scale } = await stage.evaluate(({ dataset }) => ({ ...dataset }));
  const { x, y } = await stage.boundingBox();
  return [x + (col + 0.5 - left) * scale, y + (row + 0.5 - top) * scale];
}

function showsForecast(page) {
  return page.locator('.lemmings-surface canvas').evaluate((canvas, colour) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.some((_, at) => at % 4 === 0 && colour.every((value, part) => data[at + part] === value));
  }, FORECAST);
}

async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    press: ([x, y]) => touch('touchStart', [{ x, y }]),
    slide: ([x, y]) => touch('touchMove', [{ x, y }]),
    lift: () => touch('touchEnd', []),
  };
}

describeInChromium('a Lemmings battle, and forecasts', () => {
  test('a phone starts at its own entrance, commands only its own, and holds a lemming to see where a skill will go', async () => {
    const choose = async (page, server) => {
      await button(page, 'Battle').click();
      await button(page, 'The Crossing').click();
      await page.getByText('2 colonies').waitFor();
      return watch(server, page);
    };
    await hosting(SMALL_PHONE, choose, async ({ server, page, watcher }) => {
      while ((watcher.view?.turn ?? 0) < 4) {
        const turn = watcher.view?.turn ?? 0;
        server.clock.skip(300);
        await watcher.until(() => watcher.view?.turn > turn);
      }
      const own = colonyOf(watcher.view, 'player1');
      await page.getByRole('timer').getByText('2:59').waitFor();
      await page.clock.runFor(600);
      const at = await pointAt(page, watcher.view.lemmings[own]);
      const [rivalX] = await pointAt(page, watcher.view.lemmings[1 - own]);
      expect([at[0], rivalX].map((x) => x > 0 && x < 360)).toEqual([true, false]);
      expect(await page.locator('.lemmings-scores [aria-current=true]').innerText()).toContain('You');
      expect(await layoutFaults(page)).toEqual([]);
      await expectAccessible(page, '.lemmings-play');

      await button(page, 'Builder').tap();
      const finger = await fingerOn(page);
      const builders = () => watcher.view.stocks[own].builder;
      const stock = builders();
      await finger.press(at);
      await expect.poll(() => showsForecast(page)).toBe(true);
      await page.clock.runFor(400);
      await finger.slide([at[0], at[1] + 60]);
      await finger.slide(at);
      await finger.lift();
      await expect.poll(() => showsForecast(page)).toBe(false);
      expect(builders()).toBe(stock);

      await finger.press(await pointAt(page, watcher.view.lemmings[own]));
      await page.clock.runFor(400);
      await finger.lift();
      await expect.poll(builders).toBe(stock - 1);

      await button(page, 'See it all').tap();
      await button(page, 'Climber').tap();
      await page.touchscreen.tap(...(await pointAt(page, watcher.view.lemmings[1 - own])));
      await page.touchscreen.tap(...(await pointAt(page, watcher.view.lemmings[own])));
      await expect.poll(() => watcher.view.lemmings[own].climber).toBe(true);
      expect(watcher.view.lemmings[1 - own].climber).toBe(false);
      expect(await page.locator('.toast').count()).toBe(0);

      await button(page, 'Pause').tap();
      await inPhase(page, 'paused');
    });
  });

  test('in a rescue, the mouse and the keyboard each show a shaft before it is dug', async () => {
    const choose = async (page, server) => {
      await button(page, 'Rescue').click();
      await button(page, 'Level 1: Downstairs').waitFor();
      return watch(server, page);
    };
    await hosting(CALM, choose, async ({ page, watcher }) => {
      await button(page, 'Pause').click();
      await watcher.until(() => watcher.view?.running === false);
      const isOnEarth = ({ rows, lemmings: [first] }) =>
        first?.job === 'walking' && rows[first.row + 1][first.col] === '#';
      while (!isOnEarth(watcher.view)) {
        const { turn } = watcher.view;
        await page.keyboard.press('s');
        await watcher.until(() => watcher.view.turn > turn);
      }
      expect(await showsForecast(page)).toBe(false);
      await page.mouse.move(...(await pointAt(page, watcher.view.lemmings[0])));
      await expect.poll(() => showsForecast(page)).toBe(true);
      await page.mouse.move(0, 0);
      await expect.poll(() => showsForecast(page)).toBe(false);
      await page.keyboard.press('x');
      await expect.poll(() => showsForecast(page)).toBe(true);
      await page.keyboard.press('Enter');
      await expect.poll(() => watcher.view.lemmings[0].job).toBe('digging');
    });
  });
});
