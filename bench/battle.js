// Lemmings battles, played through the engine of `lantern simulate`: the bot against idle and random colonies, and against itself.
// Usage: node bench/battle.js [MATCHES] [MAP...]
import { simulate } from '../dist/server/matches/simulation.js';
import { ARENAS } from '../dist/shared/games/lemmings/battle/choose.js';
import { lemmings } from '../dist/shared/games/lemmings/game.js';
import { colonyOf, leadersOf, SKILLS, whyCannotAssign } from '../dist/shared/games/lemmings/view.js';
import { Refusal } from '../dist/shared/refusal.js';
import { machine } from './support/machine.js';

const [count = 100, ...only] = process.argv.slice(2);
const MATCHES = Number(count);
/** The maps and the bot were tuned on lower seeds. */
const FIRST_SEED = 10_000;
const WAIT = { input: { type: 'wait' } };
const { foreman } = lemmings.bots;

/** Gives any skill to any of its lemmings, about every 3 s. */
function atRandom(view, seat, _memory, random) {
  const [colony, skill] = [colonyOf(view, seat), random.pick(SKILLS)];
  if (random.below(10) > 0) return WAIT;
  const takers = view.lemmings.flatMap((one, index) =>
    one.colony === colony && !whyCannotAssign(one, skill) ? index : [],
  );
  return takers.length > 0 ? { input: { type: 'assign', lemming: random.pick(takers), skill } } : WAIT;
}

/** `player1` has the bot, and the other seats `rival`. Only the random rival's refused inputs are dropped. */
async function play({ id, bases }, seed, rival = foreman) {
  let skills = 0;
  const rules = {
    ...lemmings,
    bots: { foreman: (view, seat, ...rest) => (seat === 'player1' ? foreman : rival)(view, seat, ...rest) },
    act(state, seat, input, now) {
      const next = lemmings.act(state, seat, input, now);
      if (seat === 'player1' && input.type === 'assign') skills++;
      return next instanceof Refusal && seat !== 'player1' && rival === atRandom ? state : next;
    },
  };
  const options = lemmings.options.parse({ rules: 'battle', map: id });
  const { state, now } = await simulate(rules, { options, players: bases.length, seed, until: Infinity });
  const view = lemmings.view(state, []);
  return { ...view, own: colonyOf(view, 'player1'), skills, ms: now };
}

async function playMany(arena, matches, rival) {
  const played = [];
  for (let match = 0; match < matches; match++) played.push(await play(arena, FIRST_SEED + match, rival));
  return played;
}

const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const mean = (items, of) => sum(items, of) / items.length;
const percent = (share) => Math.round(100 * share);
const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];
/** A shared win is split. */
const winOf = ({ tallies }, colony) => Number(leadersOf(tallies).includes(colony)) / leadersOf(tallies).length;
const total = (matches, what) => sum(matches, ({ tallies }) => sum(tallies, (tally) => tally[what]));

function against(matches) {
  const score = mean(matches, ({ tallies, own }) => tallies[own].score);
  return `${percent(mean(matches, (match) => winOf(match, match.own)))}%, ${Math.round(score)} home`;
}

function marginOf({ tallies }) {
  const [first, second] = tallies.map(({ score }) => score).sort((one, other) => other - one);
  return first - second;
}

const table = {};
for (const arena of ARENAS.filter(({ id }) => only.length === 0 || only.includes(id))) {
  const idle = await playMany(arena, Math.ceil(MATCHES / 5), () => WAIT);
  const random = await playMany(arena, Math.ceil(MATCHES / 5), atRandom);
  const before = process.cpuUsage();
  const bots = await playMany(arena, MATCHES);
  const { user, system } = process.cpuUsage(before);
  table[arena.id] = {
    'v idle': against(idle),
    'v random': against(random),
    'wins by colony %': arena.bases.map((_, colony) => percent(mean(bots, (match) => winOf(match, colony)))).join(' '),
    'seat 1 %': percent(mean(bots, (match) => winOf(match, match.own))),
    home: Math.round(total(bots, 'score') / MATCHES / arena.bases.length),
    'stolen %': percent(total(bots, 'stolen') / total(bots, 'score')),
    margin: median(bots.map(marginOf)),
    'draws %': percent(mean(bots, (match) => Number(marginOf(match) === 0))),
    'skills/min': Math.round((60_000 * sum(bots, ({ skills }) => skills)) / sum(bots, ({ ms }) => ms)),
    'core % for 20': Number(((20 * 100 * (user + system)) / 1000 / sum(bots, ({ ms }) => ms)).toFixed(1)),
  };
}
console.log(`${MATCHES} matches of bots on each map, and a fifth as many against each other rival, on ${machine}.`);
console.table(table);
