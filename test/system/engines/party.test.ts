import { By, Key, until } from 'selenium-webdriver';
import { expect, test } from 'vitest';
import { GAMES } from '../../../server/games/built-in.ts';
import { SHOWN_MS } from '../../../shared/games/hangman/rounds.ts';
import { centreOf, fitBoard } from '../../../web-client/games/pacman/art/board-layout.ts';
import { lookOf } from '../../../web-client/kit/looks.ts';
import { occupantsOf } from '../../../web-client/room/occupants.ts';
import { linkTo } from '../../support/browser.ts';
import { serveSkipping, skipCountdownIn } from '../../support/countdown.ts';
import { ENGINES } from '../../support/engines/launch.ts';
import { DrivenPage } from '../../support/engines/page.ts';
import { proxyTo } from '../../support/engines/proxy.ts';
import { folderWith } from '../../support/folder.ts';
import { knownCave } from '../../support/known-cave.ts';
import { describeWith } from '../../support/programs.ts';
import { SocketClient } from '../../support/socket-client.ts';

/** The ghosts are walled in, so that they stay where the test looks for them. */
const MAZE = ['###########', '#Poooooooo#', '###########', '###H#H#H###', '###########'].join('\n');
/** The lemming cannot leave its cell until it digs. */
const SHAFT = [
  'lemmings: 1',
  'skills: digger 1',
  '',
  'X..XIX...X',
  'X..X.X...X',
  'X########X',
  'X......O.X',
  'XXXXXXXXXX',
].join('\n');
const PACMAN_YELLOW = '#ffd83d';
/** In each of red, green and blue. Bodies are shaded. */
const COLOUR_TOLERANCE = 40;

for (const engine of ENGINES) {
  describeWith(engine.needs, engine.name, () => {
    test('a guest and the big screen play all four games, and end at the podium', async () => {
      const party = await openBrowsers(engine);
      for (const part of [createRoom, join, playPacman, playWumpus, playLemmings, playHangman, endNight])
        await part(party);
    }, 300_000);
  });
}

async function openBrowsers({ name, launch, launchTv = launch }) {
  const server = await serveSkipping({ games: GAMES.map((game) => (game.id === 'wumpus' ? knownCave : game)) });
  const code = await server.openParty();
  const proxy = await proxyTo(server);
  const ann = new DrivenPage(await launch(proxy, { width: 500, height: 800 }), `${name} guest`);
  const tv = new DrivenPage(await launchTv(proxy, { width: 1280, height: 720 }), `${name} tv`);
  await tv.driver.get(linkTo(server, 'tv'));
  await ann.driver.get(linkTo(server));
  // It tells the test what the server holds.
  const watcher = await SocketClient.join(server, code, { role: 'display' });
  const photograph = (scene) => Promise.all([ann.photograph(scene), tv.photograph(scene)]);
  return { server, code, ann, tv, watcher, photograph };
}

async function createRoom({ code, ann }) {
  // The games and the open rooms arrive later, and move the buttons down.
  await ann.find('button', 'Hangman');
  await ann.find('button *', code);
  await ann.photograph('home');
  await ann.click('button', 'Create a room');
  await ann.find('button', 'Start');
}

async function join({ server, code, ann, tv, photograph }) {
  await ann.driver.get(linkTo(server, `r/${code}`));
  await ann.type('.name-field input', undefined, Key.END, Key.BACK_SPACE.repeat(20), 'Ann');
  await ann.click('.join-room button');
  await tv.find('bdi', 'Ann');
  await ann.find('button', 'Start');
  await photograph('lobby');
}

async function playPacman(party) {
  const { ann, tv, watcher } = party;
  await ann.choose('lab');
  await watcher.until(() => watcher.room.options.rules === 'lab');
  await openFile(party, MAZE);
  await start(party, 'pacman');
  const roles = ['pacman', 'ghost', 'ghost', 'ghost'];
  for (const page of [ann, tv]) await expect.poll(() => rolesDrawn(page, watcher)).toEqual(roles);
  await party.photograph('pacman');
  await ann.press(Key.ARROW_RIGHT);
  await seeResult(party, 'pacman');
  expect(watcher.view.result).toBe('pacman');
}

/** The roles of the actors whose own colour is on the screen, in their cell, below the eyes and the mouth. */
async function rolesDrawn(page, { view, room }) {
  const box = await page.boxOf('.pacman-board');
  const layout = fitBoard(view.maze, box);
  const centres = view.actors.map(({ row, col }) => centreOf(layout, { row: row + 0.25, col: col - 0.2 }));
  const seen = await page.coloursAt(centres.map(({ x, y }) => ({ x: box.x + x, y: box.y + y })));
  const occupants = occupantsOf(room, null, { bots: {} });
  const isDrawn = ({ seat }, index) => {
    const colour = seat === 'pacman' ? PACMAN_YELLOW : lookOf(occupants.find((one) => one.seat === seat).look).colour;
    return Buffer.from(colour.slice(1), 'hex').every((part, at) => Math.abs(part - seen[index][at]) < COLOUR_TOLERANCE);
  };
  return view.actors.filter(isDrawn).map(({ seat }) => seat.replace(/\d+$/, ''));
}

