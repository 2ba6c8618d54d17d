import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, describeInChromium, openPage } from '../../support/browser.ts';
import { SUMS, SUMS_SCREEN, startDev } from '../../support/dev.ts';

/** The screen throws on purpose. The dev page's listener hears of that too. */
function expectThrows() {
  addEventListener('error', (event) => event.message.includes('cannot draw it') && event.preventDefault());
}

describeInChromium('lantern dev', () => {
  test('plays a game from forms and then from its screen, through edits, faults, a drop and a reload', async () => {
    const { path, edit, listening } = startDev(SUMS);
    const url = (await listening()).replace('127.0.0.1', 'localhost');
    const page = await openPage(url, { viewport: { width: 1366, height: 768 }, script: expectThrows });
    const [ann, bo, tv] = ['Ann’s phone', 'Bo’s phone', 'Big screen'].map((title) =>
      page.frameLocator(`iframe[title="${title}"]`),
    );
    const phone = (name: string) => page.getByRole('article', { name });
    const add = async (frame, amount: number) => {
      await frame.getByLabel('amount').fill(`${amount}`);
      await button(frame, 'add').click();
    };

    await button(page, 'Start').click();
    await add(ann, 3);
    await tv.getByText('total 3').waitFor();
    await add(bo, 4);
    await page.getByRole('region', { name: 'State' }).getByText('total 7').waitFor();
    await ann.getByText('"for a"').waitFor();
    await bo.getByText('"for b"').waitFor();

    await add(bo, 13);
    await expect.poll(() => page.textContent('.faults')).toMatch(/act threw.*unlucky.*b sent.*13.*src\/sum.ts:4:/);
    await page.getByRole('button', { name: /a \{"type":"add","amount":3/ }).click();
    await ann.getByText('total 3').waitFor();
    await button(page, 'Play').click();
    await page.locator('.fault').waitFor({ state: 'detached' });
    await ann.locator('.match[data-phase=playing]').waitFor();
    await add(ann, 4);
    await tv.getByText('total 7').waitFor();

    mkdirSync(path('src/screen'));
    writeFileSync(path('src/screen/client.ts'), SUMS_SCREEN);
    await page.getByLabel('Lag').fill('100');
    await page.getByText('100 ms').waitFor();
    await button(bo, 'Total 7').click();
    await button(ann, 'Total 12').click();
    await expect
      .poll(() => page.textContent('.faults'))
      .toMatch(/screen threw.*cannot draw it.*a sent.*src\/screen\/client.ts:8:/);
    edit('src/screen/client.ts', '=== 17', '< 0');
    for (const frame of [tv, ann, bo]) await button(frame, 'Total 17').waitFor();

    await button(phone('Bo'), 'Drop').click();
    await bo.getByText(/Reconnecting/).waitFor();
    await button(ann, 'Total 17').click();
    await button(phone('Bo'), 'Reconnect').click();
    await button(bo, 'Total 22').waitFor();

    await page.reload();
    await button(bo, 'Total 22').click();
    await button(ann, 'Total 27').waitFor();
    await button(page, 'Add a player').click();
    await phone('Cy').getByText('no seat').waitFor();
    await button(phone('Bo'), 'Leave').click();
    await phone('Cy').getByText('b · to act').waitFor();
    await button(page.frameLocator('iframe[title="Cy’s phone"]'), 'Total 27').waitFor();
  });
});
