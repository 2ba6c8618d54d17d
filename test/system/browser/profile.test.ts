import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { LEVELS } from '../../../shared/games/lemmings/levels/built-in.ts';
import { takerOf } from '../../../shared/games/lemmings/levels/level.ts';
import { CALM, expectAccessible } from '../../support/axe.ts';
import {
  agree,
  button,
  describeInChromium,
  doubleTap,
  hostRoom,
  linkTo,
  openPage,
  PHONE,
} from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { Device, dice, playDice } from '../../support/devices.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { SocketClient } from '../../support/socket-client.ts';

const SMALL_PHONE = { ...PHONE, ...CALM, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 };
const LONG_NAMES = ['Wolfeschlegelsteinhausen', '=1+1', '<b>Константин</b>', 'Maria da Conceição Silva'];

/** A client with the page's own profile. */
async function deviceOf(server, page, name = '') {
  const device = new Device(server, name);
  device.secret = await page.evaluate(() => localStorage.getItem('lantern:device'));
  return device;
}

async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

async function look(page, name) {
  const folder = process.env.LANTERN_TEST_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
  expect(await layoutFaults(page), name).toEqual([]);
}

describeInChromium('a profile', () => {
  test('"Play now" goes on from the next level, and the home page leads back to the room', async () => {
    const server = await serveSkipping();
    const page = await openPage(linkTo(server), { ...SMALL_PHONE, name: 'Ann' });
    const playNow = async () => {
      await button(page, 'Lemmings').tap();
      await button(page, 'Play now').tap();
      await skipCountdown(server, page);
      return page.url().slice(-4);
    };
    const first = await playNow();
    const device = await deviceOf(server, page);
    await expect.poll(async () => (await device.profile()).settings?.name).toBe('Ann');
    const ann = await device.join(first);
    await ann.until(() => ann.view);
    await server.clock.whileStopped(async () => {
      const steps = [...LEVELS[0].solution];
      while (ann.room.phase !== 'over') {
        const lemming = steps[0] ? takerOf(ann.view.lemmings, steps[0]) : -1;
        if (lemming >= 0)
          ann.send({ type: 'input', seat: 'player1', input: { type: 'assign', lemming, skill: steps.shift().skill } });
        await ann.sync();
        const { turn } = ann.view;
        while (ann.view.turn === turn && ann.room.phase !== 'over') server.clock.skip(100) ?? (await ann.sync());
      }
    });

    await page.goto(linkTo(server));
    await button(page, new RegExp(`^${first}`)).waitFor();
    await look(page, 'home');
    const watcher = await SocketClient.join(server, await playNow(), { role: 'spectator' });
    await watcher.until(() => watcher.view);
    expect(watcher.view.id).toBe(LEVELS[1].id);

    await page.goto(linkTo(server, 'me'));
    await page.getByText('Levels solved: 1').waitFor();
    await page.getByText(/Downstairs/).waitFor();
    await page.getByRole('link', { name: 'Home' }).tap();
    await button(page, new RegExp(`^${first}`)).tap();
    await page.locator('.result').waitFor();
  });

  test('a code takes a name, a look, keys and a shelf to another device, where they can be edited and deleted', async () => {
    const server = await serveSkipping();
    const { page: old } = await hostRoom(server, CALM);
    const device = await deviceOf(server, old);
    await expect.poll(async () => (await device.profile()).settings?.name).toBe('Ann');
    await device.shelve('<i>Birds</i>', 'heron\r\nfinch\r\n');
    await old.goto(linkTo(server, 'me'));
    const keys = JSON.stringify({ wasd: ['KeyT', 'KeyF', 'KeyG', 'KeyH'] });
    await old.evaluate((saved) => localStorage.setItem('lantern:keys', saved), keys);
    await button(old, 'Heart').click();
    await doubleTap(button(old, 'Get a code'));
    const code = await old.locator('.move-code').textContent();
    await look(old, 'profile');

    const phone = await openPage(linkTo(server, 'me'), SMALL_PHONE);
    const type = async (typed) => {
      await phone.getByLabel('Have a code?').fill(typed);
      await button(phone, 'Move here').tap();
    };
    await type('nonsense');
    await phone.getByText('That code is wrong').waitFor();
    await type(code.toLowerCase());
    await phone.getByText('<i>Birds</i>').waitFor();
    expect(await phone.getByLabel('Your name').inputValue()).toBe('Ann');
    expect(await button(phone, 'Heart').getAttribute('aria-pressed')).toBe('true');
    expect(JSON.parse(await phone.evaluate(() => localStorage.getItem('lantern:keys')))).toMatchObject(
      JSON.parse(keys),
    );
    await expectAccessible(phone, '.kept');
    await old.reload();
    await old.getByText('Nothing here yet').waitFor();

    await button(phone, 'Rename or edit').tap();
    await phone.getByLabel('Name', { exact: true }).fill('Week 1 / birds');
    await phone.getByLabel('Word list').fill('heron\nwren');
    await look(phone, 'profile-editing');
    await button(phone, 'Save').tap();
    const file = await downloaded(phone, () => button(phone, 'Download').tap());
    expect([file.name.replace(/-[\d-]{10}/, ''), file.text]).toEqual(['Week-1-birds.txt', 'heron\nwren']);

    const moved = await deviceOf(server, phone);
    await button(phone, 'Delete your profile').tap();
    await agree(phone);
    await phone.getByText('Nothing here yet').waitFor();
    expect(await moved.profile()).toBe('no-profile');
  });

  test.each(['en', 'fr', 'ru'])('a season has a table, podiums, replays and a CSV, in %s', async (locale) => {
    const server = await serveSkipping({ games: [dice] });
    const page = await openPage(linkTo(server, 'season/latest'), { ...SMALL_PHONE, locale });
    await page.locator('.problem').waitFor();
    const host = await deviceOf(server, page, 'Александра');
    await host.ask('PUT', 'api/profile', { name: host.name });
    const devices = [host, ...(await Device.withProfiles(server, ...LONG_NAMES))];
    for (const scores of [
      [5, 4, 3, 2, 1],
      [1, 5, 5, 2, 3],
    ]) {
      await host.host(...devices.slice(1));
      await playDice(devices, scores);
    }
    await host.shelve('Достопримечательности Санкт-Петербурга и окрестностей', 'мост');
    await host.ask('POST', 'api/seasons', { name: 'Deuxième trimestre des sixièmes B' });
    await page.reload();
    await page.locator('.nights summary').first().tap();
    await page.locator('.nights .watch').waitFor();
    expect(await page.locator('.season-table tbody tr').first().locator('> *').allTextContents()).toEqual([
      '1',
      LONG_NAMES[0],
      '17',
      '1',
      '2',
      '1111',
    ]);
    expect(await page.locator('.nights > li:last-child .podium .name-tag').allTextContents()).toEqual([
      host.name,
      ...LONG_NAMES.slice(0, 2),
    ]);
    await look(page, `season-${locale}-phone`);
    await expectAccessible(page, '.kept');
    await button(page, 'Dice').tap();
    await look(page, `season-${locale}-game`);

    const { text } = await downloaded(page, () => page.locator('.season-table ~ .buttons button').tap());
    expect(text.split('\r\n')[2]).toMatch(/^2."'=1\+1".15.1.2.2.15.1.2.1\d{3}$/);
    await page.locator('.pair select').first().selectOption({ label: '=1+1 (15)' });
    await page.locator('.pair + .buttons button').tap();
    await agree(page);
    await expect.poll(() => page.locator('.season-table tbody tr').count()).toBe(4);

    const guest = await openPage(page.url(), { locale });
    await guest.locator('.season-table').waitFor();
    expect(await guest.locator('.pair').count()).toBe(0);
    await look(guest, `season-${locale}`);
    await page.locator('.elsewhere a').tap();
    await page.locator('.bests li').waitFor();
    await look(page, `profile-${locale}-phone`);
  });
});
