import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { LEVELS } from '../../../shared/games/lemmings/levels/built-in.ts';
import { lookOf } from '../../../web-client/kit/looks.ts';
import { takerOf } from '../../shared/games/lemmings/solve.ts';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { agree, button, describeInChromium, inPhase, linkTo, openPage, PHONE, quickly } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { SocketClient } from '../../support/socket-client.ts';

const sample = (name) => fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));
const textFile = (text) => ({ name: 'map.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
const places = ({ lemmings }) => lemmings.map(({ row, col }) => [row, col]);

/** A spectator, who tells the test what the server holds. */
const watch = (server, page) => SocketClient.join(server, page.url().slice(-4), { name: 'Watcher', role: 'spectator' });

async function homePage(server) {
  const page = await openPage(linkTo(server), { name: 'Ann', ...CALM });
  await button(page, 'Lemmings').click();
  return page;
}

/** Ann hosts and Bo has joined, in the lobby. */
async function roomOfTwo(bosDevice = {}) {
  const server = await serveSkipping();
  const ann = await homePage(server);
  await button(ann, 'Create a room').click();
  await button(ann, 'Start').waitFor();
  const bo = await openPage(ann.url(), { ...bosDevice, ...CALM, deviceScaleFactor: 1 });
  await bo.locator('.lemmings-lobby').waitFor();
  return { server, ann, bo, watcher: await watch(server, ann) };
}

/** Where the middle of a cell is on the page. */
async function pointAt(page, { row, col }): Promise<[number, number]> {
  const stage = page.locator('.lemmings-stage[data-scale]');
  const { left, top, scale } = await stage.evaluate(({ dataset }) => ({ ...dataset }));
  const { x, y } = await stage.boundingBox();
  return [x + (col + 0.5 - left) * scale, y + (row + 0.5 - top) * scale];
}

async function clickCell(page, row, col) {
  await page.mouse.click(...(await pointAt(page, { row, col })));
}

/** The red, green and blue of what a page draws in a square that reaches right and down from the middle of a cell. */
async function pixelsAt(page, cell, side) {
  const read = (surface, [x, y, side]) => {
    const pen = new OffscreenCanvas(side, side).getContext('2d');
    for (const layer of surface.querySelectorAll('canvas')) {
      const { left, top, width, height } = layer.getBoundingClientRect();
      pen.drawImage(layer, left - x, top - y, width, height);
    }
    const { data } = pen.getImageData(0, 0, side, side);
    return Array.from({ length: side * side }, (_, pixel) => [...data.slice(4 * pixel, 4 * pixel + 3)]);
  };
  return page.locator('.lemmings-surface').evaluate(read, [...(await pointAt(page, cell)), side]);
}

/** Plays single ticks until the view is `ready`. */
async function stepUntil(page, watcher, ready) {
  while (!ready(watcher.view)) {
    const { turn } = watcher.view;
    await button(page, 'Step').press('Enter');
    await watcher.until(() => watcher.view.turn > turn);
  }
}

/** Makes the page draw each lemming in the cell where the server has it, and not on its way there. */
async function finishMoves(page, watcher) {
  // The chat line reaches the page after every turn that has been played.
  const text = `turn ${watcher.view.turn}`;
  await button(page, /^Room/).click();
  watcher.send({ type: 'chat', text });
  await page.getByRole('log').getByText(text).waitFor();
  await button(page, 'Close').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.clock.runFor(2 * watcher.view.step);
}

describeInChromium('Lemmings in browsers', () => {
  test('a laptop and a phone solve a crew level with a digger each, and the room remembers it', async () => {
    const { server, ann, bo, watcher } = await roomOfTwo(PHONE);
    for (const page of [ann, bo]) {
      await page.clock.install();
      await page.reload();
    }
    await button(ann, 'Rescue').click();
    await button(bo, 'Level 1: Downstairs').waitFor();
    await ann.getByLabel('Crew').click();
    await watcher.until(() => watcher.room.options.crew);
    await server.clock.whileStopped(async () => {
      await button(ann, 'Start').click();
      await button(ann, 'Pause').click();
      await watcher.until(() => watcher.view?.running === false);
    });
    await skipCountdown(server, bo);
    await inPhase(bo, 'playing');
    const diggers = () => watcher.view.hands.map(({ skills }) => skills.digger);
    expect(diggers()).toEqual([1, 1]);
    const [first, second] = LEVELS[0].solution;
    const take = async (step, page, press) => {
      await stepUntil(ann, watcher, ({ lemmings }) => takerOf(lemmings, step) >= 0);
      const stock = watcher.view.stock.digger;
      const taker = takerOf(watcher.view.lemmings, step);
      await finishMoves(page, watcher);
      await press(...(await pointAt(page, step)));
      await expect.poll(() => watcher.view.stock.digger).toBe(stock - 1);
      expect(watcher.view.lemmings[taker].job).toBe('digging');
    };

    await button(ann, 'Digger').click();
    await take(first, ann, (x, y) => ann.mouse.click(x, y));
    expect(diggers()).toEqual([0, 1]);
    await button(ann, 'Hint').click();
    await ann.getByText(/^Hint: .+ has Digger/).waitFor();
    await button(ann, 'Climber').click();
    await button(ann, 'Digger').click();
    await ann.getByText(/^Digger belongs to /).waitFor();
    expect(await button(ann, 'Climber').getAttribute('aria-pressed')).toBe('true');
    // For a second, nobody else may pick the lemming that Ann picked.
    server.clock.skip(1000);
    await button(bo, 'Digger').tap();
    await take(second, bo, (x, y) => bo.touchscreen.tap(x, y));
    expect(diggers()).toEqual([0, 0]);

    await button(bo, 'Fast').tap();
    await expectAccessible(ann, '.result');
    await button(ann, 'Back to the lobby').click();
    await button(bo, 'Level 1: Downstairs, solved').waitFor();
    await watcher.until(() => watcher.room.lobby);
    expect(watcher.room.lobby.preview.levels.filter(({ solved }) => solved)).toEqual([
      { id: 'downstairs', solved: true },
    ]);
  });

  test('one paints a map as the other watches, saves it and opens it, and the other plays it to a win', async () => {
    const { server, ann, bo, watcher } = await roomOfTwo();
    await button(ann, 'Editor').click();
    await watcher.until(() => watcher.room.options.rules === 'editor');
    await button(ann, 'Start').click();
    await watcher.until(() => watcher.view);
    const blank = watcher.view.rows;
    const shelf = () => watcher.view.rows[14].trimEnd();
    const paintShelf = async () => {
      await ann.mouse.move(...(await pointAt(ann, { row: 14, col: 2 })));
      await ann.mouse.down();
      await ann.mouse.move(...(await pointAt(ann, { row: 14, col: 6 })), { steps: 3 });
      await expect.poll(shelf).toBe('  #####');
      await ann.mouse.move(...(await pointAt(ann, { row: 14, col: 11 })), { steps: 3 });
      await ann.mouse.up();
      await expect.poll(shelf).toBe('  ##########');
    };
    const bosShelf = async () => {
      const [[red, , blue]] = await pixelsAt(bo, { row: 14, col: 4 }, 1);
      return red > 1.5 * blue ? 'earth' : 'sky';
    };
    await expect.poll(bosShelf).toBe('sky');

    await paintShelf();
    await expect.poll(bosShelf).toBe('earth');
    await button(ann, 'Undo').and(ann.locator(':enabled')).waitFor();
    await ann.keyboard.press('z');
    await expect.poll(() => watcher.view.rows).toEqual(blank);
    await expect.poll(bosShelf).toBe('sky');
    await paintShelf();
    await button(ann, 'Exit').click();
    await clickCell(ann, 13, 10);

    await expectAccessible(ann, '.lemmings-editor');
    await button(ann, 'Settings').click();
    await ann.getByLabel('Name', { exact: true }).fill('A <b>shelf</b>');
    await ann.getByLabel('Lemmings', { exact: true }).fill('2');
    await button(ann, 'Apply').click();
    const problem = () => ann.getByRole('dialog').getByRole('alert').textContent();
    await expect.poll(problem).toBe('The goal cannot be more than the 2 lemmings.');
    await expectAccessible(ann, '.editor-dialog');
    await ann.getByLabel('To save').fill('2');
    await ann.getByLabel('Width').fill('14');
    await button(ann, 'Apply').click();
    await expect.poll(() => watcher.view.rows.slice(13, 15)).toEqual(['          O   ', '  ##########  ']);
    const painted = structuredClone(watcher.view);
    expect(painted.terms).toMatchObject({ name: 'A <b>shelf</b>', lemmings: 2, goal: 2 });

    // Once Ann's next input has been answered, her page has all that came before it.
    await button(ann, 'Try as a colony').click();
    await button(ann, 'Back to painting').click();
    const [download] = await Promise.all([ann.waitForEvent('download'), button(ann, 'Save').click()]);
    expect(download.suggestedFilename()).toBe('A-b-shelf-b.txt');
    const open = (file) => ann.locator('input[type=file]').setInputFiles(file);
    await button(ann, 'Open').click();
    await open(textFile('#'.repeat(300_000)));
    await expect.poll(problem).toMatch(/256 KiB/);
    await open(sample('unknown-character.txt'));
    await expect.poll(problem).toMatch(/^Line 2, column 7: "K"/);
    await expectAccessible(ann, '.editor-dialog');
    await ann.getByLabel('Or paste a map here').fill('#I#\n###');
    await button(ann, 'Open this text').click();
    await expect.poll(() => watcher.view.rows).toEqual(['# #', '###']);
    await expect.poll(() => button(bo, 'Try as a rescue').isDisabled()).toBe(true);
    await button(ann, 'Open').click();
    await open(await download.path());
    await expect.poll(() => watcher.view).toEqual(painted);

    await button(ann, 'Done').click();
    await agree(ann);
    await button(ann, 'Back to the lobby').click();
    await ann.getByRole('combobox', { name: 'Map' }).selectOption('blank');
    await bo.getByText('will replace the one that you painted').waitFor();
    await button(ann, 'Go on with our map').click();
    await ann.getByRole('heading', { name: 'A <b>shelf</b>' }).waitFor();
    await button(ann, 'Rescue').click();
    await bo.getByText('Save 2 of 2').waitFor();
    await bo.getByRole('heading', { name: 'A <b>shelf</b>' }).waitFor();
    await button(ann, 'Start').click();
    await skipCountdown(server, bo);
    await button(bo, 'Fast').click();
    await inPhase(bo, 'over');
    await watcher.until(() => watcher.room.phase === 'over');
    expect(watcher.view).toMatchObject({ rules: 'rescue', status: 'won', saved: 2, rows: painted.rows });
    expect(await bo.getByTestId('saved').textContent()).toBe('2');
  });

  test('the lobby opens a pupil’s map or says where it is wrong, and two share its colony', async () => {
    const { ann, bo, watcher } = await roomOfTwo();
    await ann.locator('input[type=file]').setInputFiles(sample('ragged-windows.txt'));
    await bo.getByText('13 × 9').waitFor();
    await button(ann, 'Paste…').click();
    await ann.getByLabel('Paste the text here').fill(readFileSync(sample('unknown-character.txt'), 'utf8'));
    await button(ann, 'Use it').click();
    await expect.poll(() => ann.locator('.options').getByRole('alert').textContent()).toMatch(/^Line 2, column 7: "K"/);
    await button(ann, 'Rescue').click();
    await button(ann, 'Level 1: Downstairs').click();
    await ann.getByRole('alertdialog', { name: 'Replace your own file?' }).getByText('Cancel').click();
    await button(ann, 'Colony').click();
    await bo.getByText('13 × 9').waitFor();

    await button(ann, 'Start').click();
    await agree(ann);
    await watcher.until(() => watcher.view);
    await button(ann, 'Add').click();
    await expect.poll(() => places(watcher.view)).toEqual([[0, 2]]);
    await stepUntil(bo, watcher, ({ turn }) => turn === 2);
    await button(bo, 'Add').click();
    await expect.poll(() => watcher.view.lemmings.map(({ by }) => by)).toEqual(['player1', 'player2']);
    await button(bo, 'Wall').click();
    await clickCell(bo, 1, 4);
    await expect.poll(() => watcher.view.rows[1]).toBe('#   #       #');
    await stepUntil(ann, watcher, ({ turn }) => turn === 3);
    expect(watcher.view.lemmings).toMatchObject([
      { row: 1, col: 3, direction: -1 },
      { row: 1, col: 2, direction: 1 },
    ]);

    const spot = { row: 5, col: 8 };
    const bosColour = Buffer.from(lookOf(watcher.room.members[1].colour).colour.slice(1), 'hex');
    expect(await pixelsAt(ann, spot, 16)).not.toContainEqual([...bosColour]);
    // A cursor fades once it is still, so Bo's keeps moving.
    const pointAndLook = async () => {
      const [x, y] = await pointAt(bo, spot);
      await bo.mouse.move(x + 1, y);
      await bo.mouse.move(x, y);
      return pixelsAt(ann, spot, 16);
    };
    await expect.poll(pointAndLook).toContainEqual([...bosColour]);
  });

  test('two change the settings at once, and a map with no exit is not called ready', async () => {
    const { ann, bo, watcher } = await roomOfTwo();
    await button(ann, 'Editor').click();
    await watcher.until(() => watcher.room.options.rules === 'editor');
    await button(ann, 'Start').click();
    for (const page of [ann, bo]) await button(page, 'Settings').click();
    await bo.getByLabel('Name', { exact: true }).fill('Ours');
    await bo.getByLabel('Width').fill('20');
    await ann.getByLabel('To save').fill('3');
    await ann.getByLabel('Height').fill('22');
    await button(ann, 'Apply').click();
    await button(ann, 'Try as a colony').click();
    await bo.locator('.lemmings-play').waitFor();
    await button(bo, 'Apply').click();
    await button(bo, 'Back to painting').click();
    await watcher.until(() => watcher.view.rules === 'editor' && watcher.view.terms.name);
    const { terms, rows } = watcher.view;
    expect([terms.name, terms.goal, rows.length, rows[0].length]).toEqual(['Ours', 3, 22, 20]);

    await button(ann, 'Done').click();
    await agree(ann);
    const card = ann.getByRole('region', { name: 'The map has no exit yet' });
    await card.waitFor();
    expect(await card.locator('.standings').count()).toBe(0);
    expect(await card.getByRole('button', { name: /^Play|painting/ }).allTextContents()).toEqual(['Keep painting']);
  });

  test('a tap gives one skill, to the lemming in front or facing the chosen way, and the team is told what happens', async () => {
    const { server, ann, bo, watcher } = await roomOfTwo(PHONE);
    await bo.clock.install();
    await bo.reload();
    const map = 'lemmings: 4\ngoal: 4\ninterval: 1\nskills: bomber 3, climber 3\nXI..X.O\nXXXXXXX';
    await ann.locator('input[type=file]').setInputFiles(textFile(map));
    await bo.getByText('7 × 2').waitFor();
    await button(ann, 'Rescue').click();
    await bo.getByText('Save 4 of 4').waitFor();
    await server.clock.whileStopped(async () => {
      await button(ann, 'Start').click();
      await button(ann, 'Pause').click();
      await watcher.until(() => watcher.view?.running === false);
    });
    await skipCountdown(server, bo);
    await inPhase(bo, 'playing');
    await stepUntil(ann, watcher, ({ lemmings }) => lemmings.length === 4);
    await finishMoves(bo, watcher);
    expect(watcher.view.lemmings.slice(0, 2)).toMatchObject([
      { col: 3, direction: -1 },
      { col: 3, direction: 1 },
    ]);
    const tap = async () => bo.touchscreen.tap(...(await pointAt(bo, { row: 0, col: 3 })));
    await button(bo, 'Bomber').tap();
    await tap();
    await bo.getByRole('button', { name: 'Bomber', description: '2' }).waitFor();
    await quickly(bo, tap);
    await button(bo, 'Climber').tap();
    await button(bo, 'Either way').tap();
    await tap();
    await watcher.until(() => watcher.view.stock.climber === 2);
    expect(watcher.view.stock.bomber).toBe(2);
    expect(watcher.view.lemmings.slice(0, 2)).toMatchObject([
      { climber: true, fuse: null },
      { climber: false, fuse: 12 },
    ]);
    await ann.keyboard.press('d');
    await button(ann, 'Facing left').waitFor();

    await button(ann, 'Rewind').click();
    await bo.getByText('Ann is choosing how far to rewind.').waitFor();
    await button(ann, 'Cancel').click();
    await bo.getByText('Ann asked to rewind. It was called off.').waitFor();
    await button(ann, 'Restart').click();
    await agree(ann);
    await button(bo, 'No').tap();
    await bo.getByText('Ann asked to start again. The team said no.').waitFor();
    await button(ann, 'Fast').click();
    await ann.getByText('of the 4 needed. Blew up: 1.').waitFor();
    expect(await ann.locator('.lemmings-stats div', { hasText: 'Out' }).textContent()).toBe('Out4/4');
  });

  test('"Play now" opens the first lesson, number keys choose skills, and giving up alone is asked first', async () => {
    const server = await serveSkipping();
    const page = await homePage(server);
    await button(page, 'Play now').click();
    await page.getByText('Downstairs').first().waitFor();
    await skipCountdown(server, page);
    const watcher = await watch(server, page);
    await watcher.until(() => watcher.view?.lemmings.length > 0);
    expect(watcher.view).toMatchObject({ rules: 'rescue', id: 'downstairs', running: true });
    for (const [key, name] of [
      ['5', 'Builder'],
      ['8', 'Digger'],
    ]) {
      await page.keyboard.press(key);
      await expect
        .poll(() => page.getByRole('toolbar').getByRole('button', { pressed: true }).ariaSnapshot())
        .toContain(name);
    }
    await button(page, 'Give up').click();
    await agree(page);
    await inPhase(page, 'over');
  });
});
