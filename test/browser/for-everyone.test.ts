import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { button, describeInChromium, hostRoom, inPhase, linkTo, openPage, PHONE } from '../support/browser.ts';
import { serve } from '../support/site.ts';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const CALM = { reducedMotion: 'reduce' };

async function seriousFaults(page, screen: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`);
}

describeInChromium('for everyone', () => {
  test('axe finds no serious fault at home, in a lobby or in a match of any game', async () => {
    const server = await serve();
    const faults = await seriousFaults(await openPage(linkTo(server), CALM), 'home');
    const { page } = await hostRoom(server, CALM);
    for (const title of ['Pacman', 'Hunt the Wumpus', 'Lemmings', 'Hangman']) {
      await button(page, title).click();
      await page.getByRole('heading', { name: title }).waitFor();
      faults.push(...(await seriousFaults(page, `${title}’s lobby`)));
      await button(page, 'Start').click();
      await page.locator('.board > *').first().waitFor();
      faults.push(...(await seriousFaults(page, title)));
      await button(page, 'Room').click();
      await button(page, 'End the match').click();
    }
    expect(faults).toEqual([]);
  });

  test('axe finds none in the host’s tools, a vote, a card, a result or the podium', async () => {
    const server = await serve();
    const page = await openPage(linkTo(server, `r/${await server.throwParty()}`), { ...PHONE, ...CALM });
    const faults = [];
    const check = async (next: string, screen: string) => {
      await button(page, next).waitFor();
      faults.push(...(await seriousFaults(page, screen)));
      await button(page, next).tap();
    };
    await page.getByText('Host’s tools').tap();
    await check('Vote on the next game', 'tools');
    await page.getByRole('heading', { name: 'What shall we play?' }).waitFor();
    await check('Lemmings', 'vote');
    await page.getByRole('heading', { name: 'Lemmings' }).waitFor();
    await page.locator('input[type=file]').setInputFiles({
      name: 'own.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('name: Stroll\nlemmings: 1\nI.O\n###'),
    });
    await page.getByText('Stroll').waitFor();
    await check('Start', 'a rescue’s lobby');
    await button(page, 'Ready').waitFor();
    faults.push(...(await seriousFaults(page, 'card')));
    await check('End the night', 'result');
    await check('Play on', 'podium');
    expect(faults).toEqual([]);
  });

  test('the language comes from the browser, can be changed without losing the seat, and is the only one loaded', async () => {
    const page = await openPage(linkTo(await serve()), { locale: 'ru-RU' });
    const catalogues = async () => {
      const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
      return new Set(loaded.flatMap((url) => /assets\/(en|es|ca|fr|pt|ru)-.{8}\.js/.exec(url)?.[1] ?? []));
    };
    await button(page, 'Виселица').click();
    await page.locator('.choices .primary').click();
    await inPhase(page, 'playing');
    await page.locator('.board button').first().waitFor();
    expect([await page.getAttribute('html', 'lang'), await catalogues()]).toEqual(['ru', new Set(['ru'])]);
    expect(await page.locator('.match').innerText()).toMatch(/[а-я]{4}/);

    await page.locator('.bar > button').last().click();
    await page.locator('select.language').selectOption('en');
    await page
      .getByText(/^Your turn/)
      .first()
      .waitFor();
    expect(await catalogues()).toEqual(new Set(['en']));
  });
});
