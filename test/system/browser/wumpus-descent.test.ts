import { expect, test } from 'vitest';
import { register } from '../../../shared/game.ts';
import { wumpus } from '../../../shared/games/wumpus/game.ts';
import { caveWith } from '../../shared/games/wumpus/descents.ts';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { button, describeInChromium, hostRoom, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serveSkipping } from '../../support/countdown.ts';
import { knownCave } from '../../support/known-cave.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 };
const HAZARDS = { pit: [13, 16], bats: [17, 19] };
const CAVES = {
  ...caveWith({ ...HAZARDS, quarry: [9], pit: [2, 13], loot: [{ room: 8, kind: 'oil', amount: 3 }] }),
  below: [caveWith({ ...HAZARDS, quarry: [3] }), caveWith({ ...HAZARDS, quarry: [10] })],
};
const setup = (options, roster) => wumpus.setup({ ...options, sameCave: true }, roster, 1, CAVES);
const knownDescent = register('wumpus', { en: 'Hunt the Wumpus' }, { ...wumpus, setup });

const room = (page, number) => button(page, `Room ${number}`);
const shows = (page, text) => page.getByText(text).first().waitFor();
const teaches = (page, lesson) => page.locator(`[data-tip=${lesson}] .wumpus-tip p`).waitFor();

describeInChromium('The Wumpus descent in browsers', () => {
  test('a phone is taught each step, hauls a teammate out, goes down twice and adds the second arrow', async () => {
    const server = await serve({ games: [knownDescent] });
    const { page, code } = await hostRoom(server, { ...SMALL_PHONE, ...CALM });
    const bo = await SocketClient.join(server, code, { name: 'Bo' });
    const tv = await openPage(linkTo(server, `r/${code}/tv`), { viewport: { width: 1920, height: 1080 }, ...CALM });
    const boChooses = (input) => bo.send({ type: 'input', seat: 'player2', input });
    await page.getByRole('combobox', { name: 'Hunt', exact: true }).selectOption({ label: 'Descent' });
    await page.getByLabel('Rooms').waitFor({ state: 'detached' });
    await button(page, 'Start').tap();

    await teaches(page, 'move');
    expect(await room(page, 8).getAttribute('title')).toContain('Oil: +3.');
    await room(page, 5).tap();
    await teaches(page, 'warning');
    await room(page, 8).tap();
    await bo.until(() => bo.view?.hunters[0].choice?.room === 8);
    boChooses({ type: 'move', room: 2 });
    await page.getByRole('img', { name: 'Oil: 24' }).waitFor();
    expect(await room(page, 8).getAttribute('title')).toContain('Not known: Wumpus.');

    await teaches(page, 'haul');
    await room(page, 1).tap();
    await teaches(page, 'senses');
    expect([await layoutFaults(page), await layoutFaults(tv)]).toEqual([[], []]);
    await button(page, 'Haul out').tap();
    await shows(page, /Ann. hauls .Bo. out/);

    // One tap on a room two tunnels away aims through the room between.
    await button(page, 'Aim').tap();
    await room(page, 9).tap();
    await shows(page, 'Aiming at 8 → 9');
    await button(page, 'Shoot').tap();
    boChooses({ type: 'wait' });
    await page.locator('.own-senses').getByRole('img', { name: 'Senses: Wumpus and Bats' }).waitFor();
    await tv.locator('.wumpus-match.lake').waitFor();
    await button(page, 'Wait').tap();
    boChooses({ type: 'shoot', path: [2, 3] });

    await teaches(page, 'volley');
    boChooses({ type: 'shoot', path: [2, 10] });
    await shows(page, /Bo. aims at 10/);
    await shows(tv, '1/2');
    expect([await layoutFaults(page), await layoutFaults(tv)]).toEqual([[], []]);
    expect(await tv.locator('.wumpus-tip p').count()).toBe(0);
    await expectAccessible(page, '.wumpus-match');
    await button(page, 'Shoot too').tap();
    await page.getByTestId('reveal').waitFor();
    expect(bo.view).toMatchObject({ result: 'won', round: 6, descent: { depth: 3, oil: 18 } });
  });

  test('the way down covers the map, and a tap during it is not played in the next cave', async () => {
    const server = await serve({ games: [knownDescent] });
    const { page, code } = await hostRoom(server, { reducedMotion: 'no-preference' });
    const watcher = await SocketClient.join(server, code, { name: 'Eye', role: 'spectator' });
    await page.getByRole('combobox', { name: 'Hunt', exact: true }).selectOption({ label: 'Descent' });
    await watcher.until(() => watcher.room.options.variant === 'descent');
    await button(page, 'Start').click();
    await button(page, 'Aim').click();
    await room(page, 9).click();
    // The cover is brief, so the tap is made from the page as it appears.
    const cover = await page.evaluateHandle(() => ({
      text: new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          const way = document.querySelector('.wumpus-way-down');
          if (!way) return;
          observer.disconnect();
          document.querySelector('[data-room="5"]').click();
          resolve(way.textContent);
        });
        observer.observe(document.body, { childList: true, subtree: true });
      }),
    }));
    await button(page, 'Shoot').click();
    expect(await cover.evaluate(({ text }) => text)).toContain('Cave 2 of 3Frozen Lake');
    await page.locator('.wumpus-match.lake').waitFor();
    expect(watcher.view).toMatchObject({ round: 2, hunters: [{ room: 1 }] });
  });

  test('the demo on the big screen is all cave, with one hunter ringed', async () => {
    const server = await serveSkipping();
    const code = await server.openParty();
    const tv = await openPage(linkTo(server, `r/${code}/tv`), { viewport: { width: 960, height: 540 }, ...CALM });
    const ann = await SocketClient.join(server, code, { name: 'Ann' });
    await SocketClient.join(server, code, { name: 'Bo' });
    ann.send({ type: 'choose', game: 'wumpus', options: { variant: 'descent' } });
    await server.clock.whileStopped(async () => {
      ann.send({ type: 'start' });
      await tv.locator('.clip .spotlight').waitFor();
      expect(await tv.locator('.clip .surface').boundingBox()).toEqual(await tv.locator('.clip-board').boundingBox());
      expect(await tv.locator('.clip .wumpus-log').isVisible()).toBe(false);
    });
  });

  test('a classic hunt teaches too, and what was done or dismissed stays learnt after a reload', async () => {
    const { page } = await hostRoom(await serve({ games: [knownCave] }), { ...SMALL_PHONE, ...CALM });
    await button(page, 'Start').tap();
    await teaches(page, 'move');
    await room(page, 2).tap();
    await shows(page, 'Round 2');
    await room(page, 10).tap();
    await shows(page, 'Wumpus: next door to room 10!');
    await button(page, 'OK').tap();
    await teaches(page, 'hint');
    await button(page, 'Hint').tap();
    await page.locator('.wumpus-tip p').waitFor({ state: 'detached' });
    await page.reload();
    await inPhase(page, 'playing');
    await shows(page, 'You are in room 10');
    expect(await page.locator('.wumpus-tip p').count()).toBe(0);
  });
});
