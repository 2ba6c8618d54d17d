import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../../shared/random.ts';
import { CALM, expectAccessible } from '../../support/axe.ts';
import { agree, button, describeInChromium, hostRoom, inPhase, linkTo, openPage } from '../../support/browser.ts';
import { serveCommand } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { labWith } from '../../support/lab.ts';
import { PLAYS } from '../../support/playing.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SkippingClock } from '../../support/skipping-clock.ts';
import { SocketClient } from '../../support/socket-client.ts';

const CORRIDOR = '###########\n#ooooooooP#\n###########';
const YARD = '#########\n#ooooooP#\n#o##D##o#\n#o#HHH#o#\n#########';
const steer = () => ({ type: 'steer', direction: 'left' });
const inTurn =
  (...inputs) =>
  (_view, _seat, _random, move) =>
    inputs[Math.min(move, inputs.length - 1)];

/** Short matches: the game, its options, and Ann's next input, if any. */
const MATCHES = {
  lab: ['pacman', { rules: 'lab', ghosts: 0, maze: CORRIDOR }, steer],
  arcade: ['pacman', { rules: 'arcade', maze: YARD }, steer],
  versus: ['pacman', { rules: 'versus', target: 1000 }, PLAYS.pacman.input],
  hangman: [
    'hangman',
    { mode: 'together', rounds: 1 },
    (_view, _seat, _random, move) => ({ type: 'guess', letter: 'EAOIRTNSLCUDPMHGBFYWKV'[move] }),
  ],
  wumpus: [
    'wumpus',
    {},
    ({ hunters: [{ tunnels, choice }] }, _seat, random) => !choice && { type: 'shoot', path: [random.pick(tunnels)] },
  ],
  colony: ['lemmings', { rules: 'colony', goal: 1 }, inTurn({ type: 'add' }, { type: 'step' })],
  rescue: ['lemmings', { rules: 'rescue' }, inTurn(...Array(12).fill({ type: 'step' }), { type: 'give-up' })],
  editor: [
    'lemmings',
    { rules: 'editor' },
    inTurn({ type: 'try', rules: 'colony' }, { type: 'add' }, { type: 'edit' }, { type: 'done' }),
  ],
};

/** A server on which Ann plays matches to their end, as fast as it will let her. */
async function annsServer() {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const { code, token } = await createRoom(server);
  const ann = await SocketClient.join(server, code, { name: 'Ann', token });
  const random = Random.fromSeed(8);
  async function play(name: string) {
    const [game, options, nextInput] = MATCHES[name];
    if (ann.room.match) ann.send({ type: 'stop' });
    ann.send({ type: 'choose', game, options });
    await ann.until(() => !ann.room.match && ann.room.game === game && ann.room.options.rules === options.rules);
    ann.send({ type: 'start' });
    await ann.until(() => ann.room.match && ann.messages.at(-1).type !== 'room');
    for (let move = 0; ann.room.phase !== 'over'; move++) {
      const [seat] = ann.seats;
      const input = nextInput(ann.view, seat, random, move);
      if (input) ann.send({ type: 'input', seat, input });
      clock.skip(250);
      // A chat line is answered in its turn, and so after the input.
      ann.send({ type: 'chat', text: `${name} ${move}` });
      await ann.until(() => ann.last('chat')?.text === `${name} ${move}`);
    }
    return { id: ann.room.replay, view: ann.view };
  }
  return { server, code, play };
}

const position = async (page) => Number(await page.getByLabel('Position').inputValue());

/** Stops a replay at its start. */
async function rewind(page) {
  await page.getByLabel('Position').press('ArrowLeft');
  await page.keyboard.press('Home');
  await expect.poll(() => position(page)).toBe(0);
}

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

function choose(page, text: string) {
  const file = { name: 'match.lantern.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').setInputFiles(file);
}

function drop(page, text: string) {
  return page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'match.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, text);
}

