// What one Lemmings tick costs the server, with its view, diff and binary patch. The peer is what a server without
// patches would do in the same run: the same tick, and then the whole view as JSON.
import { Feed } from '../dist/server/sync/feed.js';
import { CachedView } from '../dist/server/sync/view-cache.js';
import { lemmings } from '../dist/shared/games/lemmings/game.js';
import { Random } from '../dist/shared/random.js';
import { Refusal } from '../dist/shared/refusal.js';
import { machine } from './support/machine.js';

const ROSTER = [{ seat: 'player1', kind: 'person', away: false }];
const TICKS = 2000;
const WORK = ['digger', 'miner', 'builder', 'basher'];

/** Earth too shallow for a deadly fall, on a steel floor that keeps every lemming in play, and the exit out of reach under it. */
function mapOf(cols, rows, count) {
  const stock = WORK.map((skill) => `${skill} 99`).join(', ');
  const earth = Array(4).fill('#'.repeat(cols));
  const steel = Array(rows - 7).fill('X'.repeat(cols));
  const terms = `lemmings: ${count}\ngoal: 1\ntime: 60:00\ninterval: 1\nskills: ${stock}\n`;
  return [terms, `.I${'.'.repeat(cols - 2)}`, '.'.repeat(cols), ...earth, ...steel, 'O'].join('\n');
}

function act(state, input) {
  const next = lemmings.act(state, 'player1', input, 0);
  return next instanceof Refusal ? state : next;
}

function measure(rules, cols, rows, count, send) {
  const random = Random.fromSeed(1);
  let state = lemmings.setup(lemmings.options.parse({ rules, map: mapOf(cols, rows, count) }), ROSTER, 1);
  const view = () => lemmings.view(state, []);
  while (view().lemmings.length < count) state = act(act(state, { type: 'add' }), { type: 'step' });
  state = act(state, { type: 'run' });
  const feed = new Feed(new CachedView('', view()), 0);
  const times = [];
  let bytes = 0;
  for (let tick = 1; tick <= TICKS; tick++) {
    if (tick % 5 === 0) state = act(state, { type: 'assign', lemming: random.below(count), skill: random.pick(WORK) });
    const start = performance.now();
    state = lemmings.tick(state, state.play.pace.due);
    bytes += send(feed, view(), tick).length;
    times.push(performance.now() - start);
  }
  if (view().lost + view().saved > 0)
    throw new Error('Lemmings left the map, so fewer were measured than are claimed.');
  times.sort((one, other) => one - other);
  const mean = times.reduce((sum, time) => sum + time) / TICKS;
  return { mean, p99: times[Math.floor(TICKS * 0.99)], bytes: bytes / TICKS, snapshots: state.play.snapshots ?? [] };
}

const patch = (feed, view, tick) => feed.advance(new CachedView('', view), tick).binary;
const whole = (_feed, view) => Buffer.from(JSON.stringify(view));
const round = (number, digits = 2) => Number(number.toFixed(digits));

const CASES = [
  ['rescue', 256, 128, 200],
  ['rescue', 64, 32, 200],
  ['rescue', 256, 128, 50],
  ['colony', 256, 128, 200],
];
for (const warmUp of CASES) measure(...warmUp, patch);
console.log(`${TICKS} ticks each on ${machine}.`);
console.table(
  CASES.map(([rules, cols, rows, count]) => {
    const [ours, peer] = [patch, whole].map((send) => measure(rules, cols, rows, count, send));
    return {
      rules,
      map: `${cols} × ${rows}`,
      lemmings: count,
      'mean ms': round(ours.mean),
      'p99 ms': round(ours.p99),
      'time ÷ whole JSON': round(ours.mean / peer.mean),
      bytes: Math.round(ours.bytes),
      'bytes ÷ whole JSON': round(ours.bytes / peer.bytes, 3),
      'rewind KB': Math.round(JSON.stringify(ours.snapshots).length / 1000),
    };
  }),
);
