// How `expert` fares against each team of four ghosts, and how long the bots take to decide.
// Options: --seeds N (200), --first SEED (1), --maze NAME (classic), --team NAME (all; may be repeated).
import { parseArgs } from 'node:util';
import { playLabMatch } from '../dist/server/games/pacman/headless.js';
import { pacman } from '../dist/shared/games/pacman/game.js';
import { machine } from './support/machine.js';

const LIVES = 3;
const ARCADE_FOUR = ['blinky', 'pinky', 'inky', 'clyde'];
const fourOf = (bot) => [bot, Array(4).fill(bot)];
const TEAMS = new Map([
  ...['random', 'smart-random', 'chaser'].map(fourOf),
  ['arcade', ARCADE_FOUR],
  ...[...ARCADE_FOUR, 'pack'].map(fourOf),
]);

const { values: flags } = parseArgs({
  options: {
    seeds: { type: 'string', default: '200' },
    first: { type: 'string', default: '1' },
    maze: { type: 'string', default: 'classic' },
    team: { type: 'string', multiple: true, default: [...TEAMS.keys()] },
  },
});
const seeds = Array.from({ length: Number(flags.seeds) }, (_, index) => Number(flags.first) + index);
const options = pacman.options.parse({ maze: flags.maze, ghosts: 4 });
const mistake =
  pacman.preview(options).message ??
  (seeds.length > 0 && seeds.every(Number.isInteger)
    ? null
    : '--seeds is a count from 1, and --first a whole number.') ??
  (flags.team.every((team) => TEAMS.has(team)) ? null : `The teams are ${[...TEAMS.keys()].join(', ')}.`);
if (mistake) {
  console.error(mistake);
  process.exit(2);
}

// A match looks its bots up by name, so these timed ones take their places.
let clocks;
for (const [name, bot] of Object.entries(pacman.bots)) {
  pacman.bots[name] = (...situation) => {
    const clock = name === 'expert' ? clocks.expert : clocks.ghost;
    const start = performance.now();
    const decision = bot(...situation);
    clock.ms += performance.now() - start;
    clock.decisions++;
    return decision;
  };
}

const rows = {};
for (const team of flags.team) {
  clocks = { expert: { ms: 0, decisions: 0 }, ghost: { ms: 0, decisions: 0 } };
  const matches = [];
  for (const seed of seeds)
    matches.push(await playLabMatch({ options, contenders: ['expert', ...TEAMS.get(team)], seed }));
  const count = (test) => matches.filter(test).length;
  const mean = (figure) => matches.reduce((sum, match) => sum + figure(match), 0) / matches.length;
  const perDecision = ({ ms, decisions }) => Number((ms / decisions).toFixed(3));
  rows[team] = {
    wins: count(({ result }) => result === 'pacman'),
    'no death': count(({ result, lives }) => result === 'pacman' && lives === LIVES),
    unfinished: count(({ result }) => result === 'unfinished'),
    'lives lost': Number(mean(({ lives }) => LIVES - lives).toFixed(2)),
    score: Math.round(mean(({ score }) => score)),
    // If the seeds all gave one match, the other figures would mean nothing.
    distinct: new Set(matches.map(({ score, turns, lives }) => `${score} ${turns} ${lives}`)).size,
    'expert ms': perDecision(clocks.expert),
    'ghost ms': perDecision(clocks.ghost),
  };
}
console.log(`expert in ${flags.maze}, ${seeds.length} seeds from ${seeds[0]}, on ${machine}.`);
console.table(rows);
