// How the bots fare in the Wumpus descent, by team size. The figures were tuned on seeds from 1 to 2000, so the default is others.
import { parseArgs } from 'node:util';
import { simulate } from '../dist/server/matches/simulation.js';
import { wumpus } from '../dist/shared/games/wumpus/game.js';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '100001' },
    hunts: { type: 'string', default: '500' },
    teams: { type: 'string', default: '3,4,1,2,6,12' },
  },
});
const [first, count, ...teams] = [values.seed, values.hunts, ...values.teams.split(',')].map(Number);
if (![first, count, ...teams].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('--seed and --hunts take a whole number from 1, and --teams a list such as 3,4.');
  process.exit(1);
}
const options = wumpus.options.parse({ variant: 'descent' });

async function measure(players, bot) {
  const hunts = [];
  for (let seed = first; seed < first + count; seed++) {
    const { state } = await simulate(wumpus, { options, players, bot, seed, until: Infinity });
    hunts.push(wumpus.view(state, 'all'));
  }
  const total = (figure) => hunts.reduce((sum, hunt) => sum + Number(figure(hunt)), 0);
  const rounded = (figure) => Number(figure.toFixed(1));
  const perCent = (holds) => rounded((100 * total(holds)) / count);
  const rounds = hunts.map(({ round }) => round).sort((one, other) => one - other);
  return {
    hunters: players,
    bot,
    'won %': perCent(({ result }) => result === 'won'),
    'no oil %': perCent(({ result }) => result === 'no-light'),
    'no arrows %': perCent(({ result }) => result === 'no-arrows'),
    'last cave %': perCent(({ descent }) => descent.depth === descent.depths),
    'waits %': rounded((100 * total(({ descent }) => descent.waits)) / total(({ descent }) => descent.choices)),
    rounds: rounded(total(({ round }) => round) / count),
    '5th to 95th': [0.05, 0.95].map((share) => rounds[Math.floor(share * count)]).join(' to '),
    '20 to 40 %': perCent(({ round }) => round >= 20 && round <= 40),
    falls: rounded(total(({ log }) => log.filter(({ type }) => type === 'fell').length) / count),
  };
}

const rows = [];
for (const players of teams) {
  for (const bot of players > 1 ? ['planner', 'selfish'] : ['planner']) rows.push(await measure(players, bot));
}
console.log(`${count} hunts for each row, with seeds from ${first}.`);
console.table(rows);
