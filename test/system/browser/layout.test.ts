/** Every screen, at each size, in each role: no text is cut, and no control is off the screen or covered. */
import { describe, expect, test } from 'vitest';
import { classic } from '../../../shared/games/pacman/mazes/classic.ts';
import { describeInChromium, linkTo } from '../../support/browser.ts';
import { fullRoom, press, SIZES } from '../../support/full-room.ts';

const PLAYING = '.match[data-phase=playing]';
const POWER_EVERYWHERE = classic.join('\n').replace(/[o.]/g, 'O');
const WITH_SMALL_PHONE = ['667x320', ...SIZES];
const CHAT = 'Кто-нибудь знает, где здесь выход? Je crois qu’il faut d’abord passer par la gauche, puis tout droit.';

/** A tour takes most of a minute, so by default the games' own are made only in Russian. */
const EVERY_LOCALE = Boolean(process.env.LANTERN_TEST_EVERY_LOCALE);
const SHARED_SCREENS = 'round the games';

/** A test in a full room, in which time passes only when the test skips it. */
function tour(title: string, locale: string, steps) {
  if (!EVERY_LOCALE && locale !== 'ru' && title !== SHARED_SCREENS) return;
  test(title, { timeout: 600_000 }, async () => {
    const room = await fullRoom(locale);
    await room.server.clock.whileStopped(() => steps(room));
  });
}

async function unfold(room) {
  for (const page of Object.values(room.pages))
    await page.locator('details').evaluateAll((all) => all.map((one) => one.setAttribute('open', '')));
}

async function lobby(room, name: string, game: string, options = {}) {
  await room.choose(game, options);
  const { tv, ...others } = room.pages;
  for (const page of Object.values(others)) await page.locator(`.lobby .preview [class*=${game}-lobby]`).waitFor();
  await tv.locator(`.preview [class*=${game}-lobby], .game-picture[src*=${game}]`).waitFor();
  await unfold(room);
  await room.check(`${name} lobby`, '.lobby');
}

async function match(room, name: string, selector: string, sizes = SIZES) {
  await room.deal();
  await room.check(`${name} card`, '.brief');
  await room.begin();
  await room.check(name, `${PLAYING} ${selector}`, room.pages, sizes);
}

/** Dispatches `input` for the seat of the page in this role. */
function act(room, role: string, input) {
  return room.send(role, { type: 'input', seat: room.seatOf(role), input });
}

async function resultAndReplay(room, name: string) {
  await room.check(`${name} result`, '.result');
  const viewer = await room.open(`replay/${room.state.replay}`);
  const position = viewer.locator('.seek input');
  const length = Number(await position.getAttribute('max'));
  await viewer.keyboard.press('k');
  await position.fill(String(Math.floor(length / 2)));
  await room.check(`${name} replay`, '.board > *', { viewer });
  await position.fill(String(length));
  await room.check(`${name} replay’s result`, '.result', { viewer });
  await viewer.close();
}

/** Where the board is, for the host and the player, on each phone. */
async function boardsOf(room) {
  const boards = [];
  for (const page of [room.pages.host, room.pages.player]) {
    for (const size of ['667x320', '844x390', '360x640']) {
      await room.resize(page, size);
      boards.push(await page.locator('.pacman-board').boundingBox());
    }
  }
  return boards;
}

/** Pacman is dealt to any seat and starts in any cell, so every seat tries each direction until he has eaten. */
async function frighten(room) {
  const isFright = () => room.guests[0].view.actors.some(({ state }) => state === 'frightened');
  for (const direction of ['left', 'up', 'right', 'down']) {
    if (isFright()) return;
    const steer = { type: 'steer', direction };
    for (const role of ['host', 'player', 'watcher']) await act(room, role, steer);
    const end = room.server.clock.now() + 3000;
    await room.play(
      () => steer,
      200,
      () => isFright() || room.server.clock.now() > end,
    );
  }
}

/** Bots stand in for the guests, and play the match to its end. */
async function leaveToBots(room) {
  for (const guest of room.guests) guest.send({ type: 'visibility', hidden: true });
  await room.play(() => null, 200);
  for (const guest of room.guests) guest.send({ type: 'visibility', hidden: false });
}

