import { expect, test } from 'vitest';
import { fitBoard } from '../../../web-client/games/pacman/art/board-layout.ts';
import { describeInChromium, linkTo, openPage } from '../../support/browser.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { arrivals } from '../../support/relay.ts';
import { simulate } from '../../support/simulated-page.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

/** The pellet is out of reach, so the match goes on. */
const MAZE = ['#################', '#P..............#', '############.####', '#o###############', '#################'];
const JUNCTION = 12;
const STEP_MS = 125;
const FRAME_MS = 1000 / 60;
/** Enough for Pacman to pass the junction on screen. */
const TICKS = 18;
/** How long the page and the server each run before the other has its turn. It is less than the least delay. */
const SLICE_MS = 25;
/** The page needs some of the countdown to set its clock. */
const COUNTDOWN_LEFT_MS = 1500;
const LAG = { delay: 100, jitter: 30 };

/** Runs in the page. Records in `window.drawn` where each frame draws Pacman, and presses Down at column `pressAt`. */
function watchAndSteer({ layout, pressAt }) {
  const layer = document.querySelector('.pacman-board canvas:last-child').getContext('2d');
  const stamps = [];
  let pressed = false;
  let body: (typeof stamps)[number] | undefined;
  // A copy of the maze, which erases a sprite, has four more parameters.
  layer.drawImage = (_picture, left, top, width, height, ...more) =>
    more.length || stamps.push({ left, top, width, height });
  window.drawn = [];
  window.simulation.onFrame = () => {
    // Of the square sprites, the body is the smallest. It is not drawn again while it stands still.
    const squares = stamps.splice(0).filter(({ width, height }) => width === height);
    body = squares.sort((one, other) => one.width - other.width)[0] ?? body;
    if (!body) return;
    const col = (body.left + body.width / 2 - layout.left) / layout.cell;
    window.drawn.push({ col, row: (body.top + body.height / 2 - layout.top) / layout.cell });
    if (pressed || col < pressAt) return;
    pressed = document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowDown', bubbles: true }));
  };
}

/** A real page and a real server, both on simulated time. The test carries the messages between them. */
async function simulatedMatch() {
  const clock = new FakeClock();
  const server = await serve({ clock });
  const { code, token } = await createRoom(server);
  const host = await SocketClient.join(server, code, { token });
  host.send({ type: 'start', options: { maze: MAZE.join('\n'), ghosts: 0 } });
  await host.until(() => host.view);
  await clock.advance(host.room.match.countdown - COUNTDOWN_LEFT_MS, () => host.sync());

  const page = await openPage(linkTo(server));
  await page.evaluate((entry) => localStorage.setItem(...entry), [`lantern:token:${code}`, token]);
  await page.addInitScript(simulate);
  await page.goto(linkTo(server, `r/${code}`));
  const socket = await SocketClient.connect(server, code, { binary: true });
  const heard = () => socket.frames.splice(0).map((frame) => [...frame]);
  /** Runs the page until `end` with more messages on their way to it, and returns those that it sent. */
  const runPage = (end, coming = []) =>
    page.evaluate(
      ([end, coming]) => {
        window.simulation.inbox.push(...coming);
        window.simulation.runUntil(end);
        return window.simulation.outbox.splice(0);
      },
      [end, coming],
    );

  await expect.poll(() => page.evaluate(() => window.simulation.outbox.length)).toBe(1);
  const [hello] = await runPage(0);
  socket.socket.send(hello.text);
  await socket.until(() => socket.view);
  await runPage(
    0,
    heard().map((bytes) => ({ at: 0, bytes })),
  );
  await page.locator('.pacman-board canvas:last-child[width]').waitFor();
  return { clock, page, socket, heard, runPage };
}

/** Pacman runs right, and Down is pressed at least `earlyMs` before the junction on screen. Returns each frame's place. */
async function run(seed: number, earlyMs: number) {
  const { clock, page, socket, heard, runPage } = await simulatedMatch();
  const layout = fitBoard(MAZE, await page.locator('.pacman-board').boundingBox());
  await page.evaluate(watchAndSteer, { layout, pressAt: JUNCTION - (earlyMs + FRAME_MS) / STEP_MS });
  await page.keyboard.press('ArrowRight');

  const [up, down] = [arrivals({ ...LAG, seed }), arrivals({ ...LAG, seed: -seed })];
  const inputs = [];
  for (let now = 0; now < COUNTDOWN_LEFT_MS + TICKS * STEP_MS; now += SLICE_MS) {
    const coming = heard().map((bytes) => ({ at: down(now), bytes }));
    for (const { at, text } of await runPage(now + SLICE_MS, coming)) inputs.push({ at: up(at), text });
    await clock.advance(SLICE_MS);
    while (inputs[0]?.at <= now + SLICE_MS) socket.socket.send(inputs.shift().text);
    await socket.sync();
  }
  return { drawn: await page.evaluate(() => window.drawn), onServer: socket.view.actors[0] };
}

describeInChromium('Pacman through 100 ± 30 ms of delay each way', () => {
  test.each([1, 2, 3])(
    'it never jumps or goes back, and takes a turn pressed 40 ms before the junction on screen (seed %i)',
    async (seed) => {
      const { drawn, onServer } = await run(seed, 40);
      const speeds = drawn
        .slice(1)
        .map(({ row, col }, before) => ((row + col - drawn[before].row - drawn[before].col) * STEP_MS) / FRAME_MS);
      // A speed of 1 is a cell a tick. Sprites are drawn on whole pixels, which can add a sixth to one frame's.
      expect(speeds.filter((speed) => speed < -0.001 || speed > 1.25)).toEqual([]);
      expect(drawn.at(-1)).toEqual({ row: expect.closeTo(2, 1), col: expect.closeTo(JUNCTION, 1) });
      expect(onServer).toMatchObject({ row: 2, col: JUNCTION });
    },
  );

  test('a turn pressed after it is taken neither on screen nor by the server, which has not got there yet', async () => {
    const { drawn, onServer } = await run(1, -40);
    expect([Math.max(...drawn.map(({ row }) => row)), onServer.row, onServer.col]).toEqual([
      expect.closeTo(1, 1),
      1,
      15,
    ]);
  });
});
