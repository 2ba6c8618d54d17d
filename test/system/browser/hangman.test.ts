import { expect, test } from 'vitest';
import { HANGMAN_LIMITS } from '../../../shared/games/hangman/limits.ts';
import { SHOWN_MS } from '../../../shared/games/hangman/rounds.ts';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { agree, button, describeInChromium, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serve } from '../../support/site.ts';
import { SkippingClock } from '../../support/skipping-clock.ts';

const shows = (page, text) => page.getByText(text).first().waitFor();
const textsOf = (page, selector) => expect.poll(() => page.locator(selector).allTextContents());
const hasMask = (page, mask) => textsOf(page, '.tile').toEqual([...mask].map((tile) => tile.replace('*', '')));
const myTurn = (page) => page.locator('[data-my-turn=true]').waitFor();
const hears = (page, text) => textsOf(page, '.hangman [aria-live]').toEqual([expect.stringMatching(text)]);
const focusOf = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);

async function choose(host, { mode = 'together', language = 'en', rounds = 1 }) {
  await host.getByLabel('Mode').selectOption(mode);
  await host.getByLabel('Language of the words').selectOption(language);
  await host.locator('.options summary').click();
  await host.getByLabel('Words in a match').fill(String(rounds));
  await host.keyboard.press('Tab');
}

/** Ann's lobby, and the inputs that her page sends. */
async function hostHangman(server, options) {
  const ann = await openPage(linkTo(server), { name: 'Ann', ...CALM });
  const inputs = [];
  ann.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => inputs.push(...[JSON.parse(String(payload)).input].filter(Boolean))),
  );
  await button(ann, 'Hangman').click();
  await button(ann, 'Create a room').click();
  await choose(ann, options);
  return { ann, inputs };
}

/** Bo is on a phone. `heard` is all that the server sends to Bo and Cy. */
async function threePlayers(options) {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const [{ ann }, bo, cy] = await Promise.all([
    hostHangman(server, options),
    openPage(linkTo(server), { name: 'Bo', ...PHONE, ...CALM, deviceScaleFactor: 1 }),
    openPage(linkTo(server), { name: 'Cy', ...CALM }),
  ]);
  const heard = [];
  for (const [name, page] of Object.entries({ Bo: bo, Cy: cy })) {
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
    await page.getByLabel('Room code').fill(ann.url().slice(-4));
    await button(page, 'Join').click();
    await ann.locator('.seat').getByText(name, { exact: true }).waitFor();
  }
  /** Waits until the word is told, and skips the time that it stays on show. */
  const moveOn = async () => {
    await hears(ann, /The word was/);
    clock.skip(SHOWN_MS);
  };
  return { ann, bo, cy, heard, moveOn };
}

async function paste(page, list) {
  await button(page, 'Bring your own words').click();
  await page.getByLabel('Paste your words').fill(list);
}

async function startWith(page, word) {
  await paste(page, word);
  await button(page, 'Use 1 word').click();
  await shows(page, 'in place of a category: 1 word');
  await button(page, 'Start').click();
}

async function enter(page, field, word) {
  await page.getByLabel(field).fill(word);
  await page.getByLabel(field).press('Enter');
}

