import { expect, test } from 'vitest';
import { agree, button, describeInChromium, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
/** Five pages draw at once, so they use a low pixel density to save CPU. */
const PLAIN_PHONE = { ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' };

describeInChromium('a party', () => {
  test('a television and four phones play all four games, lose and regain two phones, and end at the podium', async () => {
    const server = await serveSkipping();
    const code = await server.openParty();
    const errors = [];
    const open = async (path, device) => {
      const page = await openPage(linkTo(server, path), device);
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      return page;
    };
    const tv = await open(`r/${code}/tv`, { viewport: { width: 800, height: 450 }, reducedMotion: 'reduce' });
    await tv.getByText('The first to join is the host').waitFor();
    const join = (name) => open(`r/${code}`, { ...PLAIN_PHONE, name });
    const phones = [await join('Ann'), ...(await Promise.all(['Bo', 'Cy'].map(join)))];
    await tv.getByText('Ann', { exact: true }).first().waitFor();
    phones.push(await open('', { ...PLAIN_PHONE, name: 'Di' }));
    await button(phones[3], new RegExp(`^${code} Ann`)).tap();
    await tv.getByText('Di', { exact: true }).first().waitFor();
    const [ann, bo] = phones;

    const watcher = await SocketClient.join(server, code, { role: 'display' });
    const pageOf = (seat) => phones[NAMES.indexOf(watcher.member(watcher.seat(seat).member).name)];
    const openText = async (text) => {
      const { lobby } = watcher.room;
      await ann
        .locator('input[type=file]')
        .setInputFiles({ name: 'own.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
      await watcher.until(() => JSON.stringify(watcher.room.lobby) !== JSON.stringify(lobby));
    };
    // With the clock stopped the card cannot time out, so only the four taps can end it.
    const begin = () =>
      server.clock.whileStopped(async () => {
        await button(ann, 'Start').tap();
        await ann.getByRole('heading', { name: /^You are /, level: 1 }).waitFor();
        await watcher.until(() => watcher.room.card);
        await Promise.all(phones.map((phone) => button(phone, 'Ready').tap()));
        await watcher.until(() => !watcher.room.card);
      });
    const choose = async (title) => {
      await button(ann, 'Back to the lobby').tap();
      await button(ann, title).tap();
      await ann.getByRole('heading', { name: title }).waitFor();
    };

    // Four people are offered `versus`, but a maze of two pellets is over sooner.
    expect(watcher.room.options.rules).toBe('versus');
    await ann.getByLabel('Rules').selectOption('lab');
    await watcher.until(() => watcher.room.options.rules === 'lab');
    await openText('########\n#Poo####\n########\n#HHH####\n########');
    await begin();
    await skipCountdown(server, ann);
    await button(pageOf('pacman'), 'Right').tap();
    await tv.getByRole('heading', { name: 'Tonight' }).waitFor();

    // A vote for Hangman, and a match in which a phone disconnects and comes back.
    await button(ann, 'Vote on the next game').tap();
    await Promise.all(phones.map((phone) => button(phone, 'Hangman').tap()));
    await ann.getByRole('combobox', { name: 'Mode', exact: true }).selectOption('together');
    await watcher.until(() => watcher.room.options.mode === 'together');
    await ann.getByText('More options').tap();
    await ann.getByLabel('Words in a match').fill('1');
    await ann.keyboard.press('Enter');
    await watcher.until(() => watcher.room.options.rounds === 1);
    await begin();
    const link = bo.url();
    await bo.goto('about:blank');
    await watcher.until(() => watcher.room.members.some(({ away }) => away));
    await bo.goto(link);
    await inPhase(bo, 'playing');
    for (const letter of 'QZXJVKWYFBGHMPDUC') {
      if (watcher.view.stage === 'over') break;
      await button(pageOf(watcher.view.turn), letter).tap();
      await watcher.until(() => watcher.view.last?.guess === letter);
    }

    // A hunt in which everyone shoots next door, and the host disconnects and comes back.
    await choose('Hunt the Wumpus');
    await watcher.until(() => watcher.room.options.variant === 'descent');
    await ann.getByRole('combobox', { name: 'Hunt', exact: true }).selectOption('classic');
    await watcher.until(() => watcher.room.options.variant === 'classic');
    await begin();
    await ann.goto('about:blank');
    await watcher.until(() => watcher.member(watcher.room.host).away);
    await ann.goto(link);
    await inPhase(ann, 'playing');
    while (!watcher.view.result) {
      const { round, hunters } = watcher.view;
      for (const { seat, tunnels } of hunters.filter(({ alive }) => alive)) {
        await pageOf(seat).getByText(`Round ${round}`, { exact: true }).waitFor();
        await pageOf(seat)
          .getByText(/^Pick room/)
          .waitFor();
        await pageOf(seat).keyboard.type(`s${tunnels[0]}\n\n`);
      }
      await watcher.until(() => watcher.view.result || watcher.view.round > round);
    }

    // A rescue that needs no help.
    await choose('Lemmings');
    await openText('lemmings: 2\ninterval: 1\nI...O\n#####');
    await begin();
    await skipCountdown(server, ann);

    await button(ann, 'End the night').tap();
    await agree(ann);
    await tv.getByRole('heading', { name: 'Best at Pacman' }).waitFor();
    expect(await tv.locator('.podium bdi, .scoreboard bdi').count()).toBe(4);
    await button(bo, 'Cheer').tap();
    await tv.locator('[data-reaction=cheer]').waitFor({ state: 'attached' });
    expect([watcher.room.night.scores.length, watcher.all('view').length >= 4, errors]).toEqual([4, true, []]);

    // The host locks the room and removes a guest, who cannot come back.
    await button(ann, 'Play on').tap();
    await ann.getByText('Host’s tools').tap();
    await ann
      .getByText(/^\d+ ms$/)
      .first()
      .waitFor();
    await ann.getByLabel('Lock the room').tap();
    await button(ann, 'Remove: Bo').tap();
    await agree(ann);
    await button(bo, 'Try again').tap();
    await bo.getByText('removed you').waitFor();
  }, 240_000);

  test('sound starts at the first touch, and has a mute', async () => {
    const page = await openPage(linkTo(await serve()), PHONE);
    await page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    });
    const notes = () => page.evaluate(() => window.notes);
    await button(page, 'Hangman').tap();
    await button(page, 'Play now').tap();
    await button(page, 'Q').tap();
    await expect.poll(notes).toBeGreaterThan(0);
    await button(page, 'Sound').tap();
    const before = await notes();
    await button(page, 'Z').tap();
    await button(page, 'Z').waitFor({ state: 'detached' });
    expect(await notes()).toBe(before);
  });
});
