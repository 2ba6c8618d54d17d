import { expect, test } from 'vitest';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { button, describeInChromium, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serveSkipping } from '../../support/countdown.ts';
import { layoutFaults } from '../../support/layout-faults.ts';

const SMALL_PHONE = { ...PHONE, ...CALM, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 };

/** The colour near the top of the lobby's picture of the map. */
const skyOf = (page) =>
  page.locator('.map-picture canvas').evaluate((canvas) =>
    canvas
      .getContext('2d')
      .getImageData(canvas.width / 2, 1, 1, 1)
      .data.join(),
  );

describeInChromium('the Lemmings level picker', () => {
  test('on a small phone, a guest looks through the ranks and follows the host to a crew level', async () => {
    const server = await serveSkipping();
    const ann = await openPage(linkTo(server), { name: 'Ann', ...SMALL_PHONE });
    await button(ann, 'Lemmings').tap();
    await button(ann, 'Create a room').tap();
    await button(ann, 'Rescue').tap();
    const bo = await openPage(ann.url(), SMALL_PHONE);
    await button(bo, 'Desert 0/10 solved').tap();
    expect(await button(bo, 'Level 21: The Caravanserai, for a crew').isDisabled()).toBe(true);
    const cave = await skyOf(bo);

    await button(ann, 'Glacier 0/10 solved').tap();
    await button(ann, 'Level 35: The Igloo, for a crew').tap();
    await bo.getByRole('button', { name: 'Level 35: The Igloo, for a crew', pressed: true }).waitFor();
    await expect.poll(() => skyOf(bo)).not.toBe(cave);
    expect(await layoutFaults(ann)).toEqual([]);
    await expectAccessible(ann, '.level-picker');
  });
});
