import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { agree, button, describeInChromium, hostRoom, inPhase } from '../../support/browser.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';
import { workbook } from '../../support/word-files.ts';

const sample = (name) => fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));
const textFile = (text, name = 'own.txt') => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function lobby() {
  const server = await serve();
  const { page, code } = await hostRoom(server);
  const watcher = await SocketClient.join(server, code, { role: 'spectator' });
  const open = (file) => page.locator('input[type=file]').setInputFiles(file);
  return { page, watcher, open, preview: () => watcher.room.lobby.preview };
}

describeInChromium('mazes and maps as people have them', () => {
  test('the lobby reads UTF-16 and .xlsx, says what it took for a title, and offers to read dots as pellets', async () => {
    const { page, open, preview } = await lobby();
    await open(sample('maze-utf-16.txt'));
    await expect.poll(() => preview().maze[1]).toBe('#Poooo#');
    await open({ ...textFile(''), name: 'maze.xlsx', buffer: workbook({ Maze: [[...'#P..G#']] }) });
    await expect.poll(() => preview().maze).toEqual(['#Poo.#']);
    await open(sample('typed-maze.txt'));
    await page.getByText('Line 1, "Labirinto de teste", was taken for a title.').waitFor();
    await open(sample('maze-dots-mended.txt'));
    await expect.poll(() => preview().maze[1]).toBe('#P...H#');
    await button(page, 'Read the dots as pellets').click();
    await expect.poll(() => preview().maze.slice(1, 4)).toEqual(['#PoooH#', '#o###o#', '#ooooO#']);
    expect(await page.locator('.drawing-notices').textContent()).toBe('');
  });

  test('it asks about all of a maze’s unknown characters at once, and shows the picture first', async () => {
    const { page, watcher, open, preview } = await lobby();
    await open(textFile('XXXXXX\nXC++MX\nXXXXXX'));
    const question = page.getByRole('group', { name: 'What do these characters stand for?' });
    await question.getByText('has no P').waitFor();
    expect(await button(page, 'Use it like this').isDisabled()).toBe(true);
    await page.getByLabel('C stands for').selectOption('Pacman’s start');
    await page.getByLabel('+ stands for').selectOption('Pellet');
    await page.getByLabel('M stands for').selectOption('Ghost’s home');
    await question.getByRole('img', { name: 'The maze' }).waitFor();
    await expectAccessible(page, '.options');
    await watcher.sync();
    expect(watcher.room.options.maze).toBe('classic');
    await button(page, 'Use it like this').click();
    await expect.poll(() => preview().maze).toEqual(['######', '#PooH#', '######']);
    expect(await page.locator('.problem, .drawing-legend').count()).toBe(0);
  });

  test('the lobby of Lemmings asks too, and so does its editor', async () => {
    const { page, watcher, open, preview } = await lobby();
    await button(page, 'Lemmings').click();
    await page.getByRole('combobox', { name: 'Map' }).waitFor();
    await open(sample('unknown-character.txt'));
    await page.getByLabel('K stands for').selectOption('Steel');
    await page.locator('.drawing-legend canvas').waitFor();
    await button(page, 'Use it like this').click();
    await expect.poll(() => preview().rows[1]).toBe('#     X  #');

    await button(page, 'Editor').click();
    await watcher.until(() => preview().rules === 'editor');
    await button(page, 'Start').click();
    await inPhase(page, 'playing');
    await button(page, 'Open').click();
    await open(textFile('Pit,,\nW,,W\nW,O,W\nW,W,W', 'pit.csv'));
    await button(page, 'Use it like this').click();
    await expect.poll(() => watcher.view.rows).toEqual(['# #', '#O#', '###']);
    await page.getByText('Line 1, "Pit", was taken for a title.').waitFor();
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  test('an accepted maze goes on the shelf as clean text, and comes back from it', async () => {
    const { page, watcher, open, preview } = await lobby();
    await open(textFile('XXXXX\nXP.GX\nXXXXX', 'crosses.txt'));
    await button(page, 'Use it like this').click();
    await page.locator('.shelf-news', { hasText: 'crosses' }).waitFor();
    await page.getByRole('combobox', { name: 'Maze' }).selectOption('garden');
    await agree(page);
    await watcher.until(() => watcher.room.options.maze === 'garden');
    await page.reload();
    await button(page, /^From the shelf/).click();
    await button(page, /^crosses/).click();
    await expect.poll(() => preview().maze).toEqual(['#####', '#Po.#', '#####']);
  });

  test('the editor shelves a map that it opens, and opens one from the shelf', async () => {
    const { page, watcher, open, preview } = await lobby();
    await button(page, 'Lemmings').click();
    await button(page, 'Editor').click();
    await watcher.until(() => preview().rules === 'editor');
    await button(page, 'Start').click();
    await button(page, 'Open').click();
    await button(page, /^From the shelf/).waitFor();
    await open(textFile('I...O\n#####', 'flat.txt'));
    await page.locator('.shelf-news', { hasText: 'flat' }).waitFor({ state: 'attached' });
    await button(page, 'Undo').click();
    await watcher.until(() => watcher.view.rows.length > 2);
    await button(page, 'Open').click();
    await button(page, /^From the shelf/).click();
    await button(page, /^flat/).click();
    await expect.poll(() => watcher.view.rows).toEqual(['    O', '#####']);
  });

  test('a map with no goal of its own leaves a colony its usual one', async () => {
    const { page, watcher, open, preview } = await lobby();
    await button(page, 'Lemmings').click();
    await page.getByRole('combobox', { name: 'Map' }).waitFor();
    await open(textFile('lemmings: 4\nI...O\n#####'));
    await expect.poll(() => preview().rows).toHaveLength(2);
    await button(page, 'Start').click();
    await watcher.until(() => watcher.view);
    expect(watcher.view.goal).toBe(10);
  });
});
