import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { agree, button, describeInChromium, hostRoom, inPhase, linkTo, openPage } from '../../support/browser.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const MOST_TABS = 60;
const CALM = { reducedMotion: 'reduce' };

async function seriousFaults(page, screen: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`);
}

function focusOn(page, text: string) {
  return page.waitForFunction((wanted) => document.activeElement.textContent === wanted, text);
}

/** Fails if the keyboard cannot reach the control, or if nothing shows that it has. */
async function tabTo(page, control, key = 'Tab') {
  const element = await control.elementHandle();
  const outline = () => element.evaluate((node) => node.matches(':focus') && getComputedStyle(node).outlineStyle);
  for (let presses = 0; presses < MOST_TABS && !(await outline()); presses++) await page.keyboard.press(key);
  expect(await outline()).toBe('solid');
}

async function press(page, control, key = 'Tab') {
  await tabTo(page, control, key);
  await page.keyboard.press('Enter');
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
      await agree(page);
    }
    expect(faults).toEqual([]);
  });

  test('a party can be played by keyboard alone, the focus follows each phase, and axe finds no serious fault', async () => {
    const server = await serve();
    const code = await server.openParty();
    const page = await openPage(linkTo(server), CALM);
    const faults = [];
    const arrive = async (text: string) => {
      await focusOn(page, text);
      faults.push(...(await seriousFaults(page, text)));
    };
    await focusOn(page, 'Lantern');
    await tabTo(page, page.getByLabel('Room code'));
    await page.keyboard.type(`${code.toLowerCase()}\n`);
    await focusOn(page, `Room ${code}`);

    await press(page, button(page, 'Hangman'));
    await page.getByRole('heading', { name: 'Hangman' }).waitFor();
    await focusOn(page, 'Hangman');
    await press(page, page.getByText('Host’s tools'), 'Shift+Tab');
    await button(page, 'Shuffle seats').waitFor();
    await arrive('Host’s tools');
    await press(page, button(page, 'Vote'));
    await arrive('What shall we play?');
    await press(page, button(page, 'Hangman'));
    await focusOn(page, `Room ${code}`);

    await press(page, page.getByText('More options'));
    await tabTo(page, page.getByLabel('Words in a match'));
    await page.keyboard.type('1\n');
    await press(page, button(page, 'Start'));
    await arrive('Ready');
    await page.keyboard.press('Enter');
    await page.locator('.board:not([inert]):focus-within').waitFor();

    await press(page, button(page, 'Room'), 'Shift+Tab');
    await arrive('Close');
    expect(await page.locator('dialog:modal').count()).toBe(1);
    await page.keyboard.press('Escape');
    await focusOn(page, 'Room');
    await press(page, button(page, 'Pause'), 'Shift+Tab');
    await arrive('Paused');
    await press(page, button(page, 'Resume'));
    await page.locator('.board:not([inert]):focus-within').waitFor();

    await page.keyboard.type('qzxjvkwyfbghmpducetaoinsrl');
    await page.locator('.result h1:focus').waitFor();
    faults.push(...(await seriousFaults(page, 'result')));
    expect(await page.locator('.result').evaluate((card) => getComputedStyle(card).animationName)).toBe('none');
    await press(page, button(page, 'End the night'));
    await press(page, page.getByRole('alertdialog').locator('.primary'));
    await arrive('That’s the night');
    expect(faults).toEqual([]);
  });

  test('someone who is kept out is told why, on a screen in which axe finds no serious fault', async () => {
    const server = await serve();
    const code = await server.openParty();
    const host = await SocketClient.join(server, code);
    const page = await openPage(linkTo(server, `r/${code}`), CALM);
    const faults = [];
    const told = async (heading: string, reason: string) => {
      await focusOn(page, heading);
      await page.getByRole('status').getByText(reason).waitFor();
      faults.push(...(await seriousFaults(page, heading)));
    };
    await focusOn(page, `Room ${code}`);
    const token = await page.evaluate((key) => localStorage.getItem(key), `lantern:token:${code}`);
    await SocketClient.join(server, code, { token });
    await told('Open in another tab', 'somewhere else');
    await press(page, button(page, 'Play here'));
    await focusOn(page, `Room ${code}`);

    host.send({ type: 'remove', member: host.room.members[1].id });
    await told('You are not in this room', 'removed you');
    await page.evaluate(() => localStorage.clear());
    for (let count = 1; count < LIMITS.members; count++) await SocketClient.join(server, code);
    // The session holds the removed member's token in memory until the page is loaded again.
    await page.reload();
    await press(page, button(page, 'Join'));
    await told('This room is full', `${LIMITS.members} members`);
    host.send({ type: 'settings', settings: { locked: true } });
    await host.until(() => host.room.settings.locked);
    await press(page, button(page, 'Try again'));
    await told('This room is locked', 'locked');
    await page.goto(linkTo(server, 'r/AAAA'));
    await told('No such room', 'Check the four letters');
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
    await page
      .locator('.seat.mine bdi')
      .getByText(/^[а-яё]+$/i)
      .waitFor();
    await page.locator('select.language').selectOption('en');
    await page
      .getByText(/^Your turn/)
      .first()
      .waitFor();
    expect(await catalogues()).toEqual(new Set(['en']));
  });
});
