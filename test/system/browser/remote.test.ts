import { expect, test } from 'vitest';
import { CODE_LETTERS } from '../../../shared/room-code.ts';
import { describeInChromium, linkTo, openPage } from '../../support/browser.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const TELEVISION = { viewport: { width: 960, height: 540 } };
const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
const ROW = 8;

async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

const remoteIsReady = (page) => page.locator('html[data-remote]').waitFor({ state: 'attached' });

/** Starts from the top left letter. */
async function spell(page, code) {
  await remoteIsReady(page);
  await press(page, 'Enter');
  for (const letter of code) {
    const [from, to] = [await focused(page), letter].map((one) => CODE_LETTERS.indexOf(one));
    const [right, down] = [(to % ROW) - (from % ROW), Math.floor(to / ROW) - Math.floor(from / ROW)];
    await press(page, right > 0 ? 'ArrowRight' : 'ArrowLeft', Math.abs(right));
    await press(page, down > 0 ? 'ArrowDown' : 'ArrowUp', Math.abs(down));
    await press(page, 'Enter');
  }
}

/** How many controls the arrows reach, from any that they have reached. */
async function reachable(page) {
  await press(page, 'ArrowDown');
  const found = [await page.evaluateHandle(() => document.activeElement)];
  for (const from of found) {
    for (const arrow of ARROWS) {
      await from.focus();
      await press(page, arrow);
      if (await page.evaluate((all) => !all.includes(document.activeElement), found))
        found.push(await page.evaluateHandle(() => document.activeElement));
    }
  }
  return found.length;
}

describeInChromium('a television’s remote', () => {
  test('enters a wrong code and then the right one, with arrows and OK alone', async () => {
    const server = await serve({ password: 'moth' });
    const code = await server.openParty();
    const tv = await openPage(linkTo(server, 'tv'), TELEVISION);
    await remoteIsReady(tv);
    expect(await layoutFaults(tv)).toEqual([]);
    expect(await reachable(tv)).toBe(CODE_LETTERS.length + 3);
    await tv.reload();
    await spell(tv, code === 'BBBB' ? 'CCCC' : 'BBBB');
    await tv.getByRole('heading', { name: 'No such room' }).waitFor();
    await remoteIsReady(tv);
    await press(tv, 'Enter', 2);
    await tv.locator('.tv-code').waitFor();
    await spell(tv, code);
    await tv.locator('.lobby.tv').getByText(code, { exact: true }).waitFor();
  });

  test('changes the language and the sound of a big screen that was opened at /tv', async () => {
    const server = await serve();
    const code = await server.openParty();
    const tv = await openPage(linkTo(server, 'tv'), TELEVISION);
    await tv.locator('.lobby.tv').waitFor();
    await remoteIsReady(tv);
    await press(tv, 'ArrowDown', 3);
    expect([await focused(tv), await tv.getAttribute('html', 'lang')]).toEqual(['Interface language', 'en']);
    for (const key of ['Enter', 'ArrowDown', 'Enter']) await press(tv, key);
    await tv.locator('html[lang=es] .lobby.tv').waitFor();

    const host = await SocketClient.join(server, code);
    host.send({ type: 'settings', settings: { cards: false } });
    host.send({ type: 'start' });
    await tv.locator('.sound[aria-pressed=true]').waitFor();
    await remoteIsReady(tv);
    await press(tv, 'Enter', 2);
    await tv.locator('.sound[aria-pressed=false]').waitFor();
  });

  test('keeps its arrows from a game, skips the cave’s rooms, and has its languages closed by a match', async () => {
    const server = await serve();
    const code = await server.openParty();
    const tv = await openPage(linkTo(server, 'tv'), TELEVISION);
    await tv.locator('.lobby.tv').waitFor();
    await remoteIsReady(tv);
    await press(tv, 'Enter', 2);
    await tv.getByRole('dialog').waitFor();
    const host = await SocketClient.join(server, code);
    host.send({ type: 'settings', settings: { cards: false } });
    host.send({ type: 'choose', game: 'wumpus' });
    host.send({ type: 'start' });
    await tv.locator('.room').first().waitFor();
    await tv.getByRole('dialog').waitFor({ state: 'detached' });
    await tv.evaluate(() => addEventListener('keydown', () => Object.assign(window, { gameSawKey: true })));
    const controls = await tv.locator('button:not(.room):visible').count();
    expect([await reachable(tv), await tv.evaluate(() => window.gameSawKey)]).toEqual([controls, undefined]);
  });

  test('a keyboard types the code without first going to its field', async () => {
    const server = await serve({ password: 'moth' });
    const code = await server.openParty();
    const tv = await openPage(linkTo(server, 'tv'), TELEVISION);
    await remoteIsReady(tv);
    await tv.keyboard.type(code.toLowerCase());
    await tv.locator('.lobby.tv').getByText(code, { exact: true }).waitFor();
  });
});
