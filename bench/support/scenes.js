// What bench/frames.js plays. `play` is called every `beat` ms, with the page, the other people and the beat's number.

import { SCENES as BATTLE } from './scenes/battle.js';
import { SCENES as LOOKS } from './scenes/levels.js';
import { SCENES as DESCENT } from './scenes/wumpus.js';

const WAYS = ['Left', 'Up', 'Right', 'Down'];
const WORK = ['digger', 'miner', 'builder', 'basher'];

function steerOthers({ others }, beat) {
  for (const [place, other] of others.entries())
    other.input({ type: 'steer', direction: WAYS[(beat + place) % WAYS.length].toLowerCase() });
}

function steer(table, beat) {
  steerOthers(table, beat);
  return table.page.keyboard.press(`Arrow${WAYS[beat % WAYS.length]}`);
}

/** Everyone walks to the safest room next door, and to a new one if they can. */
async function explore({ page, others, host: { view }, seat }) {
  const risk = (room) => {
    const { quarry = 50, pit = 50 } = view.odds?.find((known) => known.room === room) ?? {};
    return quarry + pit + (view.notes.some((note) => note.room === room) ? 0.5 : 0) + Math.random() / 4;
  };
  const wayOf = (who) =>
    view.hunters.find((hunter) => hunter.seat === who).tunnels.toSorted((one, other) => risk(one) - risk(other))[0];
  for (const other of others) other.input({ type: 'move', room: wayOf(other.seat) });
  await page.keyboard.type(`${wayOf(seat)}\n`);
}

function assign({ others: [other], host: { view } }, beat) {
  const lemming = (beat * 7) % view.lemmings.length;
  other.input({ type: 'assign', lemming, skill: WORK[beat % WORK.length] });
}

/** Shallow earth on steel, near the hatch and walled in, so that all 200 stay alive and most are in sight. */
function crowdedMap() {
  const pen = (tile) => `X${tile.repeat(22)}X`.padEnd(256, '#');
  const rows = [pen('.').replace('X.', 'XI'), ...Array(3).fill(pen('.')), ...Array(3).fill(pen('#')), pen('X')];
  const skills = WORK.map((skill) => `${skill} 99`).join(', ');
  const terms = `lemmings: 200\ngoal: 1\ntime: 60:00\ninterval: 1\nskills: ${skills}\n`;
  return [terms, ...rows, ...Array(119).fill('#'.repeat(256)), 'O'].join('\n');
}

/** Has lemmings come out at speed until there are `count`. */
function release(count) {
  return async ({ others: [other], host }) => {
    other.input({ type: 'fast', on: true });
    await host.until(() => host.view.lemmings.length >= count);
    other.input({ type: 'fast', on: false });
  };
}

/** A ghost's screen costs more than a Pacman's, since it has the dark and the lanterns. Roles are dealt by chance. */
async function dealUntilGhost({ host, seat, start }) {
  while (!host.view.actors.some((actor) => actor.seat === seat && actor.role === 'ghost')) {
    host.send({ type: 'stop' });
    await start();
  }
}

/** A third of the room walks, and each of them turns every 0.6 s. */
function walk({ others }, beat) {
  for (let place = beat % 6; place < others.length / 3; place += 6) {
    const angle = place + beat / 4;
    others[place].send({ type: 'walk', x: Math.cos(angle), y: Math.sin(angle), jump: (place + beat) % 30 === 0 });
  }
}

const GUESSES = 'ezaqtjoxinusrc';
const guess = ({ page }, beat) => page.keyboard.press(GUESSES[beat % GUESSES.length]);

/** Four of the others guess too, so each of the twelve does every two seconds or so. */
function sprint(table, beat) {
  for (const [place, other] of table.others.entries())
    if ((place + beat) % 3 === 0)
      other.input({ type: 'guess', letter: GUESSES[Math.floor(beat / 3) % GUESSES.length] });
  return guess(table, beat);
}

/** Runs in the page: the least that a game on a canvas of the board's size can do. */
function moveOneSprite() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 780, height: 860 });
  canvas.style.width = '100%';
  document.body.replaceChildren(canvas);
  const pen = canvas.getContext('2d');
  const draw = (now) => {
    requestAnimationFrame(draw);
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.fillRect((now / 4) % canvas.width, 400, 48, 48);
  };
  requestAnimationFrame(draw);
}

async function showEmptyPage({ page }) {
  await page.goto('about:blank');
  await page.setContent('<meta name="viewport" content="width=device-width">');
  await page.evaluate(moveOneSprite);
}

export const SCENES = {
  // The page leaves its match, so this is the machine's floor.
  empty: { game: 'hangman', others: 1, prepare: showEmptyPage, beat: 500, play: () => {} },
  lab: { game: 'pacman', orders: [{ type: 'bot', seat: 'pacman', bot: 'expert' }], beat: 500, play: steer },
  versus: {
    game: 'pacman',
    options: { rules: 'versus', maze: 'citadel' },
    others: 11,
    prepare: dealUntilGhost,
    beat: 300,
    play: steer,
  },
  cave: { game: 'wumpus', options: { rooms: 60 }, others: 3, beat: 800, play: explore },
  ...DESCENT,
  castle: {
    game: 'lemmings',
    options: { rules: 'rescue', map: 'the-castle' },
    others: 1,
    prepare: release(12),
    beat: 1000,
    play: assign,
  },
  crowd: {
    game: 'lemmings',
    options: { rules: 'rescue', map: crowdedMap() },
    others: 1,
    prepare: release(200),
    beat: 600,
    play: assign,
  },
  ...LOOKS,
  ...BATTLE,
  hangman: { game: 'hangman', options: { words: ['conversation'], rounds: 1 }, beat: 700, play: guess },
  sprint: { game: 'hangman', options: { mode: 'sprint', rounds: 50 }, others: 11, beat: 700, play: sprint },
  'big-screen': {
    game: 'pacman',
    options: { rules: 'versus', maze: 'citadel', target: 1_000_000 },
    people: 120,
    beat: 300,
    play: steerOthers,
  },
  yard: { game: 'pacman', people: 120, phase: 'lobby', beat: 100, play: walk },
  card: { game: 'pacman', options: { rules: 'versus' }, people: 120, phase: 'paused', beat: 500, play: () => {} },
};
