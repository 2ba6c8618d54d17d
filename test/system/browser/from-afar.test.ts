import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../../server/package-files.ts';
import { button, describeInChromium, doubleTap, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { startTunnel } from '../../support/nginx.ts';
import { freePort } from '../../support/ports.ts';
import { describeWith } from '../../support/programs.ts';
import { serve } from '../../support/site.ts';

const [, RECIPE] = /```nginx\n(.*?)```/s.exec(readFileSync(packageFile('docs', 'tunnel.md'), 'utf8'));
/** It keeps the path, and nothing shows that it is there. */
const UNMARKED = RECIPE.replace('3001/', '3001').replace(/.*X-Forwarded-For.*/, '');

async function serveWithTunnel(location: string, scheme: string, options = {}) {
  const port = await freePort();
  const inviteUrl = `${scheme}://afar.test:${port}/games/`;
  const server = await serve({ inviteUrl, ...options });
  await startTunnel(port, location.replace('3001', String(server.port)), scheme === 'https');
  return { server, inviteUrl };
}

const qrLink = (page) => page.locator('.invite a').getAttribute('href');

async function copyLink(page) {
  await doubleTap(button(page, 'Invite from afar'));
  const dialog = page.getByRole('dialog', { name: 'Invite from afar' });
  await button(dialog, 'Copy the link').click();
  await dialog.getByText('The link is copied.').waitFor();
  await button(dialog, 'Close').click();
  const field = page.getByPlaceholder('Say something');
  await field.press('ControlOrMeta+V');
  return field.inputValue().finally(() => field.clear());
}

describeInChromium('a server with an invite URL', () => {
  describeWith('nginx', 'behind a tunnel', () => {
    test.each([
      ['the manual’s recipe', RECIPE, 'https', { trustProxy: ['127.0.0.1'], password: 'moth' }],
      ['a proxy that leaves no mark, on plain HTTP', UNMARKED, 'http', {}],
    ])('has a guest on each address, with %s', async (_, location, scheme, options) => {
      const { server, inviteUrl } = await serveWithTunnel(location, scheme, options);
      const code = await server.openParty();
      const ann = await openPage(linkTo(server, `r/${code}`), { name: 'Ann' });
      expect(await qrLink(ann)).toBe(linkTo(server, `r/${code}`));
      const link = await copyLink(ann);
      expect(link).toBe(`${inviteUrl}r/${code}`);

      const screen = await openPage(`http://localhost:${server.port}/r/${code}/tv`);
      expect(await qrLink(screen)).toBe(`${server.links[0]}r/${code}`);
      await screen.close();

      const bo = await openPage(`${inviteUrl}tv`, { ...PHONE, ignoreHTTPSErrors: true });
      await bo.getByRole('textbox').waitFor();
      expect(await bo.content()).not.toContain(code);
      await bo.goto(link);
      await bo.locator('.name-field input').fill('Bo');
      await bo.locator('.join-room button').click();
      expect(await qrLink(bo)).toBe(link);
      await bo.reload();
      await bo.getByPlaceholder('Say something').fill('hello from afar');
      await button(bo, 'Send').click();
      await ann.getByText('hello from afar').waitFor();

      await button(ann, 'Hangman').click();
      await button(ann, 'Start').click();
      for (const page of [ann, bo]) await button(page, /Ready/).click();
      for (const page of [ann, bo]) await inPhase(page, 'playing');
      await bo.getByRole('button', { name: 'Room' }).click();
      expect(await copyLink(bo)).toBe(link);
    });

    test('makes a room from afar, and offers its link to nobody while the code is hidden', async () => {
      const { inviteUrl } = await serveWithTunnel(UNMARKED, 'http');
      const script = () =>
        Object.assign(navigator, { share: async ({ url }) => Object.assign(window, { shared: url }) });
      const ann = await openPage(inviteUrl, { name: 'Ann', script });
      await button(ann, 'Create a room').click();
      const link = await qrLink(ann);
      const bo = await openPage(link, { name: 'Bo' });
      await button(bo, 'Invite from afar').click();
      await ann.getByText('Host’s tools').click();
      await ann.getByLabel(/Hide the/).click();
      for (const page of [ann, bo]) await page.getByText('Invite from afar').first().waitFor({ state: 'detached' });
      await ann.locator('.hidden-invite button').click();
      await button(ann, 'Invite from afar').click();
      await button(ann, 'Share').click();
      expect(await ann.evaluate(() => window.shared)).toBe(link);
    });
  });
});
