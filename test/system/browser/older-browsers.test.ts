import { expect, test } from 'vitest';
import { browserHas, POLYFILLED } from '../../../web-client/compat/polyfilled.ts';
import { agree, button, describeInChromium, inPhase, linkTo, openPage } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { serve } from '../../support/site.ts';

/** The home page, in a Chromium from which these have been deleted. */
async function openWithout(server, paths, device = {}) {
  const page = await openPage(linkTo(server), device);
  await page.addInitScript((all) => {
    for (const keys of all.map((path) => path.split('.'))) {
      const name = keys.pop();
      delete keys.reduce((owner, key) => owner[key], window)[name];
    }
  }, paths);
  await page.reload();
  return page;
}

const loadedPolyfills = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('polyfills')));

describeInChromium('older browsers', () => {
  test('a new browser downloads no polyfills, and one that lacks any single thing does', async () => {
    const server = await serve();
    for (const paths of [[], ['Array.prototype.with'], ['Intl.Segmenter']]) {
      const page = await openWithout(server, paths);
      await button(page, 'Play now').waitFor();
      expect(await loadedPolyfills(page)).toBe(paths.length > 0);
    }
  });

  test('a browser that lacks all that is polyfilled gets it all, and plays', async () => {
    const server = await serveSkipping();
    const page = await openWithout(server, POLYFILLED);
    await button(page, 'Play now').click();
    for (const path of POLYFILLED) expect([path, await page.evaluate(browserHas, path)]).toEqual([path, true]);
    await skipCountdown(server, page);
    await inPhase(page, 'playing');
    await page.keyboard.press('ArrowLeft');
    await expect.poll(async () => Number(await page.getByTestId('score').textContent())).toBeGreaterThan(0);
    await button(page, 'Room').click();
    const { x, width, height } = await page.locator('.drawer').boundingBox();
    expect({ width: x + width, height }, 'the drawer fills the right side').toEqual(page.viewportSize());
    await button(page, 'End the match').click();
    await agree(page);
    await page.locator('.lobby').waitFor();
  });

  test.each([
    ['String.prototype.replaceAll', 'en-GB', 'This browser is too old'],
    ['TransformStream', 'ru-RU', 'Этот браузер слишком старый'],
    ['BigInt64Array', 'de-DE', 'This browser is too old'],
  ])('one without %s, in %s, is told that it is too old', async (path, locale, text) => {
    const page = await openWithout(await serve(), [path], { locale });
    expect(await page.locator('body').innerText()).toMatch(new RegExp(`^${text}[^\\n]*\\n+[^\\n]*Firefox 102[^\\n]*$`));
  });
});
