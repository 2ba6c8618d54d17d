import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../../server/package-files.ts';
import { button, describeInChromium, hostRoom } from '../../support/browser.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';
import { wordAt, workbook } from '../../support/word-files.ts';

const sample = (name: string): Buffer => readFileSync(packageFile('test', 'samples', name));

async function editor() {
  const server = await serve();
  const { page, code } = await hostRoom(server);
  const watcher = await SocketClient.join(server, code, { role: 'spectator' });
  await button(page, 'Hangman').click();
  await button(page, 'Bring your own words').click();
  const open = (name: string, buffer: Buffer) =>
    page.locator('.own-list [type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  const entries = () => page.locator('.word-entries button').allTextContents();
  return { page, watcher, open, entries };
}

describeInChromium('the host’s word lists', () => {
  test('a spreadsheet is played by its column of words, with a clue that does not give the word away', async () => {
    const { page, watcher, open, entries } = await editor();
    await open('Week 3.xlsx', sample('words-spreadsheet.xlsx'));
    await expect.poll(entries).toEqual(['HERON', 'FINCH', 'KETTLE', 'CAFÉ']);
    expect(await page.locator('.columns option:checked').allTextContents()).toEqual(['3: Word', '4: Clue', '2: Topic']);
    await page.getByText('Line 8: "R2D2" has "2"').waitFor();
    for (const word of ['HERON', 'FINCH', 'CAFÉ']) await button(page, word).click();
    await button(page, 'Use 1 word').click();
    await page.getByText('in place of a category: 1 word').waitFor();
    await button(page, 'Start').click();
    await page.locator('.word-clue').getByText('A … boils water').waitFor();
    await page.locator('.round').getByText('kitchen').waitFor();
    await watcher.until(() => watcher.view);
    expect(JSON.stringify([watcher.view, watcher.room])).not.toMatch(/kettle/i);
  });

  test('a list that is used goes on the shelf, and comes back after a reload with its clues and no question', async () => {
    const { page, open, entries } = await editor();
    await open('French.csv', Buffer.from('cat,chat\ndog,chien\n'));
    await button(page, '2: chat…').click();
    await button(page, 'Use 2 words').click();
    await page.locator('.shelf-news').getByText('French').waitFor();
    await page.reload();
    await button(page, 'From the shelf…').click();
    await button(page, /^French/).click();
    await expect.poll(entries).toEqual(['CHAT', 'CHIEN']);
    expect(await page.locator('.word-entries .muted').allTextContents()).toEqual(['cat', 'dog']);
  });

  test('the lobby asks about a table that could be read either way, and the host can pick again', async () => {
    const { page, open, entries } = await editor();
    await open('cards.csv', Buffer.from('heron;h\xe9ron\r\nforest;for\xeat\r\n', 'latin1'));
    await page.getByRole('group', { name: 'Which column has the words?' }).getByText('2: héron…').click();
    await expect.poll(entries).toEqual(['HÉRON', 'FORÊT']);
    await page.getByLabel('Words from').selectOption('Every cell is a word');
    await button(page, 'Use 4 words').waitFor();

    await open('birds.txt', sample('words-blank-row.txt'));
    await button(page, 'That is a word').click();
    await expect.poll(entries).toEqual(['HERON', 'FINCH', 'ROBIN', 'OTTER']);

    await open('year.xlsx', workbook({ Autumn: [['moth']], Spring: [['lamb']] }));
    await page.getByLabel('Sheet').selectOption('Spring');
    await open('broken.xlsx', sample('words-spreadsheet.xlsx').subarray(0, 900));
    await page.getByText('not a spreadsheet that can be read').waitFor();
    expect(await entries()).toEqual(['LAMB']);
  });

  test('a dictionary is played as a sample, and one past the limit is refused', async () => {
    const { page, watcher, open } = await editor();
    const words = Array.from({ length: 100_001 }, (_, index) => wordAt(index));
    await open('all.txt', Buffer.from(words.join('\n')));
    await page.getByText('A list has at most 100000 words.').waitFor();
    await open('most.xlsx', workbook({ Words: words.slice(1).map((word) => [word]) }));
    await button(page, 'Use 5,000 words').click();
    await page.locator('.sampled').getByText('5,000 of 100,000').waitFor();
    await watcher.sync();
    expect(watcher.room.lobby.preview).toEqual({ words: 5000, ownList: true });
    await page.locator('.shelf-news').getByText('most').waitFor();
    await page.reload();
    await button(page, 'From the shelf…').click();
    await button(page, /^most/).click();
    await page.locator('.own-list').getByText('5,000 of 100,000').waitFor();
  });

  test('no reader of files is downloaded before a file is chosen', async () => {
    const { page } = await editor();
    const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(loaded.join()).toMatch(/custom-list/);
    expect(loaded.join()).not.toMatch(/assets\/(decode-text|workbook)-/);
  });
});
