import { expect, test } from 'vitest';
import { button, describeInChromium, hostRoom, linkTo, openPage } from '../../support/browser.ts';
import { serve } from '../../support/site.ts';

const script = (body) => (route) => route.fulfill({ contentType: 'text/javascript', body });

describeInChromium('loading', () => {
  test('a catalogue, the list of games, and a game’s script and styles are each asked for again after a failure', async () => {
    const page = await openPage(linkTo(await serve()));
    const failed = [];
    for (const url of [/assets\/en-/, /api\/server/, /clients\/pacman\.js/, /pacman-.*\.css/])
      await page.route(url, (route) => route.abort().then(() => failed.push(url)), { times: 1 });
    await page.reload();
    await button(page, 'Play now').click();
    await page.getByTestId('score').waitFor();
    expect(failed).toHaveLength(4);
  });

  test('a script that throws and one that is missing are named as such, and the host can choose another game', async () => {
    const { page } = await hostRoom(await serve());
    await page.route(/clients\/wumpus\.js/, script('throw new TypeError("oops")'));
    await page.route(/clients\/lemmings\.js/, (route) => route.fulfill({ status: 404 }));
    await page.route(
      /clients\/hangman\.js/,
      script('export default { words: {}, mountLobby() { throw new Error() } }'),
    );
    await button(page, 'Hunt the Wumpus').click();
    await page.getByRole('status').getByText('script stopped with an error').waitFor();
    await button(page, 'Lemmings').click();
    await page.getByText('files is missing').waitFor();
    await button(page, 'Hangman').click();
    await page.locator('.lobby').getByText('script stopped with an error').waitFor();
    await button(page, 'Pacman').click();
    await page.getByRole('img', { name: 'The maze' }).waitFor();
  });
});
