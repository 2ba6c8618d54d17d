// How often the Wumpus bots win, and how long a decision holds the server. Hints are off, so the first bot to choose
// in a round also pays for working out the odds.
import { parseArgs } from 'node:util';
import { wumpus } from '../dist/shared/games/wumpus/game.js';
import { CAVE_SIZES, ONE_CAVE_VARIANTS } from '../dist/shared/games/wumpus/variants.js';
import { Random } from '../dist/shared/random.js';
import { machine } from './support/machine.js';

const { values } = parseArgs({ options: { hunts: { type: 'string', default: '2000' } } });
const hunts = Number(values.hunts);
if (!Number.isInteger(hunts) || hunts < 1) {
  console.error(`--hunts takes a whole number from 1, not "${values.hunts}".`);
  process.exit(1);
}
/** A deep cave gets one hunt for this many in a cave of 20 rooms. */
const DEEP_SHARE = 10;
const WARM_UP_HUNTS = 30;

function play(options, bots, seed, times) {
  const roster = wumpus
    .seats(options)
    .slice(0, bots)
    .map(({ id }) => ({ seat: id, kind: 'bot', away: false }));
  const random = Random.fromSeed(seed);
  let match = wumpus.setup(options, roster, seed);
  while (!wumpus.outcome(match)) {
    for (const seat of wumpus.next(match).waitingFor) {
      const view = wumpus.view(match, []);
      const began = performance.now();
      const { input } = wumpus.bots.tracker(view, seat, undefined, random);
      times.push(performance.now() - began);
      match = wumpus.act(match, seat, input, 0);
    }
    match = wumpus.tick(match, 0);
  }
  return wumpus.view(match, []);
}

function measure(variant, rooms, bots, count) {
  const options = wumpus.options.parse({ variant, rooms, hints: false });
  const times = [];
  let [won, rounds] = [0, 0];
  for (let seed = 1; seed <= count; seed++) {
    const { result, round } = play(options, bots, seed, times);
    if (result === 'won') won++;
    rounds += round;
  }
  times.sort((one, other) => one - other);
  const rounded = (figure, places) => Number(figure.toFixed(places));
  return {
    variant,
    rooms,
    bots,
    hunts: count,
    'won %': rounded((100 * won) / count, 1),
    rounds: rounded(rounds / count, 1),
    'mean ms': rounded(times.reduce((sum, time) => sum + time, 0) / times.length, 2),
    'p99 ms': rounded(times[Math.floor(0.99 * times.length)], 2),
    'worst ms': rounded(times.at(-1), 1),
  };
}

for (const variant of ONE_CAVE_VARIANTS) measure(variant, 40, 3, WARM_UP_HUNTS);
const rows = CAVE_SIZES.flatMap((rooms) =>
  ONE_CAVE_VARIANTS.flatMap((variant) =>
    [1, 3].map((bots) => measure(variant, rooms, bots, rooms === 20 ? hunts : Math.ceil(hunts / DEEP_SHARE))),
  ),
);
console.log(`Seeded hunts by the tracker bot on ${machine}. Times are for one decision.`);
console.table(rows);