describeInChromium('Hangman in browsers', () => {
  test('together: three guess in turn at a word from the host’s list, which the others never get', async () => {
    const { ann, bo, cy, heard, moveOn } = await threePlayers({ language: 'es' });
    await paste(ann, 'Spelling week:\nárbol\nr2d2\nmurciélago');
    await shows(ann, /Title: .Spelling week/);
    await shows(ann, 'Line 3: "r2d2" has "2"');
    expect(await button(ann, 'Use 2 words').isDisabled()).toBe(false);
    await expectAccessible(ann, '.own-list');
    for (const entry of ['ÁRBOL', 'MURCIÉLAGO', 'ÁRBOL']) await button(ann, entry).click();
    await button(ann, 'Use 1 word').click();
    await shows(bo, 'in place of a category: 1 word');
    expect(await ann.locator(':focus').textContent()).toBe('Edit your list');
    expect(await ann.locator('body').innerText()).not.toMatch(/rbol/i);
    await button(ann, 'Start').click();

    await myTurn(ann);
    await hears(ann, /^Word 1 of 1\. .*blank.* Your turn/);
    await ann.keyboard.press('a');
    await hasMask(bo, 'Á****');
    await myTurn(bo);
    await button(bo, 'A: in the word').tap();
    await shows(bo, 'A has been tried already');
    await button(bo, 'Z').tap();
    expect(await focusOf(bo)).not.toBe('Type a letter');
    await myTurn(cy);
    await enter(cy, 'The whole word', 'avión');
    await textsOf(ann, '.misses li').toEqual(['Z', 'AVIÓN']);
    await expect.poll(() => focusOf(cy)).toBe('Type a letter');
    await hears(bo, /Cy. tried AVIÓN: no.* Á, blank, blank, blank, blank\..* 2 of 6\. It is .Ann.’s turn/);
    expect(heard.join()).toContain('AVIÓN');
    expect([...heard, await bo.content(), await cy.content()].join()).not.toMatch(/rbol|murci|r2d2|Spelling week/i);

    await myTurn(ann);
    await enter(ann, 'The whole word', 'arbol');
    await hasMask(cy, 'ÁRBOL');
    await textsOf(bo, '.score').toEqual(['80', '0', '0']);
    await moveOn();
    await inPhase(ann, 'over');
    await expectAccessible(ann, '.hangman');
    await shows(bo, 'The last word was ÁRBOL');
    await expectAccessible(ann, '.result');
    await ann.locator('.result footer button').nth(1).click();
    await button(ann, 'Edit your list').click();
    expect(await button(ann, 'MURCIÉLAGO').getAttribute('aria-pressed')).toBe('true');
  });

  test('race: each has a figure and sees only how far the others are; setter: a secret is masked, kept or drawn', async () => {
    const { ann, bo, cy, moveOn } = await threePlayers({ mode: 'race' });
    await startWith(ann, 'owl');
    await Promise.all([ann, bo, cy].map(myTurn));
    await button(bo, 'W').tap();
    await ann.getByLabel('1 of 3 letters found').waitFor();
    await hasMask(ann, '***');
    await cy.keyboard.type('abcdef');
    await shows(cy, /^Bye$/);
    expect(await cy.locator('.gallows .part').evaluateAll((parts) => parts.map((part) => part.dataset.part))).toEqual([
      'head',
      'body',
      'right arm',
      'left arm',
      'left leg',
      'right leg',
    ]);
    for (const letter of 'OL') await button(bo, letter).tap();
    await shows(ann, '#1');
    await ann.keyboard.type('low');
    await moveOn();
    await inPhase(cy, 'over');
    await textsOf(cy, '.tile.missed').toEqual(['O', 'W', 'L']);
    await textsOf(cy, '.score').toEqual(['80', '100', '0']);

    // The same three play on, because opening pages is most of what a test costs.
    await button(ann, 'Room').click();
    await button(ann, 'End the match').click();
    await agree(ann);
    await choose(ann, { mode: 'setter', rounds: 2 });
    await button(ann, 'Start').click();
    await shows(bo, /Ann. is thinking of a word/);
    await expect.poll(() => Promise.all([ann, cy].map(focusOf))).toEqual(['Your secret word', 'H2']);
    await enter(ann, 'Your secret word', 'ox4');
    await shows(ann, '"4" is not a letter');
    const secret = ann.getByLabel('Your secret word');
    const masking = () => secret.evaluate((field) => getComputedStyle(field).webkitTextSecurity);
    expect([await secret.inputValue(), await masking()]).toEqual(['ox4', 'disc']);
    await button(ann, 'Show').click();
    await expect.poll(masking).toBe('none');
    await enter(ann, 'Your secret word', 'ox');
    await hasMask(ann, '**');
    await myTurn(bo);
    await button(bo, 'O').tap();
    await myTurn(cy);
    expect(await focusOf(cy)).toBe('Type a letter');
    await cy.keyboard.press('x');
    await moveOn();
    await button(bo, 'Choose for me').tap();
    await hasMask(cy, '***');
    await enter(await Promise.any([ann, cy].map((page) => myTurn(page).then(() => page))), 'The whole word', 'owl');
    await moveOn();
    // Two words were asked for, but everyone sets equally often.
    await enter(cy, 'Your secret word', 'yak');
    await enter(await Promise.any([ann, bo].map((page) => myTurn(page).then(() => page))), 'The whole word', 'yak');
    await moveOn();
    await inPhase(bo, 'over');
    await hasMask(bo, 'YAK');
  });

  test('a composition is one guess, Cyrillic works, and the focus stays where it was put', async () => {
    const { ann, inputs } = await hostHangman(await serve(), { language: 'ru' });
    await startWith(ann, 'ёжик');
    await expect.poll(() => focusOf(ann)).toBe('Type a letter');
    const keys = await ann.context().newCDPSession(ann);
    const press = (key) => keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key, code: 'KeyQ' });
    for (const text of ['¨', 'ё'])
      await keys.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await keys.send('Input.insertText', { text: 'ё' });
    await hasMask(ann, 'Ё***');
    await ann.keyboard.type(' 7');
    await shows(ann, '"7" is not a letter');

    await button(ann, 'Е: in the word').focus();
    await press('ж');
    await hasMask(ann, 'ЁЖ**');
    expect(await focusOf(ann)).toBe('Е: in the word');
    await button(ann, 'Room').click();
    await ann.locator('.chat input').click();
    await ann.keyboard.type('да');
    expect(await ann.locator('.chat input').inputValue()).toBe('да');
    await ann.keyboard.press('Escape');
    await ann.locator('.drawer').waitFor({ state: 'hidden' });
    // About one time in two, the field gets the focus back and the caret stays behind. This makes it every time.
    await ann.evaluate(() => getSelection().collapse(document.querySelector('.status h2')));
    await press('к');
    await hasMask(ann, 'ЁЖ*К');
    expect(inputs.map(({ letter }) => letter)).toEqual(['ё', '7', 'ж', 'к']);
  });

  test('the lobby reads a file again in a new language, and suggests a race to a crowd', async () => {
    const { ann } = await hostHangman(await serve(), {});
    const open = (text) =>
      ann
        .locator('.own-list [type=file]')
        .setInputFiles({ name: 'words.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    await button(ann, 'Bring your own words').click();
    await open('\ufeffкот;дом\r\n');
    await shows(ann, 'Left out, because they cannot be played: 2');
    await open('a'.repeat(HANGMAN_LIMITS.fileBytes + 1));
    await shows(ann, 'That file is too large');
    await ann.getByLabel('Language of the words').selectOption('ru');
    await button(ann, 'Use 2 words').waitFor();
    const wordAt = (_, index) => `${index}`.padStart(26, '0').replace(/\d/g, (digit) => 'абвгдежзий'[digit]);
    await open(Array.from({ length: 5000 }, wordAt).join('\r\n'));
    await ann.getByRole('button', { name: /^Use 5,?000 words/ }).click();
    await button(ann, 'Use the built-in words').click();
    await agree(ann);
    await shows(ann, 'words to draw from');

    for (const seat of [2, 3, 4, 5, 6]) await ann.getByLabel(`Bot for Player ${seat}`).selectOption('easy');
    await button(ann, 'Play a race').click();
    await shows(ann, 'a figure each');
  });
});
