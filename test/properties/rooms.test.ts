import { expect, test } from 'vitest';
import { GAMES } from '../../server/games/built-in.ts';
import { Random } from '../../shared/random.ts';
import { onSeeds, TIMEOUT } from './seeds.ts';
import { COMING_AND_GOING, nameOf, RULE_SETS, Simulation } from './simulation.ts';

test('whatever happens at a party, the room and its clients stay sound', { timeout: TIMEOUT }, async () => {
  const reached = new Set();
  await onSeeds(2 * RULE_SETS.length, (random, seed) =>
    Simulation.run({ random, ruleSet: RULE_SETS.at(seed % RULE_SETS.length), steps: 150, reached }),
  );
  const wanted = [
    ...RULE_SETS.map(([game, options]) => nameOf(game, options)),
    ...GAMES.flatMap(({ id }) => [`finished ${id}`, `crashed in ${id}`]),
    ...['person', 'program', 'bot', 'a change that waited'],
    ...['host', 'absence', 'restart', 'storage'].map((cause) => `paused by ${cause}`),
  ];
  expect(wanted.filter((one) => !reached.has(one))).toEqual([]);
});

test('so they do with a crowd at several tables', { timeout: TIMEOUT }, async () => {
  const reached = new Set();
  await onSeeds(RULE_SETS.length, (random, seed) =>
    Simulation.run({ random, ruleSet: RULE_SETS.at(seed % RULE_SETS.length), steps: 150, reached, crowd: 20 }),
  );
  const wanted = ['round with tables', 'arena with tables', 'a friendly match', 'a match cut short'];
  expect(wanted.filter((one) => !reached.has(one))).toEqual([]);
});

const LONG_MATCHES = {
  pacman: { target: 100_000 },
  wumpus: { deadline: 20 },
  lemmings: { goal: 50, map: '#####\n#E O#\n#####' },
  hangman: { rounds: 20, seconds: 20 },
};

test('as people come, go and change seats, what they earned or suffered follows them', {
  timeout: TIMEOUT,
}, async () => {
  const reached = new Set();
  // Of Pacman's rule sets only `versus` has points that belong to a person, and few runs see one with points replaced.
  const versus = RULE_SETS.find(([, { rules }]) => rules === 'versus');
  const ruleSets = [...RULE_SETS, ...RULE_SETS, ...Array(8).fill(versus)];
  await onSeeds(ruleSets.length, (random, seed) => {
    const [game, options] = ruleSets.at(seed % ruleSets.length);
    const ruleSet = [game, { ...options, ...(options.rules !== 'rescue' && LONG_MATCHES[game]) }];
    return Simulation.run({ random, ruleSet, steps: 200, odds: COMING_AND_GOING, reached });
  });
  const wanted = ['a reload in mid-turn', ...GAMES.flatMap(({ id }) => [`came back to ${id}`, `replaced in ${id}`])];
  expect(wanted.filter((one) => !reached.has(one))).toEqual([]);
});

test.each([
  ['forgets what a leaver had', { progress: undefined }, { mode: 'race', rounds: 20 }, /and had \[\{/],
  [
    'keeps it for the seat',
    { reseat: (state, roster) => ({ ...state, roster }) },
    { mode: 'race', rounds: 20 },
    /and had/,
  ],
  ['shows everyone a spectator’s view', { eyes: () => [] }, { mode: 'race' }, /deep-equal/],
  [
    'forgets what it is waiting for',
    { next: () => ({ waitingFor: [], realTime: false }) },
    { mode: 'together' },
    /stuck/,
  ],
  [
    'keeps what JSON cannot',
    { remember: () => Number.NaN, outcome: () => ({ standings: [] }) },
    { mode: 'together' },
    /NaN/,
  ],
])('the simulation catches a game that %s', async (_name, fault, options, message) => {
  const games = GAMES.map((game) => (game.id === 'hangman' ? { ...game, rules: { ...game.rules, ...fault } } : game));
  const run = Simulation.run({
    random: Random.fromSeed(1),
    ruleSet: ['hangman', options],
    steps: 400,
    odds: COMING_AND_GOING,
    games,
  });
  await expect(run).rejects.toThrow(message);
});
