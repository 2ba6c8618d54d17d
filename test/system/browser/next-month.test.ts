import { expect, test } from 'vitest';
import { packageFile } from '../../../server/package-files.ts';
import { button, describeInChromium, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { folderWith } from '../../support/folder.ts';
import { serve } from '../../support/site.ts';
import { SkippingClock } from '../../support/skipping-clock.ts';

/** Longer than a replay outside a season is kept. */
const MONTH_MS = 31 * 24 * 60 * 60_000;
const WORDS_BY_CLUE = { Wades: 'heron', Sings: 'finch', boils: 'kettle', coffee: 'café' };

const rowsOf = (page) =>
  page
    .locator('.season-table tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [row.querySelector('.typed'), ...row.querySelectorAll('td')].slice(0, 5).map((cell) => cell.textContent),
      ),
    );

describeInChromium('a class, a month later', () => {
  test('the teacher plays last month’s spreadsheet from the shelf, and the season goes on', async () => {
    const data = folderWith({})();
    const first = await serve({ data, clock: new SkippingClock() });
    const [teacher, ann, bo] = [
      await openPage(linkTo(first)),
      await openPage(linkTo(first), PHONE),
      await openPage(linkTo(first), PHONE),
    ];

    async function gather(server) {
      const { code, token } = await server.openClass();
      await teacher.goto(linkTo(server, `r/${code}#host=${token}`));
      for (const [page, name] of [
        [ann, 'Ann'],
        [bo, 'Bo'],
      ]) {
        await page.goto(linkTo(server, `r/${code}`));
        await page.locator('.name-field input').fill(name);
        await button(page, 'Join').tap();
        await page.locator('.lobby').waitFor();
      }
      await button(teacher, 'Hangman').click();
      await button(teacher, 'Bring your own words').waitFor();
      await teacher.getByText('More options').click();
      await teacher.getByLabel('Words in a match').fill('1');
      await teacher.keyboard.press('Tab');
      return code;
    }

    /** The winner knows the word from its clue, and the other runs out of guesses. */
    async function play(winner, other) {
      await teacher.getByText('in place of a category: 4 words').waitFor();
      await button(teacher, 'Start').click();
      for (const page of [winner, other]) await button(page, 'Ready').tap();
      await inPhase(winner, 'playing');
      const clue = await winner.locator('.word-clue').textContent();
      const [, word] = Object.entries(WORDS_BY_CLUE).find(([part]) => clue.includes(part));
      await winner.getByPlaceholder('The whole word').fill(word);
      await winner.keyboard.press('Enter');
      await winner.locator('.tile.blank').first().waitFor({ state: 'detached' });
      for (const letter of 'QZXJWV') await button(other, letter).tap();
      await button(teacher, 'Back to the lobby').click();
    }

    async function openSeason(page) {
      const [season] = await Promise.all([
        page.context().waitForEvent('page'),
        page.getByRole('link', { name: 'The season so far' }).click(),
      ]);
      await season.locator('.season-table').waitFor();
      return season;
    }

    const lastMonth = await gather(first);
    await button(teacher, 'Bring your own words').click();
    await teacher
      .locator('.own-list [type=file]')
      .setInputFiles(packageFile('test', 'samples', 'words-spreadsheet.xlsx'));
    await button(teacher, 'Use 4 words').click();
    await teacher.getByText(/On your shelf as .*words-spreadsheet/).waitFor();
    await play(ann, bo);
    for (const page of [teacher, ann, bo]) await page.goto('about:blank');
    await first.close();

    const clock = new SkippingClock();
    clock.skip(MONTH_MS);
    const second = await serve({ data, clock, port: first.port });
    expect(await gather(second)).not.toBe(lastMonth);
    const season = await openSeason(teacher);
    expect(await rowsOf(season)).toEqual([
      ['Ann', '1', '10', '1', '1'],
      ['Bo', '2', '2', '0', '1'],
    ]);
    await season.getByText('Scores and replays').click();
    const [replay] = await Promise.all([
      season.context().waitForEvent('page'),
      season.getByRole('link', { name: 'Watch' }).click(),
    ]);
    await replay.locator('.board .hangman').waitFor();
    await Promise.all([season.close(), replay.close()]);

    await button(teacher, 'From the shelf…').click();
    await button(teacher, /^words-spreadsheet/).click();
    await button(teacher, 'Use 4 words').click();
    await play(bo, ann);
    const now = await openSeason(teacher);
    expect(await rowsOf(now)).toEqual([
      ['Ann', '1', '12', '1', '2'],
      ['Bo', '1', '12', '1', '2'],
    ]);
    expect(await now.locator('.nights > li').count()).toBe(2);
  });
});