async function playWumpus(party) {
  const { ann, tv } = party;
  await choose(party, 'Hunt the Wumpus');
  await start(party, 'wumpus');
  await ann.click('[aria-label="Room 2"]');
  for (const page of [ann, tv]) await page.find('*', 'Round 2');
  await party.photograph('wumpus');
  await ann.press('s10', Key.ENTER, '11', Key.ENTER, Key.ENTER);
  await seeResult(party, 'wumpus');
  expect(await tv.textOf('[role=log]')).toContain('It hits the wumpus!');
}

async function playLemmings(party) {
  const { ann, tv, watcher } = party;
  await choose(party, 'Lemmings');
  await ann.click('button', 'Rescue');
  await watcher.until(() => watcher.room.options.rules === 'rescue');
  await openFile(party, SHAFT);
  await start(party, 'lemmings');
  await watcher.until(() => watcher.view.lemmings[0]?.job === 'walking');
  await ann.click('.lemmings-skill .name', 'Digger');
  await tv.find('.lemmings-stage[data-scale]');
  await party.photograph('lemmings');
  const stage = await ann.find('.lemmings-stage[data-scale]');
  const { left, top, scale } = await ann.driver.executeScript(({ dataset }) => ({ ...dataset }), stage);
  const { x, y } = await ann.boxOf('.lemmings-stage');
  const [{ row, col }] = watcher.view.lemmings;
  await ann.clickAt({ x: x + (col + 0.5 - left) * scale, y: y + (row + 0.5 - top) * scale });
  await seeResult(party, 'lemmings');
  expect(watcher.view.saved).toBe(1);
}

async function playHangman(party) {
  const { server, ann, tv, watcher } = party;
  await choose(party, 'Hangman');
  // This arrives later, and moves the options down.
  await ann.find('button', 'Bring your own words');
  await ann.choose('together');
  await watcher.until(() => watcher.room.options.mode === 'together');
  await ann.click('summary', 'More options');
  await ann.type('.options input[type=number]', undefined, Key.END, Key.BACK_SPACE, '1', Key.TAB);
  await watcher.until(() => watcher.room.options.rounds === 1);
  await ann.click('button', 'Bring your own words');
  await ann.type('.own-list textarea', undefined, 'lamp');
  await ann.click('button', 'Use 1 word');
  await ann.find('p', 'The host’s own list, in place of a category: 1 word.');
  await start(party, 'hangman');
  for (const letter of 'zqla') {
    await ann.find('[data-my-turn=true]');
    await ann.press(letter);
    await watcher.until(() => watcher.view.last?.guess === letter.toUpperCase());
  }
  await ann.click('button', 'M');
  for (const page of [ann, tv]) await page.find('.tile', 'M');
  await party.photograph('hangman');
  await ann.click('button', 'P');
  await tv.find('.tile', 'P');
  server.clock.skip(SHOWN_MS);
  await seeResult(party, 'hangman');
}

async function endNight({ ann, tv, watcher, photograph }) {
  await ann.type('button', 'End the night', Key.ENTER);
  // Only the polyfill makes the backdrop an element.
  const isFirefox102 = await ann.driver.executeScript(() => navigator.userAgent.includes('Firefox/102'));
  await ann.find(isFirefox102 ? '[role=alertdialog] + .backdrop' : '[role=alertdialog]');
  await ann.photograph('question');
  await ann.press(Key.ESCAPE);
  await ann.click('button', 'End the night');
  await ann.click('[role=alertdialog] .primary');
  for (const page of [ann, tv]) await page.find('.podium bdi', 'Ann');
  await photograph('podium');
  expect(watcher.room.night.scores).toHaveLength(1);
}

/** By key, because a result card drops clicks for a moment after a game's last one. */
async function choose({ ann }, title) {
  await ann.type('button', 'Back to the lobby', Key.ENTER);
  await ann.click('button', title);
  await ann.find('h1, h2', title);
}

async function openFile({ ann, watcher }, text) {
  const before = JSON.stringify(watcher.room.lobby);
  // A game's lobby arrives after the room's options.
  const chooser = await ann.driver.wait(until.elementLocated(By.css('input[type=file]')), 20_000);
  await chooser.sendKeys(folderWith({ 'own.txt': text })('own.txt'));
  await watcher.until(() => JSON.stringify(watcher.room.lobby) !== before);
}

async function start({ server, code, ann, tv, watcher, photograph }, game) {
  // With the clock stopped, the card that explains the game cannot time out.
  await server.clock.whileStopped(async () => {
    await ann.click('button', 'Start');
    await ann.find('button', 'Ready');
    await photograph(`${game} card`);
    await ann.click('button', 'Ready');
    await watcher.until(() => watcher.room.match && !watcher.room.card);
  });
  await skipCountdownIn(server, code);
  for (const page of [ann, tv]) await page.find('.match[data-phase=playing]');
}

async function seeResult({ ann, tv, photograph }, game) {
  for (const page of [ann, tv]) await page.find('.result');
  await photograph(`${game} result`);
}
