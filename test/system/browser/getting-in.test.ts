import os from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { button, describeInChromium, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { startNginx } from '../../support/nginx.ts';
import { freePort } from '../../support/ports.ts';
import { describeWith } from '../../support/programs.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const adapter = (address) => [{ address, family: 'IPv4', internal: false }];

describeInChromium('getting in', () => {
  test('a big screen on localhost shows the Wi-Fi’s link, which the host can switch, and keeps the laptop awake', async () => {
    const adapters = { docker0: adapter('172.17.0.1'), wlan0: adapter('192.168.1.20') };
    const spy = vi.spyOn(os, 'networkInterfaces').mockReturnValue(adapters);
    onTestFinished(() => spy.mockRestore());
    const server = await serve({ host: '0.0.0.0' });
    const code = await server.openParty();
    const tv = await openPage(server.localLink);
    await tv.addInitScript(() => {
      // A headless browser has no screen to keep on, and refuses.
      window.locks = [];
      navigator.wakeLock.request = async (kind) => void window.locks.push(kind);
    });
    await tv.goto(`${server.localLink}r/${code}/tv`);
    await tv.getByRole('link', { name: `192.168.1.20:${server.port}/r/${code}` }).waitFor();
    expect(await tv.evaluate(() => window.locks)).toEqual(['screen']);

    const firstCode = await tv.locator('.qr path').getAttribute('d');
    const ann = await SocketClient.join({ localLink: `http://127.0.0.1:${server.port}/` }, code);
    ann.send({ type: 'settings', settings: { link: 1 } });
    await tv.getByRole('link', { name: `172.17.0.1:${server.port}/r/${code}` }).waitFor();
    expect(await tv.locator('.qr path').getAttribute('d')).not.toBe(firstCode);
  });

  test('a phone on plain HTTP, with none of the secure APIs, types the code loosely and is in', async () => {
    const server = await serve();
    const code = await server.openParty();
    const phone = await openPage(linkTo(server), { ...PHONE, name: '<b>Bo</b>' });
    const secure = () => [crypto.randomUUID, crypto.subtle, navigator.clipboard, navigator.wakeLock].filter(Boolean);
    expect(await phone.evaluate(secure)).toEqual([]);
    await phone.getByLabel('Room code').fill([...code.toLowerCase()].join(' '));
    await button(phone, 'Join').tap();
    await button(phone, 'Start').waitFor();
    await phone.locator('bdi', { hasText: '<b>Bo</b>' }).first().waitFor();
  });

  test('a link asks for a name first, offers one in the page’s language, and does not ask again', async () => {
    const server = await serve();
    const code = await server.openParty();
    const host = await SocketClient.join(server, code, { name: 'Ann' });
    const phone = await openPage(linkTo(server, `r/${code}`), { ...PHONE, locale: 'ru', join: false });
    const offered = await phone.getByLabel('Твоё имя').inputValue();
    expect([offered, await phone.getByRole('button').count()]).toEqual([expect.stringMatching(/^[а-яё]+$/i), 1]);
    await host.sync();
    expect(host.room.members).toHaveLength(1);
    await button(phone, 'Войти').tap();
    await host.until(() => host.room.members[1]?.name === offered);
    await phone.getByRole('textbox', { name: 'Напиши' }).waitFor();
    await phone.getByLabel('Твоё имя').fill('Маша');
    await phone.reload();
    await phone.locator('.lobby').waitFor();

    await phone.goto(linkTo(server, `r/${(await createRoom(server)).code}`));
    expect(await phone.locator('.join-room input').inputValue()).toBe('Маша');
    for (const path of ['r/%E0', 'r/', `r/${code === 'BBBB' ? 'CCCC' : 'BBBB'}`]) {
      await phone.goto(linkTo(server, path));
      await phone.getByRole('heading', { name: 'Такой комнаты нет' }).waitFor();
    }
  });

  test('in a match the big screen states the goal of its rules, and invites beside the board until the room is locked', async () => {
    const server = await serve();
    const code = await server.openParty();
    const host = await SocketClient.join(server, code);
    const tv = await openPage(linkTo(server, `r/${code}/tv`));
    await tv.locator('.lobby').waitFor();
    host.send({ type: 'start', options: { rules: 'versus' } });
    await tv.locator('.brief').getByText('Catch Pacman and you become Pacman').waitFor();
    await tv
      .locator('.match')
      .getByRole('link', { name: `/r/${code}` })
      .waitFor();
    const [invite, board] = await Promise.all(['.invite', '.board'].map((name) => tv.locator(name).boundingBox()));
    expect(invite.x + invite.width).toBeLessThanOrEqual(board.x);
    host.send({ type: 'settings', settings: { locked: true } });
    await tv.locator('.invite').waitFor({ state: 'detached' });
  });

  describeWith('nginx', 'behind nginx', () => {
    test('a match is played under /games/, over TLS', async () => {
      const port = await freePort();
      const publicUrl = new URL(`https://party.test:${port}/games/`);
      await startNginx(port, [(await serve({ publicUrl })).port]);
      const page = await openPage(publicUrl.href.slice(0, -1), { ignoreHTTPSErrors: true });
      const urls = [];
      page.on('request', (request) => urls.push(request.url()));
      page.on('websocket', (socket) => urls.push(socket.url().replace('wss:', 'https:')));
      await button(page, 'Create a room').click();
      await button(page, 'Start').waitFor();
      await page.reload();
      await page.getByRole('link', { name: /^https:\/\/party\.test:\d+\/games\/r\/[A-Z]{4}$/ }).waitFor();
      await button(page, 'Start').click();
      await page.getByTestId('score').waitFor();
      expect(urls.length).toBeGreaterThan(8);
      expect(urls.filter((url) => !url.startsWith(publicUrl.href))).toEqual([]);
    });
  });
});
