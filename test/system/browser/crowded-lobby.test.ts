/** The screens between rounds, in rooms that play at several tables. */
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { agree, button, describeInChromium, doubleTap, hostRoom, linkTo, openPage } from '../../support/browser.ts';
import { serveSkipping } from '../../support/countdown.ts';
import { Crowd } from '../../support/crowd.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { SocketClient } from '../../support/socket-client.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' };
const TELEVISION = { viewport: { width: 960, height: 540 }, reducedMotion: 'reduce' };

async function expectNoFaults(...pages: Page[]) {
  for (const page of pages) expect(await layoutFaults(page)).toEqual([]);
}

function names(page: Page, selector: string) {
  return page.locator(`${selector} bdi`).allTextContents();
}

describeInChromium('between rounds', () => {
  test('150 people form teams, vote in a night that the host holds and calls off, and reach the podium', async () => {
    const server = await serveSkipping();
    const { page: host, code } = await hostRoom(server, SMALL_PHONE);
    const crowd = await Crowd.join(`${server.localLink}r/${code}`, 148);
    const guest = await openPage(linkTo(server, `r/${code}`), { ...SMALL_PHONE, name: 'Zélie' });
    const tv = await openPage(linkTo(server, `r/${code}/tv`), TELEVISION);
    const screen = await SocketClient.join(server, code, { role: 'display' });
    const zelie = () => screen.room.members.find(({ name }) => name === 'Zélie');

    await button(host, 'Hunt the Wumpus').tap();
    await tv.getByRole('heading', { name: '150 players at 38 tables' }).waitFor();
    expect(await names(tv, '.faces')).toHaveLength(150);
    expect(await names(guest, '.people')).toEqual(['Zélie']);
    await host.evaluate(() => scrollTo(0, 0));
    for (const name of ['Hangman', 'Start', 'Run the night', 'Vote', 'End the night']) {
      const { y, height } = await button(host, name).boundingBox();
      expect(y + height, name).toBeLessThanOrEqual(640);
    }
    await button(guest, 'Sit out').tap();
    await tv.getByRole('heading', { name: '149 players at 38 tables' }).waitFor();
    await button(guest, 'Play').tap();
    await host.getByLabel('Format').selectOption('Cup: 4 rounds');
    await button(host, 'Start the cup').waitFor();
    for (const page of [guest, tv]) await page.getByText('Cup: 4 rounds').waitFor();
    await expectNoFaults(host, guest, tv);

    await button(host, 'Make teams').tap();
    await button(host, '3').tap();
    await host.getByLabel('Name of team 3').fill('waves');
    expect(await button(host, 'Save').isDisabled()).toBe(true);
    await host.getByLabel('Name of team 3').fill('<b>Night Owls</b>');
    await host.getByLabel('Let people choose').tap();
    await expectNoFaults(host);
    await button(host, 'Save').tap();
    await screen.until(() => screen.room.teams);
    const chosen = (zelie().team + 1) % 3;
    await button(guest, `Join: ${screen.room.teams.list[chosen].name}`).tap();
    await screen.until(() => zelie().team === chosen);
    expect(await names(tv, '.by-team h3')).toEqual(['Suns', 'Waves', '<b>Night Owls</b>']);
    await host.getByText('Host’s tools').tap();
    await host.getByLabel('Find a name').fill('zeli');
    expect(await names(host, '.member-tools')).toEqual(['Zélie']);
    await host.getByLabel('Team of Zélie').selectOption({ index: (chosen + 1) % 3 });
    await screen.until(() => zelie().team === (chosen + 1) % 3);
    await expectNoFaults(host, guest, tv);
    await expectAccessible(host, '.lobby');

    await server.clock.whileStopped(async () => {
      await button(host, 'Run the night').tap();
      await button(host, '30 min').tap();
      for (const game of ['Pacman', 'Lemmings']) await host.getByRole('checkbox', { name: game }).uncheck();
      await button(host, 'Begin').tap();
      await guest.getByText('30 min left').waitFor();
      await expect.poll(() => guest.locator('.game-picker img').count()).toBe(2);
      for (const player of crowd.players) player.send({ type: 'vote', game: 'hangman' });
      await tv.getByText('148 of 150 have voted').waitFor();
      await expectNoFaults(host, tv);
      for (const page of [guest, host]) await button(page, /^Hangman/).tap();
      await tv.getByText('Next round in').waitFor();
      await button(host, 'Hold').tap();
      await guest.getByText('Held by the host').waitFor();
      await button(host, 'Go on').tap();
      await button(host, 'Call off').tap();
      await agree(host);
      await screen.until(() => !screen.room.schedule);
    });

    // A round that is ended before anyone has guessed is a tie of everybody.
    await host.getByLabel('Format').selectOption('One round');
    await button(host, 'Start').tap();
    await button(host, 'Room').tap();
    await host.getByText('chat reaches only your table').waitFor();
    expect(await host.locator('.name-field').count()).toBe(0);
    await button(host, 'End the round').tap();
    await agree(host);
    await screen.until(() => screen.room.night);
    await host.reload();
    await button(host, 'Room').tap();
    await host.getByText('Host’s tools').tap();
    await button(host.locator('.drawer'), 'End the night').tap();
    await agree(host);
    await guest.getByText('Your place: 1 of 150').waitFor();
    await tv.locator('.podium').getByText('and 138 more').waitFor();
    expect((await names(guest, '.podium'))[0]).toBe('Zélie');
    await expectNoFaults(host, guest, tv);
    await button(guest, 'Show all 150').tap();
    expect(new Set(await names(guest, ':is(.podium, .scoreboard > ol)')).size).toBe(150);
  }, 300_000);

  test('a double tap counts once on each control, and a reload returns to the same screen', async () => {
    const server = await serveSkipping();
    const { page, code } = await hostRoom(server, SMALL_PHONE);
    await Crowd.join(`${server.localLink}r/${code}`, 15);
    const screen = await SocketClient.join(server, code, { role: 'display' });
    /** Before the second tap, the first has put `next` on the page. */
    const twice = async (name: string | RegExp, next: string | RegExp) => {
      await doubleTap(button(page, name), () => button(page, next).waitFor());
      await button(page, next).click({ trial: true });
    };
    const reloadTo = async (name: string | RegExp) => {
      await page.reload();
      await button(page, name).waitFor();
    };

    await twice('Sit out', 'Play');
    await reloadTo('Play');
    await twice('Play', 'Sit out');
    await twice('Make teams', 'Save');
    await twice('Save', 'Edit teams');
    await reloadTo('Edit teams');
    await twice('No teams', 'Cancel');
    await twice('Cancel', 'Edit teams');

    await server.clock.whileStopped(async () => {
      await twice('Run the night', 'Begin');
      await twice('Begin', 'Hold');
      expect(screen.room.poll.votes).toEqual({});
      await doubleTap(button(page, /^Hangman/));
      await screen.until(() => Object.values(screen.room.poll.votes).includes('hangman'));
      await page.reload();
      await page.getByRole('button', { name: /^Hangman/, pressed: true }).waitFor();
      await twice('Hold', 'Go on');
      await reloadTo('Go on');
      await twice('Go on', 'Hold');
      await twice('Call off', 'Call it off');
      await doubleTap(button(page, 'Call it off'), () => screen.until(() => !screen.room.schedule));
    });
    server.clock.skip(screen.room.poll?.left ?? 0);

    await button(page, 'Hangman').tap();
    await twice('Start', 'Room');
    await button(page, 'Room').tap();
    await button(page, 'End the round').tap();
    await agree(page);
    await screen.until(() => screen.room.night);
    await reloadTo('Back to the lobby');
    await twice('Back to the lobby', 'Start');
    await twice('Show all 16', 'Show fewer');
    await twice('End the night', 'Cancel');
    await agree(page);
    await page.locator('.podium').waitFor();
    await reloadTo('Play on');
    await twice('Play on', 'Start');
    await doubleTap(button(page, 'Vote'), () => page.locator('.poll').waitFor());
    await screen.sync();
    expect(screen.room.poll.votes).toEqual({});
    expect([screen.room.night.scores.length, screen.room.teams.list.length, screen.all('error')]).toEqual([16, 2, []]);
  });

  test('a class has given names, no chat and a teacher who is no player, and its code can be hidden', async () => {
    const server = await serveSkipping();
    const { code, token } = await server.openClass();
    const tv = await openPage(linkTo(server, `r/${code}/tv`), TELEVISION);
    await tv.getByText('Waiting for a host').waitFor();
    const teacher = await openPage(linkTo(server, `r/${code}#host=${token}`));
    const pupil = await openPage(linkTo(server, `r/${code}`), { ...SMALL_PHONE, name: 'Bo' });
    const given = await pupil.locator('.given-name bdi').textContent();
    await tv.locator('.faces').getByText(given).waitFor();
    await teacher.getByText('You are hosting, and have no seat.').waitFor();
    expect(await names(tv, '.faces:not(.bots)')).toEqual([given]);
    expect(await pupil.locator('.chat').count()).toBe(0);
    await pupil.getByLabel('Your name, which only the host sees').waitFor();

    await teacher.getByText('Host’s tools').click();
    await teacher.getByLabel('Hide the code and the link').click();
    const expectHidden = async (...pages: Page[]) => {
      for (const page of pages) {
        await page.locator('.qr').waitFor({ state: 'detached' });
        expect((await page.locator('body').textContent()) + (await page.title())).not.toContain(code);
      }
    };
    await expectHidden(teacher, pupil, tv);
    await button(teacher, 'Show it here').click();
    await teacher.getByText(code, { exact: true }).waitFor();
    await expectHidden(pupil, tv);
    await expectNoFaults(teacher, pupil, tv);

    await button(teacher, 'Vote').click();
    await tv.locator('.poll').waitFor();
    await expectHidden(tv);
    for (const page of [teacher, pupil]) await button(page, 'Hangman').click();
    await button(teacher, 'Start').click();
    await tv.locator('.match').waitFor();
    await button(pupil, 'Room').tap();
    await pupil.locator('.drawer .given-name').waitFor();
    await expectHidden(teacher, pupil, tv);
  }, 60_000);
});
