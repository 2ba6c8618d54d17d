// What a full room costs its players and its server. docs/performance.md has the method.
import { parseArgs } from 'node:util';
import { number } from './support/figures.js';
import { machine } from './support/machine.js';
import { simulateNight } from './support/night.js';
import { playAtOneTable } from './support/one-table.js';
import { playAtTables } from './support/tables.js';

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    seconds: number(10),
    people: number(120),
    minutes: number(60),
    seed: number(1),
    checkout: { type: 'string' },
    json: { type: 'boolean' },
  },
});
const [SMALL, LARGE, seconds] = [6, Number(values.people), Number(values.seconds)];
const percent = (share) => `${(100 * share).toFixed(0)}%`;

async function tables() {
  const [small, large] = [await playAtTables(SMALL, seconds), await playAtTables(LARGE, seconds)];
  const row = (game) => {
    const both = (name, digits = 0) => `${large[game][name].toFixed(digits)} (${small[game][name].toFixed(digits)})`;
    const columns = {
      tables: both('tables'),
      'start, ms': both('startMs'),
      'bytes a second': both('meanBytes'),
      'at most': both('mostBytes'),
      'big screen': both('tvBytes'),
      'p99 late, ms': both('late99'),
      cores: both('cores', 2),
      'peak MB': both('peakMB'),
    };
    return [game, columns];
  };
  console.log(`${LARGE} people at tables, and in brackets ${SMALL}:`);
  console.table(Object.fromEntries(Object.keys(large).map(row)));
  return { tables: { small, large } };
}

async function night() {
  const simulate = (count) => simulateNight(count, Number(values.minutes), Number(values.seed));
  const nights = { [SMALL]: await simulate(SMALL), [LARGE]: await simulate(LARGE) };
  const row = ([count, { minutes, games, leastShare, meanShare, longestWaitS }]) => [
    `${count} people`,
    {
      minutes: `${minutes.toFixed(0)}: ${Object.entries(games)
        .map(([game, own]) => `${game} ${own.toFixed(0)}`)
        .join(', ')}`,
      'in a match, least': percent(leastShare),
      mean: percent(meanShare),
      'longest wait, s': longestWaitS.toFixed(0),
    },
  ];
  console.log('A night that runs itself:');
  console.table(Object.fromEntries(Object.entries(nights).map(row)));
  return { night: nights };
}

const PARTS = { 'one-table': () => playAtOneTable({ seconds, checkout: values.checkout }), tables, night };
// Another checkout may have no tables.
const only = values.only ?? (values.checkout && 'one-table');
if (only && !PARTS[only]) throw new Error(`--only is one of: ${Object.keys(PARTS).join(', ')}.`);

console.log(`On ${machine}.\n`);
const figures = {};
for (const part of only ? [PARTS[only]] : Object.values(PARTS)) Object.assign(figures, await part());
if (values.json) console.log(JSON.stringify(figures));
