import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { button, describeInChromium, doubleTap, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { Crowd } from '../../support/crowd.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { joinAsHost, startParty } from '../../support/party-process.ts';
import { freePort } from '../../support/ports.ts';

const TELEVISION = { ...CALM, viewport: { width: 960, height: 540 } };
const WIDE_PHONE = { ...PHONE, ...CALM, deviceScaleFactor: 1, viewport: { width: 844, height: 390 }, name: 'Ann' };
const RACE = { mode: 'race', rounds: 1, seconds: 300, words: ['seat'] };

/** Starts a round for `count` socket players and one page. */
async function startRound(game: string, options: object, count: number, device: object) {
  const port = await freePort();
  const { code, link } = await startParty(port);
  const host = await joinAsHost(link);
  host.send({ type: 'choose', game, options });
  const page = await openPage(linkTo({ port }, device === TELEVISION ? `r/${code}/tv` : `r/${code}`), device);
  const crowd = await Crowd.join(link, count);
  await host.until(() => host.room.members.length === count + 2);
  host.send({ type: 'start' });
  await Promise.all([host, ...crowd.players].map((client) => client.until(() => client.room.round && client.view)));
  return { host, page, crowd };
}

async function expectReadable(page: Page, selector: string) {
  await page.locator(selector).first().waitFor();
  expect.soft(await layoutFaults(page), selector).toEqual([]);
}

describeInChromium('a round of several tables', () => {
  test('the television shows a Hangman race from the first guess, and none of its letters', async () => {
    const { page: tv, crowd } = await startRound('hangman', RACE, 24, TELEVISION);
    for (const player of crowd.players) for (const letter of 'SZ') player.act({ type: 'guess', letter });
    await expect.poll(() => tv.locator('.board progress[value="1"]').count()).toBe(12);
    await expect.poll(() => tv.locator('.board [data-part=head]').count()).toBe(12);
    expect(await tv.locator('.mask, .letters, .misses').count()).toBe(0);
    await expectReadable(tv, '.ranking li');
  });

  test('the television does not fit its text again for a message that changes no size', async () => {
    const { host, page: tv } = await startRound('hangman', RACE, 24, TELEVISION);
    host.send({ type: 'teams', names: ['Owls', 'Foxes', 'Herons', 'Badgers'] });
    host.send({ type: 'finish' });
    await expectReadable(tv, '.fit .scoreboard');
    const resizings = await tv.locator('.fit > div').evaluateHandle((content) => {
      const records = [];
      new MutationObserver((more) => records.push(...more)).observe(content, { attributeFilter: ['style'] });
      return records;
    });
    host.send({ type: 'settings', settings: { hideCode: true } });
    await expect.poll(() => tv.locator('.brand').textContent()).toBe('');
    expect(await resizings.evaluate(({ length }) => length)).toBe(0);
  });

  test('the television shows a lane for each rescue, beside the level without its counts', async () => {
    const { page: tv } = await startRound('lemmings', { rules: 'rescue' }, 12, TELEVISION);
    await expect.poll(() => tv.locator('[data-lane=playing]').count()).toBe(3);
    await inPhase(tv, 'playing');
    await expectReadable(tv, '[data-show=race] .board canvas');
    expect(await tv.locator('.lemmings-stats').isVisible()).toBe(false);
  });

  test('a phone whose table has finished watches another and plays a friendly match, with double taps', async () => {
    const { host, page: ann, crowd } = await startRound('hangman', RACE, 13, WIDE_PHONE);
    const dialog = ann.locator('.round-dialog');
    await doubleTap(ann.locator('.place-button'), () => dialog.waitFor());
    await expectReadable(ann, '.round-dialog .ranking');
    await ann.touchscreen.tap(20, 200);
    await dialog.waitFor({ state: 'detached' });

    for (const letter of 'SEAT') await button(ann, letter).tap();
    await ann.locator('.place-button').getByText('1st of 14').waitFor();
    const { id } = host.room.members.find(({ name }) => name === 'Ann');
    const own = host.room.tables.find(({ members }) => members.includes(id));
    crowd.isActive = ({ me }) => own.members.includes(me);
    crowd.play(100);
    await expectReadable(ann, '.table-result .ranking');
    await expectAccessible(ann, '.table-result');

    await doubleTap(button(ann, 'Watch another table'), () => dialog.waitFor());
    await expectReadable(ann, '.table-list');
    await ann.locator('.table-list button:not([data-over])').tap();
    await ann.locator('.watch-bar').waitFor();
    await ann.reload();
    await ann.locator('.place-button').getByText('You: 1st of 14').waitFor();
    await expectReadable(ann, '.watch-bar');

    await doubleTap(button(ann, 'Play a friendly match'));
    await ann.locator('.place-button').getByText('Friendly · 1st of 14').waitFor();
    expect(host.room.tables.filter(({ friendly }) => friendly)).toMatchObject([{ members: [id] }]);
    host.send({ type: 'finish' });
    await expectReadable(ann, '.round-end .reward strong');
  });

  test('someone who sits out is told so, sees the ranking beside a covered board, and can come back', async () => {
    const { host, page, crowd } = await startRound('hangman', RACE, 36, {
      ...CALM,
      viewport: { width: 1366, height: 768 },
      name: 'Ann',
    });
    const isSittingOut = () => host.room.members.find(({ name }) => name === 'Ann').sittingOut;
    for (const letter of 'SEAT') await button(page, letter).click();
    const { id } = host.room.members.find(({ name }) => name === 'Ann');
    crowd.isActive = ({ room }) => room.seats.some(({ member }) => member === id);
    crowd.play(100);
    await button(page, 'Look at the board').click();
    await button(page, 'Room').click();
    await button(page, 'Sit out').click();
    await host.until(isSittingOut);
    await page.reload();
    await page.locator('.place-button').getByText('You are sitting out.').waitFor();
    await expectReadable(page, '.sidelines[data-alone=false] .ranking');
    host.send({ type: 'finish' });
    await page.locator('.round-end').getByRole('button', { name: 'Play', exact: true }).click();
    await host.until(() => !isSittingOut());
  });
});
