// How long `expert` lives against `pack` under the `versus` rules, and how long a match between them lasts.
// Options: --seeds N (10), --first SEED (1), --row N (all of the table's rows; counts from 0, and may be repeated).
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

const { values: flags } = parseArgs({
  options: {
    seeds: { type: 'string', default: '10' },
    first: { type: 'string', default: '1' },
    row: { type: 'string', multiple: true },
  },
});
const seeds = Array.from({ length: Number(flags.seeds) }, (_, index) => Number(flags.first) + index);
const lineUps = flags.row?.map((row) => LINE_UPS[row]) ?? LINE_UPS;
if (seeds.length === 0 || lineUps.includes(undefined) || !seeds.every(Number.isInteger)) {
  console.error(`--seeds is a count from 1, --first a whole number, and --row from 0 to ${LINE_UPS.length - 1}.`);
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
  for (let state = pacman.setup(options, roster, seed); !pacman.outcome(state); ) {
    const { wakeAt, waitingFor } = pacman.next(state);
    const running = pacman.view(state, 'all').actors.filter(({ role, step }) => role === 'pacman' && step > 0);
    const before = state;
    for (const seat of waitingFor) {
      const { input, memory } = pacman.bots.ace(pacman.view(before, [seat]), seat, memories[seat], random);
      memories[seat] = memory;
      state = pacman.act(state, seat, input, wakeAt);
    }
    state = pacman.tick(state, wakeAt);
    tally.aliveMs += running.length * (wakeAt - tally.ms);
    tally.catches += pacman.view(state, 'all').meetings.filter(({ loser }) => loser === 'pacman').length;
    tally.ms = wakeAt;
  }
  return tally;
}

const rows = lineUps.map(([sides, players, maze]) => {
  const matches = seeds.map((seed) => play(players, maze, seed));
  const total = (figure) => matches.reduce((sum, match) => sum + match[figure], 0);
  return {
    sides,
    maze,
    catches: total('catches'),
    // Lives that the end of a match cuts short add their time but no catch, or long lives would be under-counted.
    'life, s': Math.round(total('aliveMs') / total('catches') / 1000),
    'match, min': Number((total('ms') / matches.length / 60_000).toFixed(1)),
  };
});
console.log(`expert against pack, ${seeds.length} matches each, with seeds from ${seeds[0]}.`);
console.table(rows);
