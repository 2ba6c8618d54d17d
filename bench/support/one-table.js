// One table in a busy room, and what a slow disk costs its players.
import { setTimeout as sleep } from 'node:timers/promises';
import { requestRoom } from '../../dist/client/request-room.js';
import { PACMAN_STEP_MS } from '../../dist/shared/games/pacman/versus/state.js';
import { Random } from '../../dist/shared/random.js';
import { median } from './figures.js';
import { Phone } from './phone.js';
import { startLantern } from './servers.js';

const [MEMBERS, PLAYERS] = [64, 12];
const VERSUS = { rules: 'versus', maze: 'citadel', target: 1_000_000 };
const LARGE_MAP = [...Array(127).fill('.'.repeat(256)), `${'#'.repeat(255)}O`].join('\n');
const random = Random.fromSeed(1);

const sum = (numbers) => numbers.reduce((total, value) => total + value, 0);

/** Runs `scene` on a fresh server, with a host who has chosen a game. */
async function inRoom({ checkout, commitMs, game, options }, scene) {
  const server = await startLantern({ commitMs, checkout });
  const { code, token } = await requestRoom(server.base);
  const host = await new Phone(server.base, code, 'Host', token).connect();
  const phones = [host];
  const timers = [];
  const room = {
    server,
    host,
    phones,
    every: (ms, task) => timers.push(setInterval(task, ms)),
    /** One at a time and `gapMs` apart, or else all at once. */
    async fill(count, gapMs) {
      const joining = [];
      while (phones.length < count) {
        phones.push(new Phone(server.base, code, `Guest ${phones.length}`));
        joining.push(phones.at(-1).connect());
        if (gapMs) await Promise.all([joining.at(-1), sleep(gapMs)]);
      }
      await Promise.all(joining);
    },
    async start() {
      host.send({ type: 'start' });
      await host.until(() => host.view);
      await sleep(host.room.match.countdown + 500);
    },
  };
  try {
    const before = host.room;
    host.send({ type: 'choose', game, options });
    await host.until(() => host.room !== before);
    return await scene(room);
  } finally {
    for (const timer of timers) clearInterval(timer);
    for (const phone of phones) phone.drop();
    await server.stop();
  }
}

/**
 * The mean ticks and bytes a second of these phones while `during` runs, and the longest wait for a tick. The rate of
 * all ticks changes with the play, as ghosts speed up and slow down. That of the ticks in which Pacmen step does not.
 */
async function watch(phones, during) {
  const [start, bytes] = [performance.now(), sum(phones.map((phone) => phone.bytes))];
  await during();
  const end = performance.now();
  const seen = phones.map(({ ticks }) => ticks.filter(({ at }) => at > start));
  const times = seen.map((ticks) => [start, ...ticks.map(({ at }) => at), end]);
  const phoneSeconds = (phones.length * (end - start)) / 1000;
  return {
    ticks: seen.flat().length / phoneSeconds,
    steps: seen.flat().filter(({ now }) => now % PACMAN_STEP_MS === 0).length / phoneSeconds,
    bytes: (sum(phones.map((phone) => phone.bytes)) - bytes) / phoneSeconds,
    gapMs: Math.max(...times.flatMap((own) => own.slice(1).map((time, index) => time - own[index]))),
  };
}

/** The same room and match three times over: quiet, busy, and with everyone but the host reconnecting at once. */
function versus({ checkout, seconds }, commitMs) {
  return inRoom(
    { checkout, commitMs, game: 'pacman', options: VERSUS },
    async ({ host, phones, every, fill, start }) => {
      await fill(PLAYERS);
      await fill(MEMBERS);
      await start();
      for (const phone of phones.slice(0, PLAYERS)) {
        every(500, () => phone.play({ type: 'steer', direction: random.pick(['left', 'right', 'up', 'down']) }));
      }
      // Nobody moves in the first two seconds of a match.
      await sleep(2000);
      // Three of the unsteady phones have seats, and three do not.
      const [players, unsteady, watchers] = [phones.slice(0, 9), phones.slice(9, 15), phones.slice(15)];
      const quiet = await watch(players, () => sleep(seconds * 1000));

      let line = 0;
      every(500, () => random.pick(watchers).send({ type: 'chat', text: `Watch out behind you, number ${++line}!` }));
      every(100, () => random.pick(watchers).send({ type: 'react', reaction: 'gasp' }));
      const end = performance.now() + seconds * 1000;
      const flap = async (phone) => {
        while (performance.now() < end) {
          await sleep(500 + random.below(500));
          phone.drop();
          await sleep(500 + random.below(500));
          await phone.connect();
        }
      };
      const busy = await watch(players, () => Promise.all(unsteady.map(flap)));

      const others = phones.slice(1);
      for (const phone of others) phone.drop();
      await host.until(() => host.room.members.filter(({ away }) => away).length === others.length);
      const returning = await watch([host], () =>
        Promise.all([sleep(5000), ...others.map((phone) => phone.connect())]),
      );
      if (host.room.phase !== 'playing') throw new Error(`The match is ${host.room.phase}.`);
      return { quiet, busy, returning };
    },
  );
}

