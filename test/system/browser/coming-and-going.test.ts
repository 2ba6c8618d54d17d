import { expect, test } from 'vitest';
import {
  agree,
  button,
  describeInChromium,
  hostRoom,
  inPhase,
  linkTo,
  openPage,
  switchTablesOff,
} from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const CALM = { reducedMotion: 'reduce' };
const NAMES_WINNER = `export default {
  words: { blurb: '' },
  mountMatch: () => () => {},
  verdict: (view, [first]) => ({ headline: first.name + ' wins', detail: '', afterMs: 0 }),
};`;
const textOf = async (locator) => (await locator.innerText()).replace(/[\u2068\u2069]/g, '').replace(/\s+/g, ' ');

describeInChromium('coming and going', () => {
  test('the host lets a removed guest back in, and removes a big screen', async () => {
    const server = await serve();
    const { page: ann, code } = await hostRoom(server, CALM);
    const bo = await openPage(linkTo(server, `r/${code}`), { name: 'Bo', ...CALM });
    const tv = await SocketClient.join(server, code, { role: 'display', name: 'TV' });
    await ann.getByText('Host’s tools').click();
    await button(ann, 'Remove: Bo').click();
    await agree(ann);
    await button(bo, 'Try again').click();
    await bo.getByText('removed you').waitFor();
    await button(ann, 'Let back in: Bo').click();
    await button(ann, 'Let back in: Bo').waitFor({ state: 'detached' });
    await button(bo, 'Try again').click();
    await bo.locator('.lobby').waitFor();

    await button(ann, 'Remove: TV').click();
    await agree(ann);
    await tv.until(() => tv.last('error')?.code === 'removed');
    await button(ann, 'Let back in: TV').waitFor();
  });

  test('five who tie share the top step, one who has left among them, until the host resets the scores', async () => {
    const server = await serveSkipping();
    const { page, code } = await hostRoom(server, CALM);
    await switchTablesOff(page);
    await button(page, 'Lemmings').click();
    await page.getByRole('heading', { name: 'Lemmings' }).waitFor();
    const guests = [];
    for (const name of ['Bo', 'Cy', 'Di', 'Ed']) guests.push(await SocketClient.join(server, code, { name }));
    await page.getByRole('button', { name: /^Rescue/ }).click();
    await page.locator('input[type=file]').setInputFiles({
      name: 'map.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('lemmings: 2\ninterval: 1\nI...O\n#####'),
    });
    await guests[0].until(() => guests[0].room.options.map === undefined);
    await button(page, 'Start').click();
    await skipCountdown(server, page);
    await inPhase(page, 'over');
    guests[0].send({ type: 'leave' });
    await guests[1].until(() => guests[1].room.departed);
    await expect.poll(() => page.locator('.standings bdi').allTextContents()).toEqual(['Ann', 'Bo', 'Cy', 'Di', 'Ed']);

    await button(page, 'Back to the lobby').click();
    await expect.poll(() => page.locator('.scoreboard .place').allTextContents()).toEqual(Array(5).fill('1'));
    await page.getByText('Host’s tools').click();
    await button(page, 'End the night').click();
    await agree(page);
    await expect
      .poll(async () => (await page.locator('.podium [data-place="1"] bdi').allTextContents()).sort())
      .toEqual(['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
    await button(page, 'Play on').click();
    await page.getByText('Host’s tools').click();
    await button(page, 'Reset the scores').click();
    await agree(page);
    await page.locator('.scoreboard').waitFor({ state: 'detached' });
  });

  test('guests are told who takes over from an absent host, and whom a match is waiting for', async () => {
    const server = await serveSkipping();
    const code = await server.openParty();
    const host = await SocketClient.join(server, code, { name: 'Ann' });
    const page = await openPage(linkTo(server, `r/${code}`), { name: 'Bo', ...CALM });
    host.send({ type: 'choose', game: 'wumpus' });
    host.send({ type: 'settings', settings: { cards: false, party: false } });
    await page.getByRole('heading', { name: 'Hunt the Wumpus' }).waitFor();
    await button(page, /^Stand up/).click();
    host.send({ type: 'visibility', hidden: true });
    await expect.poll(() => textOf(page.locator('.start'))).toMatch(/^The host is away\. You take over in \d+ s$/);

    host.send({ type: 'visibility', hidden: false });
    await host.until(() => !host.room.succession && host.room.seats.filter(({ member }) => member).length === 1);
    host.send({ type: 'start' });
    await inPhase(page, 'playing');
    host.socket.close();
    await expect
      .poll(() => page.locator('.waiting').textContent())
      .toMatch(/^Waiting for .Ann. to come back\. The match goes on or ends in \d+ s$/);
  });

  test('what a stand-in wins is not announced as the absent person’s, on the card, in the history or in the replay', async () => {
    const server = await serveSkipping();
    const code = await server.openParty();
    const host = await SocketClient.join(server, code, { name: 'Ann' });
    const page = await openPage(linkTo(server, `r/${code}`), { join: false, ...CALM });
    await page.route(/clients\/pacman\.js/, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: NAMES_WINNER }),
    );
    await page.reload();
    await button(page, 'Join').click();
    await button(page, /^Stand up/).waitFor();
    // The maze has one seat, so with tables Bo would get a match of his own.
    host.send({ type: 'settings', settings: { cards: false, party: false, tables: false } });
    host.send({ type: 'choose', game: 'pacman', options: { maze: '#####\n#Poo#\n#####' } });
    host.send({ type: 'start' });
    await host.until(() => host.room.match);
    host.send({ type: 'visibility', hidden: true });
    await skipCountdown(server, page);
    const card = /^A bot in Ann’s seat wins Ann a bot played 100%/;
    await expect.poll(() => textOf(page.locator('.result'))).toMatch(card);
    await button(page, 'Room').click();
    await page.getByText('Earlier matches').click();
    await expect.poll(() => textOf(page.locator('.past-matches'))).toContain('A bot in Ann’s seat');
    await page.goto(linkTo(server, `replay/${host.room.replay}`));
    await expect.poll(() => textOf(page.locator('.result'))).toMatch(card);
  });
});
