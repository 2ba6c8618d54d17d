import { expect, test } from 'vitest';
import { agree, button, describeInChromium, hostRoom, inPhase } from '../../support/browser.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const MAZE = '######\n#PooH#\n######';
const UNUSED = 'Start without the text that you opened or pasted?';

const open = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'own.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function decline(page, title) {
  const question = page.getByRole('alertdialog', { name: title });
  await question.getByText('Cancel').click();
  await question.waitFor({ state: 'detached' });
}

async function lobbyOf(title) {
  const server = await serve();
  const { page, code } = await hostRoom(server);
  const watcher = await SocketClient.join(server, code, { role: 'spectator' });
  await button(page, title).click();
  await page.getByRole('heading', { name: title, exact: true }).waitFor();
  const startAsks = async () => {
    await button(page, 'Start').click();
    await decline(page, UNUSED);
    await watcher.sync();
    expect(watcher.room.phase).toBe('lobby');
  };
  return { page, watcher, startAsks };
}

describeInChromium('the host’s own files', () => {
  test('Start asks about a word list that is opened or changed and not used, and then plays its words', async () => {
    const { page, watcher, startAsks } = await lobbyOf('Hangman');
    await button(page, 'Bring your own words').click();
    await open(page, 'moth\ncandlestick');
    await button(page, 'Use 2 words').waitFor();
    await startAsks();
    await button(page, 'Close').click();
    await startAsks();
    await button(page, 'Edit your list').click();
    await button(page, 'Use 2 words').click();
    await button(page, 'Edit your list').click();
    await button(page, 'MOTH').click();
    await startAsks();
    await button(page, 'Use 1 word').click();
    await button(page, 'Use the built-in words').click();
    await decline(page, 'Stop using your own words?');
    await button(page, 'Start').click();
    await watcher.until(() => watcher.view);
    expect(watcher.view.masked).toBe('*'.repeat('candlestick'.length));
  });

  test('Start asks about a maze that is pasted and folded away, or refused, and starts if the host agrees', async () => {
    const { page, startAsks } = await lobbyOf('Pacman');
    await button(page, 'Paste…').click();
    await page.getByLabel('Paste the text here').fill('#PKo#');
    await button(page, 'Paste…').click();
    await startAsks();
    await button(page, 'Paste…').click();
    await button(page, 'Use it').click();
    await page.locator('.problem').waitFor();
    await startAsks();
    await button(page, 'Start').click();
    await agree(page);
    await inPhase(page, 'playing');
  });

  test.each([
    ['Pacman', 'Maze', MAZE, 'classic'],
    ['Lemmings', 'Map', 'I...O\n#####', 'auto'],
  ])('in %s, the list under %s asks before it replaces a file', async (title, label, text, builtIn) => {
    const { page, watcher } = await lobbyOf(title);
    const list = page.getByRole('combobox', { name: label });
    const option = label.toLowerCase();
    await open(page, text);
    await expect.poll(() => list.inputValue()).toBe('');
    await list.selectOption(builtIn);
    await decline(page, 'Replace your own file?');
    await watcher.sync();
    expect([await list.inputValue(), watcher.room.options[option]]).toEqual(['', undefined]);
    await list.selectOption(builtIn);
    await agree(page);
    await watcher.until(() => watcher.room.options[option] === builtIn);
    await expect.poll(() => list.inputValue()).toBe(builtIn);
  });

  test('Hangman opens in the language of the host’s page', async () => {
    const server = await serve();
    const { page, code } = await hostRoom(server);
    const watcher = await SocketClient.join(server, code, { role: 'spectator' });
    await page.getByRole('combobox', { name: 'Language' }).selectOption('ru');
    await button(page, 'Виселица').click();
    await watcher.until(() => watcher.room.game === 'hangman');
    expect(watcher.room.options.language).toBe('ru');
  });
});