/** Checks a reaction on the big screen, held part of the way through its animation. */
async function reactions(room) {
  const { tv } = room.pages;
  const held = '.reactions p { animation-delay: -1s !important; animation-play-state: paused !important }';
  await tv.evaluate((rule) => document.styleSheets[0].insertRule(rule), held);
  await room.send('host', { type: 'react', reaction: 'cheer' });
  await room.check('reaction', '.reactions p > svg', { tv });
  await tv.locator('.reactions p').evaluate((one) => one.getAnimations()[0].finish());
}

/** Opens a dialog on one page, checks it and closes it. */
async function dialog(room, name: string, role: string, opener: string, shown = 'dialog[open]') {
  const page = room.pages[role];
  await press(page, opener);
  await room.check(name, shown, room.only(role));
  // The page hears of the close a frame later, and would then close whichever dialog had been opened since.
  await page.locator(shown).evaluate(
    (open) =>
      new Promise((resolve) => {
        open.addEventListener('close', () => resolve());
        open.close();
      }),
  );
}

describeInChromium('layout', () => {
  describe.each(['en', 'fr', 'ru'])('in %s', (locale) => {
    tour('Pacman', locale, async (room) => {
      await lobby(room, 'lab', 'pacman', { rules: 'lab', maxTurns: 3 });
      const { host } = room.pages;
      await press(host, '.own-text [aria-pressed]');
      await host.locator('.pasting textarea').fill('#####\n#PKo#\n#####');
      await press(host, '.pasting button');
      await room.check('maze editor', '.options .problem', { host });
      await dialog(room, 'maze painter', 'host', '.pacman-paint');
      await dialog(room, 'keys', 'host', '.pacman-change-keys');
      await match(room, 'lab', '.pacman-board');
      await room.play(() => null, 125);
      await resultAndReplay(room, 'lab');

      await lobby(room, 'arcade', 'pacman', { rules: 'arcade', maze: 'classic', pace: 20 });
      await match(room, 'arcade', '.pacman-board');
      await leaveToBots(room);
      await room.check('arcade result', '.result');

      await lobby(room, 'versus', 'pacman', { rules: 'versus', target: 1000, pace: 20 });
      await match(room, 'versus', '.pacman-contest', WITH_SMALL_PHONE);
      await leaveToBots(room);
      await resultAndReplay(room, 'versus');

      await room.keepGuests(1);
      await room.choose('pacman', { rules: 'versus', maze: POWER_EVERYWHERE });
      await room.deal();
      await room.begin();
      const goal = room.pages.player.locator('.pacman-goal');
      const [usualGoal, boards] = [await goal.textContent(), await boardsOf(room)];
      await frighten(room);
      await expect.poll(() => goal.textContent()).not.toBe(usualGoal);
      expect(await boardsOf(room), 'the boards in a fright').toEqual(boards);
      await room.check('fright', '.pacman-goal', room.only('host', 'player'), WITH_SMALL_PHONE);
    });

    tour('Wumpus', locale, async (room) => {
      const { host, player } = room.pages;
      await lobby(room, 'wumpus', 'wumpus');
      await match(room, 'wumpus', '.wumpus-team');
      await dialog(room, 'wumpus help', 'player', '.wumpus-status button');
      await press(host, '.tools button:nth-child(2)');
      await press(player, '.tools button:nth-child(3)');
      await room.check('wumpus tools', '.trigger, .brushes', { host, player });
      const shoot = ({ hunters }, seat) => {
        const { alive, choice, tunnels } = hunters.find((hunter) => hunter.seat === seat);
        return alive && !choice && { type: 'shoot', path: [tunnels[0]] };
      };
      await room.play(shoot, 5000);
      await resultAndReplay(room, 'wumpus');

      await room.keepGuests(1);
      await room.choose('wumpus', { rooms: 60 });
      await room.send('watcher', { type: 'stand', seat: room.seatOf('watcher') });
      await room.until(({ seats }) => seats.filter(({ member }) => member).length === 3);
      await match(room, 'three hunters in 60 rooms', '.wumpus-team');
      await press(host, '.tools button:nth-child(3)');
      await room.check('marking in a small team', '.brushes', { host });

      await room.send('host', { type: 'stand', seat: room.seatOf('host') });
      await room.check('benched host', '.bench .primary', { host });
      await room.guests[0].send({ type: 'stand', seat: room.guests[0].seats[0] });
      await room.send('player', { type: 'visibility', hidden: true });
      await room.play(
        () => null,
        1000,
        () => room.state.waiting,
      );
      await room.check('waiting', '.waiting p', room.only('host', 'watcher', 'tv'));
    });

    tour('Lemmings', locale, async (room) => {
      await lobby(room, 'colony', 'lemmings', { rules: 'colony', goal: 1 });
      await match(room, 'colony', '.lemmings-play');
      await act(room, 'host', { type: 'add' });
      await room.play(() => ({ type: 'step' }), 1000);
      await resultAndReplay(room, 'colony');

      await lobby(room, 'rescue', 'lemmings', { rules: 'rescue', crew: true });
      await match(room, 'rescue', '.lemmings-play');
      await act(room, 'player', { type: 'choose-rewind', on: true });
      await room.check('rewind', '.lemmings-banner', room.only('player'));
      await act(room, 'player', { type: 'give-up' });
      await room.check('rescue vote', '.lemmings-banner .deadline');
      await room.play(({ vote }) => (vote ? { type: 'vote', yes: true } : { type: 'give-up' }), 1000);
      await resultAndReplay(room, 'rescue');

      await lobby(room, 'editor', 'lemmings', { rules: 'editor' });
      await match(room, 'editor', '.lemmings-editor');
      await dialog(room, 'map settings', 'player', '.editor-actions button:nth-child(1)');
      await dialog(room, 'open a map', 'player', '.editor-actions button:nth-child(2)');
      await act(room, 'host', { type: 'try', rules: 'rescue' });
      await room.check('trial', '.lemmings-play');
      await act(room, 'host', { type: 'edit' });
      await act(room, 'host', { type: 'done' });
      await room.check('editor result', '.result');
    });

    tour('Hangman', locale, async (room) => {
      const { host } = room.pages;
      const word = { en: 'GRANDMOTHERLY', fr: 'ANNIVERSAIRE', ru: 'ДОСТОПРИМЕЧАТЕЛЬНОСТЬ' }[locale];
      const hints = {
        clues: { [word]: 'Широкий wide clue '.repeat(7).slice(0, 120) },
        categories: { [word]: 'Широкий wide '.repeat(3) },
      };
      const options = { language: locale, rounds: 1, words: [word], hints };
      const solve = () => ({ type: 'guess', word });
      await lobby(room, 'together', 'hangman', { ...options, mode: 'together' });
      await press(host, '.hangman-lobby > .actions button');
      await room.check('empty word list', '.own-list', { host });
      await host.locator('.own-list textarea').fill(`${word}\nR2D2\nx`);
      await room.check('word list', '.word-entries', { host });
      await host.locator('.own-list textarea').fill(`word,clue,topic\n${word},a clue of some length,things`);
      await room.check('word table', '.own-list .columns', { host });
      await match(room, 'together', '.hangman');
      await act(room, 'host', { type: 'guess', word: [...word].reverse().join('') });
      await room.check('wrong word', '.misses .word');
      await room.play(solve, 5000);
      await resultAndReplay(room, 'together');

      await lobby(room, 'race', 'hangman', { ...options, mode: 'race' });
      await match(room, 'race', '.hangman');
      await room.play(solve, 5000);
      await resultAndReplay(room, 'race');

      await lobby(room, 'setter', 'hangman', { ...options, mode: 'setter' });
      await match(room, 'setter', '.hangman[data-stage=setting]');
      await act(room, 'host', { type: 'set', word });
      await room.check('word set', '.hangman[data-stage=guessing]');
    });

    tour(SHARED_SCREENS, locale, async (room) => {
      const { host, player, watcher, tv } = room.pages;
      await room.send('host', { type: 'settings', settings: { listed: true, party: true } });
      const visitor = await room.open('');
      await room.check('home', '.open-rooms button', { visitor });
      const visit = async (screen: string, path: string, selector: string, role = 'visitor') => {
        await visitor.goto(linkTo(room.server, path));
        await room.check(screen, selector, { [role]: visitor });
      };
      await visit('join', `r/${room.code}`, '.join-room');
      await room.send('host', { type: 'settings', settings: { locked: true, party: false } });
      await room.until(({ settings }) => settings.locked);
      await press(visitor, '.join-room button');
      await room.check('locked', '.notice .row .primary', { visitor });
      await room.send('host', { type: 'settings', settings: { locked: false } });
      await visit('no such room', 'r/AAAA', '.notice button');
      await visit('open a replay', 'replay', '.notice .primary');

      // Everyone wins a colony alike, and those who solve a word in a race then pull ahead.
      await room.choose('lemmings', { rules: 'colony', goal: 1 });
      await room.deal();
      await room.begin();
      await room.send('player', { type: 'chat', text: CHAT });
      await room.check('chat in the bar', '.latest bdi');
      await reactions(room);
      for (const page of [host, player, watcher]) await press(page, '.bar > button:last-of-type');
      for (const page of [host, player, watcher]) await page.locator('.drawer').waitFor();
      await unfold(room);
      await room.check('drawer', '.drawer', { host, player, watcher });
      await dialog(room, 'question', 'host', '.host-tools .seat button', '.confirm');
      for (const page of [host, player, watcher]) await press(page, '.drawer .primary');
      await room.send('host', { type: 'pause' });
      await room.check('paused', '.board-overlay');
      await room.send('host', { type: 'resume' });
      await room.until(({ pausedBy }) => !pausedBy);
      await act(room, 'host', { type: 'add' });
      await room.play(() => ({ type: 'step' }), 1000);
      await room.send('host', { type: 'settings', settings: { party: true } });
      await room.check('party result', '.result');
      await room.send('host', { type: 'podium' });
      await room.check('podium of twelve', '.podium');

      await room.send('host', { type: 'stop' }, { type: 'settings', settings: { party: false } });
      await room.choose('hangman', { mode: 'race', language: 'en', rounds: 1, words: ['lantern'] });
      await room.deal();
      await room.begin();
      await act(room, 'host', { type: 'guess', word: 'lantern' });
      await act(room, 'player', { type: 'guess', word: 'lantern' });
      const solvers = room.guests.slice(0, 3).flatMap(({ seats }) => seats);
      await room.play((_view, seat) => solvers.includes(seat) && { type: 'guess', word: 'lantern' }, 5000);
      await room.send('host', { type: 'podium' });
      await room.check('podium', '.podium li + li');
      await room.send('host', { type: 'poll' });
      await room.until(({ poll }) => poll);
      for (const guest of room.guests) guest.send({ type: 'vote', game: 'wumpus' });
      // With more than twelve voters, only the big screen shows their badges.
      await room.check('vote', `.tally:has-text("${room.guests.length}")`, room.only('host', 'player', 'watcher'));
      await room.check('vote', '.voters .badge', room.only('tv'));
      room.server.clock.skip(room.state.poll.left);
      await visit('records', 'records', '.score-boards .entries');

      await room.send('host', {
        type: 'remove',
        member: room.state.members.findLast(({ role }) => role === 'player').id,
      });
      await room.check('removed', '.notice .row .primary', { watcher });
      await unfold(room);
      await room.check('lobby with scores', '.lobby .scoreboard', { host, player, tv });
      await room.send('host', { type: 'visibility', hidden: true });
      await room.check('host away', '.start .deadline', { player, tv });
      const twin = await player.context().newPage();
      await twin.goto(player.url());
      await room.check('replaced', '.notice .row .primary', { player });
      await visit('no such room on the big screen', 'r/AAAA/tv', '.notice button', 'tv');
      const sockets = [];
      await visitor.routeWebSocket(/ws/, (socket) => sockets.push(socket) === 1 && socket.connectToServer());
      await visit('second big screen', `r/${room.code}/tv`, '.lobby', 'tv');
      await sockets[0].close();
      await room.check('reconnecting', '.toast', { tv: visitor });
      await visit('connecting', `r/${room.code}/tv`, '.notice button');
      await room.check('connecting', '.notice button', { tv: visitor });
    });
  });
});
