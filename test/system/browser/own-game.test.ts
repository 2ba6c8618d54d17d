import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../../client/index.ts';
import { createServer, register } from '../../../library/index.ts';
import { button, describeInChromium, linkTo, openPage } from '../../support/browser.ts';
import { folderWith } from '../../support/folder.ts';
import { riddle } from '../../support/riddle.ts';

const LEAST_SCREEN = {
  'picture.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>',
  'client.js': `export default {
    words: { blurb: 'Say a number.' },
    mountMatch(element, table) {
      const onclick = () => table.send(table.occupants.value.find(({ mine }) => mine).seat, { say: 1 });
      element.append(Object.assign(document.createElement('button'), { textContent: 'One', onclick }));
      return () => element.replaceChildren();
    },
  };`,
};

describeInChromium('a game from another package', () => {
  test('with the least screen, under a base path, has a lobby, a card and a result', async () => {
    const games = [register('riddle', riddle.titles, riddle.rules, folderWith(LEAST_SCREEN)())];
    const options = { port: 0, host: '127.0.0.1', publicUrl: 'http://party.test/games/', maxLoad: 100 };
    const server = await createServer({ ...options, games });
    onTestFinished(() => server.close());
    const host = await createRoom(`${server.localLink}games`, { role: 'program' });
    onTestFinished(() => host.leave());

    const page = await openPage(linkTo(server, `games/r/${host.room.code}`), { name: 'Ann' });
    await page.getByLabel('rounds').waitFor();
    await expect.poll(() => page.locator('.preview img').evaluate(({ naturalWidth }) => naturalWidth)).toBe(8);
    host.send({ type: 'settings', settings: { cards: true } });
    host.send({ type: 'start', options: { rounds: 1 } });
    await expect.poll(() => page.textContent('#brief')).toMatch(/Player 1.*Say a number\./);
    await page.locator('.brief button').click();
    await button(page, 'One').click();
    await page.getByRole('heading', { name: 'The match is over' }).waitFor();
  });
});
