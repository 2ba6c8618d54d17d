import { once } from 'node:events';
import { expect, test } from 'vitest';
import { button, describeInChromium, hostRoom, inPhase, linkTo, openPage } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { folderWith } from '../../support/folder.ts';
import { relayTo } from '../../support/relay.ts';
import { createRoom, serve, site } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const score = async (page) => Number(await page.getByTestId('score').textContent());

/** Headless pages are never hidden, so this fakes the property and its event. */
function setHidden(page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Ann plays a ghost that never moves, through a relay, while a bot clears the maze. */
async function playThroughRelay() {
  const server = await serveSkipping();
  const relay = await relayTo(server);
  const { page, code } = await hostRoom(relay);
  await page.getByLabel('Ghosts').fill('1');
  await page.keyboard.press('Enter');
  await page.locator('[data-seat=ghost2]').waitFor({ state: 'detached' });
  await button(page, 'Sit here: Ghost 1').click();
  const watcher = await SocketClient.join(server, code, { role: 'spectator' });
  await button(page, 'Start').click();
  await skipCountdown(server, page);
  await inPhase(page, 'playing');
  return { page, relay, watcher };
}

describeInChromium('staying connected', () => {
  test('a page whose socket has died without closing opens a new one, and takes its seat back from the bot', async () => {
    const { page, relay, watcher } = await playThroughRelay();
    relay.freeze();
    await watcher.until(() => watcher.seat('ghost1').bot);
    await watcher.until(() => !watcher.seat('ghost1').bot);
    const present = watcher.view.score;
    await expect.poll(() => score(page)).toBeGreaterThan(present);
    expect(watcher.room.members).toHaveLength(2);
  });

  test('a hidden page is away, stays connected without timers, and shows the present as soon as it is shown', async () => {
    const { page, relay, watcher } = await playThroughRelay();
    await page.evaluate(() => {
      const last = setTimeout(() => {});
      for (let timer = 0; timer <= last; timer++) clearTimeout(timer);
      window.setTimeout = () => 0;
    });
    await setHidden(page, true);
    await watcher.until(() => watcher.seat('ghost1').bot);
    let sockets = 0;
    page.on('websocket', () => sockets++);
    const [{ tick }, rooms] = [watcher, watcher.all('room').length];
    await watcher.until(() => watcher.tick > tick + 36);
    expect([watcher.all('room').length, sockets]).toEqual([rooms, 0]);

    relay.freeze();
    const present = watcher.view.score;
    await setHidden(page, false);
    await watcher.until(() => !watcher.seat('ghost1').bot);
    await expect.poll(() => score(page)).toBeGreaterThanOrEqual(present);
  });

  test('a frozen page is away, although its browser still answers pings', async () => {
    const { page, watcher } = await playThroughRelay();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Debugger.enable');
    await devtools.send('Debugger.pause');
    await watcher.until(() => watcher.seat('ghost1').bot);
    await devtools.send('Debugger.resume');
    await watcher.until(() => !watcher.seat('ghost1').bot);
  });

  test('a big screen comes back to a locked room after a hiccup and a reload, and no other gets in', async () => {
    const server = await serve();
    const relay = await relayTo(server);
    const { code, token } = await createRoom(server);
    const host = await SocketClient.join(server, code, { token });
    const tv = await openPage(linkTo(relay, `r/${code}/tv`));
    await tv.getByText(/Waiting for .+ to start/).waitFor();
    host.send({ type: 'settings', settings: { locked: true } });
    await host.until(() => host.room.settings.locked);
    const endFrozen = relay.freeze();
    host.send({ type: 'rename', name: 'Annie' });
    await tv.getByText(/Waiting for .Annie. to start/).waitFor();
    // The browser would send the reload on a frozen keep-alive connection.
    endFrozen();
    await tv.reload();
    await tv.getByText(/Waiting for .Annie. to start/).waitFor();
    const other = await openPage(linkTo(server, `r/${code}/tv`));
    await other.getByText('The host has locked this room.').waitFor();
    expect(host.room.members.map(({ id }) => id)).toEqual(['m1', 'm2']);
  });

  test('a name and a line that are typed into a dead connection reach the room, once', async () => {
    const server = await serve();
    const relay = await relayTo(server);
    const { page, code } = await hostRoom(relay);
    const watcher = await SocketClient.join(server, code, { role: 'spectator' });
    const say = async (text) => {
      await page.getByLabel('Say something').fill(text);
      await page.keyboard.press('Enter');
    };
    await say('before');
    await watcher.until(() => watcher.last('chat'));
    relay.freeze();
    await page.getByLabel('Your name').fill('Annie');
    await say('during');
    await watcher.until(() => watcher.last('chat').text === 'during');
    expect([watcher.room.members[0].name, watcher.all('chat').length]).toEqual(['Annie', 2]);
  });

  test('a line that is sent while the server is down is said when it is back', async () => {
    const data = folderWith({})();
    const old = await serve({ data });
    const { page } = await hostRoom(old);
    await old.close();
    await page.getByText('Reconnecting').waitFor();
    await page.getByLabel('Say something').fill('still there?');
    await button(page, 'Send').click();
    await serve({ data, port: old.port });
    await expect.poll(() => page.getByRole('log').innerText()).toContain('still there?');
  });

  test('a big screen says when the room is locked, and comes back by itself when the host lets it in', async () => {
    const server = await serve();
    const { code, token } = await createRoom(server);
    const host = await SocketClient.join(server, code, { token });
    const tv = await openPage(linkTo(server, `r/${code}/tv`));
    await host.until(() => host.room.members.length === 2);
    host.send({ type: 'settings', settings: { locked: true } });
    host.send({ type: 'remove', member: 'm2' });
    await tv.getByText('removed you').waitFor();
    host.send({ type: 'admit', member: 'm2' });
    await expect.poll(() => tv.locator('.invite').allInnerTexts()).toEqual([expect.stringContaining('is locked')]);
  });

  test('of two tabs the newer wins, and the older waits for "Play here"; a big screen disturbs neither', async () => {
    const server = await serve();
    const { page: older, code } = await hostRoom(server);
    const newer = await older.context().newPage();
    let sockets = 0;
    older.on('websocket', () => sockets++);
    await newer.goto(older.url());
    await button(older, 'Play here').waitFor();
    await setHidden(older, false);

    const tv = await older.context().newPage();
    await tv.goto(linkTo(server, `r/${code}/tv`));
    await tv.getByText(/Waiting for .Ann. to start/).waitFor();
    const watcher = await SocketClient.join(server, code, { role: 'spectator' });
    await watcher.until(() => watcher.all('heartbeat').length >= 2);
    expect([sockets, await button(newer, 'Start').isVisible()]).toEqual([0, true]);

    await button(older, 'Play here').click();
    await button(older, 'Start').waitFor();
    await button(newer, 'Play here').waitFor();
  });

  test('when the server is upgraded under it, a page reloads itself once and is back in its seat', async () => {
    const data = folderWith({})();
    const old = await serve({ data });
    const { page } = await hostRoom(old);
    let loads = 0;
    page.on('load', () => loads++);
    await old.close();
    await page.getByText('Reconnecting').waitFor();
    // The page that it serves still names the old build, as a stale cache would.
    const html = site.html.replace('<html lang="en">', '$&<meta name="build" content="stale">');
    const reloaded = once(page, 'load');
    const server = await serve({ data, port: old.port, site: { ...site, html, build: 'newer' } });
    await reloaded;
    await button(page, 'Start').waitFor();
    const watcher = await SocketClient.join(server, page.url().slice(-4), { role: 'spectator' });
    await watcher.until(() => watcher.last('heartbeat'));
    expect(loads).toBe(1);
    expect(watcher.member(watcher.seat('pacman').member)).toMatchObject({ name: 'Ann', away: false });
  });

  test('a wrong code and a full room each have a screen', async () => {
    const server = await serve();
    const page = await openPage(linkTo(server, 'r/AAAA'));
    await page.getByRole('heading', { name: 'No such room' }).waitFor();
    const { code } = await createRoom(server);
    for (let member = 0; member < 150; member++) await SocketClient.join(server, code);
    await page.goto(linkTo(server, `r/${code}`));
    await button(page, 'Join').click();
    await expect.poll(() => page.getByRole('main').textContent()).toContain('limit of 150 members');
  });
});
