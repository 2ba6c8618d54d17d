import { monitorEventLoopDelay } from 'node:perf_hooks';
import { expect, test } from 'vitest';
import { fitBoard } from '../../../web-client/games/pacman/art/board-layout.ts';
import { button, describeInChromium, hostRoom, inPhase } from '../../support/browser.ts';
import { relayTo } from '../../support/relay.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

/** The pellet is out of reach, so the match lasts for as many runs as it takes. */
const MAZE = ['#################', '#P..............#', '############.####', '#o###############', '#################'];
const JUNCTION = 12;
const STEP_MS = 125;
/** A key goes down in the first frame past this place, which is up to 17 ms later. */
const PRESS_AT = JUNCTION - (300 + 17) / STEP_MS;

/** Runs in the page: sets off to the right, presses Down at `pressAt`, and gives where each frame drew Pacman. */
async function run({ layout, pressAt, junction }) {
  const press = (code) => document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
  const layer = document.querySelector('.pacman-board canvas:last-child').getContext('2d');
  const stamps = [];
  layer.drawImage = (picture, left, top, width, height) => {
    stamps.push({ left, top, width, height });
    CanvasRenderingContext2D.prototype.drawImage.call(layer, picture, left, top, width, height);
  };
  const drawn = () => {
    // Of the square sprites, the body is the smallest.
    const squares = stamps.splice(0).filter(({ width, height }) => width === height);
    const [body] = squares.sort((one, other) => one.width - other.width);
    return {
      col: ((body.left + body.width / 2) / devicePixelRatio - layout.left) / layout.cell,
      row: ((body.top + body.height / 2) / devicePixelRatio - layout.top) / layout.cell,
    };
  };
  const nextFrame = async () => ({ time: await new Promise(requestAnimationFrame), ...drawn() });
  while ((await nextFrame()).col > 1.05);
  press('ArrowRight');
  const frames = [];
  const goOn = async (until) => {
    do frames.push(await nextFrame());
    while (!until(frames.at(-1)));
    return frames.at(-1);
  };
  const pressed = await goOn(({ col }) => col >= pressAt);
  press('ArrowDown');
  const last = await goOn(({ row, col }) => row > 1.5 || col > junction + 0.5);
  return { frames, pressedAt: pressed.col, taken: last.row > 1.5 };
}

/** For each frame, the cells that Pacman moved, and the cells that it should have in that time. */
function movesIn(frames) {
  return frames.slice(1).map(({ row, col, time }, index) => ({
    moved: row + col - frames[index].row - frames[index].col,
    due: (time - frames[index].time) / STEP_MS,
  }));
}

describeInChromium('Pacman through 100 ± 30 ms of delay each way', () => {
  test('it never jumps or goes back, and takes a turn pressed 300 ms before the junction on screen', async () => {
    const server = await serve();
    const { page, code } = await hostRoom(await relayTo(server, { delay: 100, jitter: 30, seed: 1 }));
    const buffer = Buffer.from(MAZE.join('\n'));
    await page.locator('input[type=file]').setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer });
    const watcher = await SocketClient.join(server, code, { role: 'spectator' });
    await watcher.until(() => watcher.room.seats.length === 1);
    await button(page, 'Start').click();
    await inPhase(page, 'playing');
    const layout = fitBoard(MAZE, await page.locator('.pacman-board').boundingBox());

    const failures = [];
    // A busy machine adds delay of its own. Runs in which that shows do not count, and it may hide in two more.
    while (failures.length <= 2) {
      const stalls = monitorEventLoopDelay({ resolution: 5 });
      stalls.enable();
      const { frames, pressedAt, taken } = await page.evaluate(run, { layout, pressAt: PRESS_AT, junction: JUNCTION });
      stalls.disable();
      const moves = movesIn(frames);
      expect(moves.filter(({ moved }) => moved < -0.02)).toEqual([]);
      const jumps = moves.filter(({ moved, due }) => moved > 1.25 * due + 0.05);
      if (taken && jumps.length === 0) return;
      const disturbed = pressedAt > JUNCTION - 300 / STEP_MS || stalls.max > 25e6 || moves.some(({ due }) => due > 0.5);
      if (!disturbed) failures.push({ taken, pressedAt, jumps });
      await page.keyboard.press('ArrowUp');
      await watcher.until(() => watcher.view.actors[0].row === 1);
      await page.keyboard.press('ArrowLeft');
    }
    expect(failures).toEqual([]);
  });
});
