import { expect, test } from 'vitest';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { button, describeInChromium, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serveSkipping } from '../../support/countdown.ts';
import { Crowd } from '../../support/crowd.ts';
import { layoutFaults } from '../../support/layout-faults.ts';

const RUSSIAN = { ...CALM, locale: 'ru' };

describeInChromium('a sprint', () => {
  test('of twelve gives a phone the category, and the big screen calls out a last miss and a word just solved', async () => {
    const server = await serveSkipping();
    const code = await server.openParty();
    const [host] = (await Crowd.join(`${server.localLink}r/${code}`, 11)).players;
    const tv = await openPage(linkTo(server, `r/${code}/tv`), { ...RUSSIAN, viewport: { width: 960, height: 540 } });
    const small = { deviceScaleFactor: 1, viewport: { width: 360, height: 640 } };
    const phone = await openPage(linkTo(server, `r/${code}`), { ...PHONE, ...RUSSIAN, ...small, name: 'Аня' });
    await tv.getByText('Аня').first().waitFor();
    const play = async (options) => {
      host.send({ type: 'choose', game: 'hangman', options: { mode: 'sprint', language: 'ru', ...options } });
      host.send({ type: 'start' });
      await inPhase(phone, 'playing');
    };
    host.send({ type: 'settings', settings: { cards: false } });
    await server.clock.whileStopped(async () => {
      await play({ category: 'arts' });
      for (const page of [phone, tv]) {
        await page.locator('.clue').getByText('Музыка и искусство').waitFor();
        expect(await layoutFaults(page)).toEqual([]);
      }
      host.send({ type: 'stop' });
      await tv.locator('.yard').waitFor();

      await play({ words: ['нота', 'жужжать'] });
      for (const letter of 'ЦЧШЩЫ') host.act({ type: 'guess', letter });
      for (const letter of 'НОТ') await button(phone, letter).tap();
      const callouts = () => tv.locator('[data-callout] .callout').allTextContents();
      await expect.poll(callouts).toEqual(['Последний шанс!', 'Уже близко!']);
      await button(phone, 'А').tap();
      await phone.getByRole('heading', { name: 'Отгадано! +180' }).waitFor();
      await expect.poll(callouts).toEqual(['Последний шанс!', 'Есть ответ!']);
      expect(await layoutFaults(tv)).toEqual([]);
      await expectAccessible(tv, '.hangman');
      expect(await tv.locator('.tile.found').count()).toBe(0);
      server.clock.skip(40_000);
      await expect.poll(() => tv.locator('.tile.found').allTextContents()).toEqual([...'НОТА']);
    });
  });
});
