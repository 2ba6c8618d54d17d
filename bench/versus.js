// How long `expert` lives against `pack` under the `versus` rules, and how long a match between them lasts.
// Options: --seeds N (30), --first SEED (1), --row N (all of the table's rows; counts from 0, and may be repeated).
import { parseArgs } from 'node:util';
import { pacman } from '../dist/shared/games/pacman/game.js';
import { Random } from '../dist/shared/random.js';

const LINE_UPS = [
  ['1 v 4', 5, 'classic'],
  ['2 v 6', 8, 'citadel'],
  ['2 v 6', 8, 'harbour'],
  ['4 v 8', 12, 'citadel'],
  ['4 v 8', 12, 'harbour'],
];
/** The mean life at which the sides are taken as balanced, in s. */
const BALANCED = { from: 20, to: 60 };

const { values: flags } = parseArgs({
  options: {
    seeds: { type: 'string', default: '30' },
    first: { type: 'string', default: '1' },
    row: { type: 'string', multiple: true },
  },
});
const seeds = Array.from({ length: Number(flags.seeds) }, (_, index) => Number(flags.first) + index);
const lineUps = flags.row?.map((row) => LINE_UPS[row]) ?? LINE_UPS;
if (seeds.length < 2 || lineUps.includes(undefined) || !seeds.every(Number.isInteger)) {
  console.error(`--seeds is a count from 2, --first a whole number, and --row from 0 to ${LINE_UPS.length - 1}.`);
  process.exit(2);
}

/** `ace` is `expert` as Pacman and `pack` as a ghost. Each sees only its own seat's view. */
function play(players, maze, seed) {
  const options = pacman.options.parse({ rules: 'versus', maze });
  const seats = pacman.seats(options).slice(0, players);
  const roster = seats.map(({ id }) => ({ seat: id, kind: 'bot', away: false }));
  const random = Random.fromSeed(seed);
  const memories = {};
  const tally = { ms: 0, aliveMs: 0, catches: 0 };
  let running = 0;
  for (let state = pacman.setup(options, roster, seed); !pacman.outcome(state); ) {
    const { wakeAt, waitingFor } = pacman.next(state);
    const before = state;
    for (const seat of waitingFor) {
      const { input, memory } = pacman.bots.ace(pacman.view(before, [seat]), seat, memories[seat], random);
      memories[seat] = memory;
      state = pacman.act(state, seat, input, wakeAt);
    }
    state = pacman.tick(state, wakeAt);
    const { actors, meetings } = pacman.view(state, 'all');
    tally.aliveMs += running * (wakeAt - tally.ms);
    tally.catches += meetings.filter(({ loser }) => loser === 'pacman').length;
    running = actors.filter(({ role, step }) => role === 'pacman' && step > 0).length;
    tally.ms = wakeAt;
  }
  return tally;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Lives that the end of a match cuts short add their time but no catch, or long lives would be under-counted. Lives
 * within one match are not independent, so the 95% margin comes from how the matches differ.
 */
function meanLife(matches) {
  const catches = sum(matches.map((match) => match.catches));
  const life = sum(matches.map((match) => match.aliveMs)) / catches;
  const variance = sum(matches.map((match) => (match.aliveMs - life * match.catches) ** 2)) / (matches.length - 1);
  return { catches, life: life / 1000, margin: (2 * Math.sqrt(variance * matches.length)) / catches / 1000 };
}

const rows = lineUps.map(([sides, players, maze]) => {
  const began = process.cpuUsage();
  const matches = seeds.map((seed) => play(players, maze, seed));
  const { user, system } = process.cpuUsage(began);
  const { catches, life, margin } = meanLife(matches);
  const minutes = matches.map(({ ms }) => ms / 60_000);
  return {
    sides,
    maze,
    catches,
    'life, s': `${life.toFixed(1)} ± ${margin.toFixed(1)}`,
    balanced: life - margin >= BALANCED.from && life + margin <= BALANCED.to,
    'match, min': Number((sum(minutes) / minutes.length).toFixed(1)),
    'range, min': `${Math.min(...minutes).toFixed(1)} to ${Math.max(...minutes).toFixed(1)}`,
    '% of a core': Number(((user + system) / 10 / sum(matches.map(({ ms }) => ms))).toFixed(1)),
  };
});
console.log(`expert against pack, ${seeds.length} matches each, with seeds from ${seeds[0]}.`);
console.log(`Balanced means that the life, with its 95% margin, is within ${BALANCED.from} to ${BALANCED.to} s.`);
console.table(rows);
