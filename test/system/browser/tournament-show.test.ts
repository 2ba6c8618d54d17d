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
});
