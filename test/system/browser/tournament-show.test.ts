import { expect, test } from 'vitest';
import { describeInChromium, openPage } from '../../support/browser.ts';
import { labWith } from '../../support/lab.ts';
import { startShow } from '../../support/show.ts';

const CLASS = `
title: <b>2B</b>
entrants: [{ name: <i>Ada</i>, command: echo R }, { name: Bo, command: echo N }]
mazes: maze.txt
max-turns: 5
timeout: 10000
seeds: 1`;

describeInChromium('lantern tournament --show', () => {
  test('a replay plays on a click, and the final ends on a podium', async () => {
    const { port } = await startShow(labWith({ 'class.yaml': CLASS }));
    const page = await openPage(`http://localhost:${port}/`);
    await page.getByRole('heading', { name: '<b>2B</b>' }).waitFor();
    await page.getByRole('link', { name: /^50/ }).click();
    await expect.poll(() => page.getByTestId('score').textContent()).toBe('50');
    await page.getByRole('link', { name: 'Home' }).click();

    await page.getByRole('button', { name: 'The final' }).click();
    await expect.poll(() => page.getByTestId('score').allTextContents()).toEqual(['0', '0']);
    await page.getByRole('button', { name: 'Start the final' }).click();
    await page.locator('.podium').waitFor();
    expect(await page.locator('.podium li').allTextContents()).toEqual(['<i>Ada</i>150 points', 'Bo20 points']);
  });

  test('the final of another game has each whole board on the screen', async () => {
    const plan = 'game: hangman\nentrants: [{ bot: normal }, { bot: easy }]\nseeds: 1';
    const { port } = await startShow(labWith({ 'class.yaml': plan }));
    const page = await openPage(`http://localhost:${port}/tournament/final`);
    const tiles = page.locator('.clip .tile');
    await expect.poll(() => page.locator('.clip:has(.tile)').count()).toBe(2);
    for (const shown of [...(await tiles.all()), page.getByRole('button', { name: 'Start the final' })]) {
      const { x, y, width, height } = await shown.boundingBox();
      expect([x >= 0, y >= 0, x + width <= 1100, y + height <= 700]).toEqual([true, true, true, true]);
    }
  });
});