describeInChromium('replays and records', () => {
  test('a match of every game and rule set is stepped through, sought in and played to its standings', async () => {
    const { server, play } = await annsServer();
    const page = await openPage(linkTo(server, 'replay'), { viewport: { width: 640, height: 400 } });
    await button(page, 'Choose a file…').waitFor();
    const board = page.locator('.board');
    const secrets = {
      hangman: (view) => board.getByRole('img', { name: view.word }),
      wumpus: () => board.getByTestId('reveal'),
    };
    for (const name of Object.keys(MATCHES)) {
      const { id, view } = await play(name);
      await drop(page, await (await fetch(new URL(`api/replays/${id}`, server.localLink))).text());
      await page.locator('.standings').waitFor({ state: 'detached' });
      await rewind(page);
      const reveal = page.getByRole('switch', { name: 'Show secrets' });
      if (name === 'versus') {
        await board.getByText('You see only what the ghosts see').waitFor();
        await page.keyboard.press('s');
        await board.getByText('You are watching').waitFor();
      } else if (secrets[name]) {
        expect(await secrets[name](view).count()).toBe(0);
        await reveal.check();
        await secrets[name](view).waitFor({ state: 'attached' });
      } else expect(await reveal.count()).toBe(0);

      await page.keyboard.press('ArrowRight');
      await expect.poll(() => position(page)).toBeGreaterThan(0);
      await page.keyboard.press('ArrowLeft');
      await expect.poll(() => position(page)).toBe(0);

      const length = Number(await page.getByLabel('Position').getAttribute('max'));
      await page.getByLabel('Position').fill(String(Math.max(1, length - 1500)));
      await page.getByLabel('Speed').selectOption('8');
      await page.keyboard.press('k');
      await page.locator('.standings').getByText('Ann').waitFor();
      expect(await position(page)).toBe(length);
    }
  });

  test('a replay is saved and opened on another server, and a bad one is explained', async () => {
    const { server, play } = await annsServer();
    const page = await openPage(linkTo(server, `replay/${(await play('lab')).id}`), CALM);
    await rewind(page);
    await button(page, 'Step forward').click();
    await expect.poll(() => position(page)).toBeGreaterThan(0);
    await expectAccessible(page, '.replay');
    const { name, text } = await saved(page);
    expect(name).toMatch(/^pacman-\d{4}-\d\d-\d\d\.lantern\.json$/);

    const other = await serve();
    await page.goto(linkTo(other, 'replay/pruned'));
    await page.getByText('There is no such replay here.').waitFor();
    await expectAccessible(page, '.notice');
    const replay = JSON.parse(text);
    const edited = (fields) => JSON.stringify({ ...replay, ...fields });
    const spoilt = (patch) => edited({ changes: [replay.changes[0], [100, patch], [9000, {}]] });
    for (const [bad, message] of [
      [text.slice(0, 300), 'The file is cut short.'],
      [edited({ changes: [[0, [{ view: 7, open: null, cast: [] }]]] }), 'The game could not draw'],
      [edited({ game: 'chess' }), '“chess”, a game that this server does not have'],
      [spoilt({ view: { turn: 2, actors: null } }), 'The game could not draw'],
      [edited({ gameFormat: 2 }), 'a newer version of Pacman'],
      [spoilt({ view: { actors: { length: 1e9 } } }), 'change 2 does not fit'],
    ]) {
      await choose(page, bad);
      await page.getByText(message).waitFor();
    }

    const uploads = [];
    page.on('request', (request) => request.method() === 'GET' || uploads.push(request.url()));
    await drop(page, edited({ cut: true }));
    await page.getByText('too long to record in full').waitFor();
    await page.locator('.standings').getByText('Ann').waitFor();
    expect(await page.getByTestId('score').textContent()).toBe(String(replay.standings[0].score));
    expect(uploads).toEqual([]);
  });

  test('a program’s deaths and faults are marked, and lead to what it read and wrote', async () => {
    const lab = labWith({ 'maze.txt': '#######\n#oP..H#\n#######\n' });
    const seats = ['-p', 'echo "<b>hm</b>" >&2 && echo Run', '-nf', '1', '-f', '1', 'echo L'];
    await lab.game(...seats, '--timeout', '10000', '--record', 'a.json');
    const page = await openPage(linkTo(await serve(), 'replay'), CALM);
    await choose(page, lab.read('a.json'));
    const panel = page.getByRole('complementary', { name: 'Programs' });
    await button(page, 'Turn 4: life lost').click();
    await panel.getByRole('heading', { name: 'Turn 4' }).waitFor();
    expect(await panel.innerText()).toMatch(
      /Ghost 1 catches Pacman at row 1, column 4.*more than its move.*Run.*<b>hm<\/b>.*3 7\n#######/s,
    );
    await expectAccessible(page, '.replay');
    await button(page, 'Turn 1: fault').click();
    await panel.getByLabel('Program').selectOption('Ghost 1');
    await expect.poll(() => panel.innerText()).toMatch(/Turn 1.*Answer\s+L\s+Input/s);
  });

  test('the result, the history and the high scores lead to the replay', async () => {
    const { server, code, play } = await annsServer();
    const { id } = await play('lab');
    const page = await openPage(linkTo(server, `r/${code}`), CALM);
    const [tab] = await Promise.all([page.context().waitForEvent('page'), page.getByText('Watch again').click()]);
    await button(tab, 'Save').waitFor();
    expect(tab.url()).toBe(linkTo(server, `replay/${id}`));
    await tab.close();

    await button(page, 'Room').click();
    await page.getByText('Earlier matches').click();
    await expectAccessible(page, '.past-matches');
    expect(await page.locator('.past-matches li').innerText()).toMatch(/Pacman.*Ann/s);
    expect(await page.locator('.past-matches a').getAttribute('href')).toBe(tab.url());

    await page.goto(linkTo(server));
    await page.getByText('High scores').click();
    await page.getByText(/^Home-made #/).waitFor();
    expect(await page.locator('.score-boards').innerText()).toMatch(/Rules\s+Lab.*Ann/s);
    expect(await page.getByRole('link', { name: 'Watch' }).getAttribute('href')).toBe(tab.url());
    await expectAccessible(page, '.records');
  });

  test('making a room takes the password of a server that has one', async () => {
    const page = await openPage(linkTo(await serve({ password: 'open sesame' })), CALM);
    await page.getByLabel('Password').fill('open barley');
    await button(page, 'Create a room').click();
    expect(await page.getByRole('alert').textContent()).toContain('password');
    await page.getByLabel('Password').fill('open sesame');
    await button(page, 'Create a room').click();
    await button(page, 'Start').waitFor();
  });

  test('after SIGKILL two pages come back by themselves to their seats and the night’s scores', async () => {
    const data = ['--data', folderWith({})()];
    const server = await serveCommand(data);
    const { page: ann, code } = await hostRoom(server, CALM);
    const guest = await openPage(linkTo(server, `r/${code}`), { name: 'Bob', ...CALM });
    await button(ann, 'Hangman').click();
    await ann.getByLabel('Mode').selectOption('race');
    await ann.getByText('More options').click();
    await ann.getByLabel('Words in a match').fill('1');
    await ann.keyboard.press('Tab');
    const watcher = await SocketClient.join(server, code, { role: 'display' });
    await watcher.until(() => watcher.room.options.rounds === 1 && watcher.room.options.mode === 'race');
    const guess = async (page, letters: string) => {
      await page.locator('.letters').waitFor();
      await page.keyboard.type(letters);
    };
    await button(ann, 'Start').click();
    for (const page of [ann, guest]) await guess(page, 'qzxjvkwyfbghmpducl');
    await watcher.until(() => watcher.room.night?.scores.length);
    const { scores } = watcher.room.night;
    await button(ann, 'Play again').click();
    await inPhase(guest, 'playing');
    await guess(ann, 'e');
    await guess(guest, 'a');
    const tried = (page) => page.locator('.letters :is(.hit, .miss)').allTextContents();
    await expect.poll(() => Promise.all([ann, guest].map(tried))).toEqual([['E'], ['A']]);

    server.child.kill('SIGKILL');
    await server.exit;
    for (const page of [ann, guest]) await page.getByText('Reconnecting…').waitFor();
    await guest.context().setOffline(true);
    await serveCommand([...data, '--port', String(server.port)]);
    await ann.getByText('The server is back.').waitFor();
    await guest.context().setOffline(false);
    await inPhase(ann, 'playing');
    await guest.getByText('Reconnecting…').waitFor({ state: 'hidden' });
    await guess(guest, 'o');
    await expect.poll(() => Promise.all([ann, guest].map(tried))).toEqual([['E'], ['A', 'O']]);

    await button(ann, 'Room').click();
    await button(ann, 'End the match').click();
    await agree(ann);
    await guest.locator('.scoreboard').waitFor();
    expect(await guest.locator('.scoreboard .display').allTextContents()).toEqual(
      scores.map(({ points }) => `${points}`),
    );
  });
});
