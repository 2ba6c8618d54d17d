import { expect, test } from 'vitest';
import { button, describeInChromium, linkTo, openPage } from '../../support/browser.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

describeInChromium('a class', () => {
  test('the teacher’s link asks no name and leaves no token in the address bar, also when pasted into an open tab', async () => {
    const server = await serve();
    const { code, token } = await server.openClass();
    const link = linkTo(server, `r/${code}`);
    const pupil = await SocketClient.join(server, code, { name: 'Bo' });
    const page = await openPage(`${link}#host=${token}`);
    await button(page, 'Start').waitFor();
    expect(page.url()).toBe(link);
    const teacher = await pupil.until(() => pupil.room.host);

    const other = await openPage(link, { join: false });
    await other.locator('.join-room').waitFor();
    await other.goto(`${link}#host=${(await server.openClass()).token}`);
    await button(other, 'Start').waitFor();
    expect([other.url(), pupil.room.host, pupil.room.members.length]).toEqual([link, teacher, 2]);
  });
});