/** The bytes sent to everyone while the room fills. People come too far apart for their patches to be gathered. */
function filling({ checkout }, game, options) {
  return inRoom({ checkout, commitMs: 0, game, options }, async ({ phones, fill }) => {
    await fill(MEMBERS, 60);
    await sleep(200);
    return sum(phones.map(({ bytes }) => bytes));
  });
}

/** How long each stroke takes to come back to its painter, in ms. Each paints the next cell of a row of their own. */
function painting({ checkout, seconds }) {
  const options = { rules: 'editor', map: LARGE_MAP };
  return inRoom({ checkout, commitMs: 30, game: 'lemmings', options }, async ({ host, phones, every, fill, start }) => {
    await fill(PLAYERS);
    await fill(MEMBERS);
    await start();
    const strokes = Math.min(250, 10 * seconds);
    const lags = [];
    for (const [place, phone] of phones.slice(0, PLAYERS).entries()) {
      const [row, sentAt] = [10 + 2 * place, []];
      let seen = 0;
      phone.onView = () => {
        while (phone.view.rows[row][seen] === '#') lags.push(performance.now() - sentAt[seen++]);
      };
      await sleep(100 / PLAYERS);
      every(100, () => {
        if (sentAt.length === strokes) return;
        phone.play({
          type: 'stroke',
          brush: 'earth',
          size: 1,
          points: [{ row, col: sentAt.length }],
          continues: false,
        });
        sentAt.push(performance.now());
      });
    }
    await sleep(strokes * 100);
    await host.until(() => lags.length === strokes * PLAYERS);
    return { median: median(lags), longest: Math.max(...lags) };
  });
}

/** The mean bytes that the database is given for each of six right guesses. */
function guessing({ checkout }, count) {
  const letters = [...'bcdfghjklmnpqrstvwxz'];
  const tails = letters.flatMap((one) => letters.flatMap((two) => letters.map((three) => one + two + three)));
  const options = { mode: 'race', rounds: 50, words: tails.slice(0, count).map((tail) => `aeiouy${tail}`) };
  return inRoom({ checkout, commitMs: 0, game: 'hangman', options }, async ({ server, host, start }) => {
    await start();
    await sleep(1000);
    const before = await server.ask('totals');
    for (const letter of 'aeiouy') {
      host.play({ type: 'guess', letter });
      await host.until(() => host.view.masked.toLowerCase().includes(letter));
    }
    return ((await server.ask('totals')).written - before.written) / 6;
  });
}

/** Prints the figures, and returns them. `run` has the `seconds` of a scene, and may name another `checkout`. */
export async function playAtOneTable(run) {
  const figures = {
    slowDisk: await versus(run, 100),
    fastDisk: await versus(run, 0),
    fillBytes: await filling(run, 'pacman', VERSUS),
    fillBytesLargeMap: await filling(run, 'lemmings', { map: LARGE_MAP }),
    strokeLagMs: await painting(run),
    guessBytes: { words50: await guessing(run, 50), words5000: await guessing(run, 5000) },
  };

  const row = ({ ticks, steps, bytes, gapMs }, quiet) => ({
    'ticks a second': ticks.toFixed(1),
    'with a Pacman step': steps.toFixed(2),
    'of quiet': `${((100 * steps) / quiet.steps).toFixed(0)}%`,
    'longest gap, ms': gapMs.toFixed(0),
    'bytes a second': bytes.toFixed(0),
    'times quiet': (bytes / quiet.bytes).toFixed(1),
  });
  const rowsOf = (scenes) => Object.entries(scenes).map(([name, own]) => [name, row(own, scenes.quiet)]);
  const { slowDisk, fastDisk, fillBytes, fillBytesLargeMap, strokeLagMs, guessBytes } = figures;
  console.log(`${MEMBERS} members, ${PLAYERS} in versus.\n\nFor a player, with 100 ms added to each commit:`);
  console.table(Object.fromEntries(rowsOf(slowDisk)));
  console.log('With nothing added:');
  console.table(Object.fromEntries(rowsOf(fastDisk)));
  console.log(
    `Filling the room sends ${(fillBytes / 1e6).toFixed(2)} MB, or ${(fillBytesLargeMap / 1e6).toFixed(2)} MB with the largest map in the lobby.`,
  );
  console.log(
    `With 30 ms added, a stroke comes back in ${strokeLagMs.median.toFixed(0)} ms, and at worst in ${strokeLagMs.longest.toFixed(0)}.`,
  );
  console.log(
    `A guess writes ${guessBytes.words50.toFixed(0)} bytes with 50 words, and ${guessBytes.words5000.toFixed(0)} with 5,000.`,
  );
  return figures;
}
