import { describe, expect, test } from 'vitest';
import { checkGame } from '../../../library/testing/index.ts';
import { playerSeats, unchangedSeats } from '../../../shared/game.ts';
import { bluff, counting, gameOf, no, PAIR, tug } from '../../support/small-games.ts';

const FEW = { matches: 8 };
const noBots = { legalInputs: undefined };
const onePlus = { input: (_view, _seat, random) => random.pick([0, 1, 2, undefined]) };
const afterAct = (change) => ({
  act(state, ...rest) {
    const acted = counting.act(state, ...rest);
    return acted.total >= 4 ? change(acted, state) : acted;
  },
});
const withBot = (own) => ({
  ...noBots,
  seats: () => PAIR.map((id) => ({ id, required: true, bots: ['own'], standIn: true })),
  bots: { own },
});
const nextAfter = (changed) => ({ next: (state) => (state.total < 4 ? counting.next(state) : changed(state)) });
const openSeats = { seats: () => playerSeats([]).slice(0, 2) };
const ending = (outcome) => ({ outcome: ({ winner }) => (winner ? outcome : undefined) });
const ranking = (...changes) =>
  ending({ standings: changes.map((change) => ({ seat: 'player1', rank: 1, score: 0, ...change })) });
const reportOf = (game, settings) => checkGame(game, { ...FEW, ...settings }).catch((error) => error);

describe('a sound game passes', () => {
  const autoplay = ({ turn }) => ({ seat: turn, input: 1 });
  test.each([
    ['with legal inputs', gameOf(counting)],
    [
      'with its own bot',
      gameOf(
        counting,
        withBot(() => ({ input: 1 })),
      ),
    ],
    ['with an input function', gameOf(counting, noBots), { ...onePlus, churn: false }],
    ['with autoplay', gameOf(counting, { ...noBots, autoplay }), { churn: false }],
    ['in real time', gameOf(tug)],
    ['in real time, with no bots', gameOf(tug, noBots), onePlus],
    ['with secrets and simultaneous turns', gameOf(bluff)],
    [
      'that reads the time for no effect',
      gameOf(
        counting,
        afterAct((state) => Date.now() && state),
      ),
    ],
    ['whose view has an undefined member', gameOf(counting, { view: (state) => ({ ...state, mine: undefined }) })],
    ['whose outcome is null until the end', gameOf(counting, { outcome: (state) => counting.outcome(state) ?? null })],
    [
      'that ends only while all its players are there',
      gameOf(tug, {
        seats: () => PAIR.map((id) => ({ id, required: true, bots: [], standIn: false })),
        ...noBots,
        reseat: (state, roster) => ({ ...state, lacks: roster.filter(({ away }) => !away).length < 2 }),
        outcome: (state) => (state.lacks ? undefined : tug.outcome(state)),
      }),
      { ...onePlus, steps: 200, matches: 20 },
    ],
    ['that has no end, if it says so', gameOf(tug, { outcome: () => undefined }), { steps: 50, endless: true }],
  ])('%s', (_, game, settings) => checkGame(game, { ...FEW, ...settings }));
});

let counter = 0;
const identities = new WeakSet();

test.each([
  ['a Set', afterAct((state) => ({ ...state, said: [new Set()] })), /not JSON.\nact .* state.said\[0\] is a Set/],
  ['NaN', { reseat: (state) => ({ ...state, mean: 0 / 0 }) }, /reseat .* state.mean is NaN/],
  ['a Map in a view', { view: (state) => ({ ...state, seen: new Map() }) }, /view.seen is a Map/],
  ['a Set in a bot’s memory', withBot(() => ({ input: 1, memory: new Set() })), /memory is a Set/],
  ['a Set that is remembered', { remember: () => new Set() }, /remember is a Set/],
  ['a missing return', { reseat() {} }, /reseat returned nothing/],
  ['a push', afterAct((state, before) => before.said.push(1) && state), /in place.\nact wrote to state.said\[\d\]/],
  ['a view that writes', { view: (state) => Object.assign(state, { seen: 1 }) }, /view wrote to state.seen/],
  ['a bot that writes', withBot(({ said }) => ({ input: said.push(0) && 1 })), /"own" wrote to view.said\[0\]/],
  ['Math.random', afterAct((state) => ({ ...state, die: Math.random() })), /repeatable.\nstate.die .*Math.random/],
  ['Date.now', afterAct((state) => ({ ...state, at: Date.now() })), /state.at .*Date.now/],
  ['a date as text', afterAct((state) => ({ ...state, day: Date() })), /state.day .*Date/],
  ['a date', afterAct((state) => ({ ...state, year: new Date().getFullYear() })), /state.year .*new Date/],
  ['a clock in a view', { view: (state) => ({ ...state, at: performance.now() }) }, /views.spectators.at .*perf/],
  ['a bot with Math.random', withBot(() => ({ input: Math.random() < 0.5 ? 1 : 2 })), /repeatable.*Math.random/s],
  [
    'a variable of the module, though setup resets it',
    {
      ...afterAct((state) => ({ ...state, id: counter++ })),
      setup(options) {
        counter = 0;
        return counting.setup(options);
      },
    },
    /state.id .*outside the state/,
  ],
  [
    'a reliance on identity',
    afterAct((state, before) => identities.add(state.said) && { ...state, known: identities.has(before.said) }),
    /state.known .*after a restart/,
  ],
  ['a wait for nobody', nextAfter(() => ({ waitingFor: ['ghost'], realTime: false })), /stall.\n.*ghost, where nobody/],
  ['a wait for a leaver', openSeats, /waits for player\d, where nobody sits/, { players: 2 }],
  [
    'a wakeAt that stays',
    nextAfter(() => ({ waitingFor: [], wakeAt: 5, realTime: true })),
    /still gives a wakeAt of 5/,
  ],
  ['a wakeAt of NaN', nextAfter(() => ({ waitingFor: [], wakeAt: 0 / 0, realTime: false })), /wakeAt of NaN/],
  [
    'deadlines that only wait on',
    {
      next: ({ at = 0 }) => ({ waitingFor: ['ghost'], wakeAt: at + 1000, realTime: false }),
      tick: (state, at) => ({ ...state, at }),
    },
    /After 100 ticks it still waits for ghost/,
  ],
  ['inputs that do nothing', afterAct((_state, before) => before), /No input has changed the state/],
  ['a seat with no legal input', { legalInputs: ({ total }) => (total < 4 ? [1] : []) }, /lists nothing|no legal/],
  ['a match with no end', { outcome: () => undefined }, /no outcome after 30 steps/, { steps: 30 }],
  [
    'a match with no end, after one that ended',
    {
      setup: (options, _roster, seed) => ({ ...counting.setup(options), ends: seed % 2 === 0 }),
      outcome: (state) => (state.ends ? counting.outcome(state) : undefined),
    },
    /does not end.\nThere is no outcome after 60 steps.*{ seed: [2-8], matches: 1 }/s,
    { steps: 60 },
  ],
  ['an outcome with no standings', ending({ winner: 'player1' }), /not valid.\noutcome returned .*: standings: /],
  ['a standing of no seat', ranking({ seat: 'zed' }), /there is no seat "zed"/],
  ['a rank of 0', ranking({ rank: 0 }), /standings.0.rank: /],
  ['a score that is text', ranking({ score: 'x' }), /standings.0.score: /],
  ['a seat that is ranked twice', ranking({}, {}), /player1 has two standings/],
  ['a score so far that is text', { ...ending(undefined), score: () => 'x' }, /score returned "x"/, { steps: 30 }],
  ['a rating with no order', { tables: { rate: () => ({ score: 1 }) } }, /rate returned .*: order: /],
  [
    'a hidesNothing that is untrue',
    { view: (state, eyes) => ({ ...state, hint: eyes === 'all' && state.total > 3 }) },
    /hidesNothing is true, but for 'all' view.hint is true, and for a spectator it is false/,
  ],
  [
    'a bot that writes to its memory',
    withBot((_view, _seat, memory = { turns: 0 }) => ({ input: ++memory.turns && 1, memory })),
    /changes its memory in place.\nThe bot "own" wrote to memory.turns/,
  ],
  [
    'a write to what was remembered',
    { remember: () => [], setup: (options, _roster, _seed, memory = []) => memory.push(1) && counting.setup(options) },
    /setup wrote to memory\[0\]/,
  ],
  ['a bot that is missing', { ...withBot(), bots: {} }, /offers the bot "own", which is not in bots/],
  ['a bot’s input of the wrong shape', withBot(() => ({ input: 3 })), /"own" sent 3 .* fails the input schema/],
  ['a bot that returns a bare input', withBot(() => 1), /"own" returned 1/],
  [
    'a bot’s refused input',
    { ...withBot(() => ({ input: 1 })), ...afterAct(() => no('too-far')) },
    /breaks the rules.\nThe bot "own" gave 1 for player2, which was refused as too-far/,
  ],
  ['a listed input that is not legal', { legalInputs: () => [1, 2, 3] }, /3 for player\d, which .* (bad-input|schema)/],
  ['a throw', { reseat: (state, roster) => roster[5].seat && state }, /throws.\nreseat threw: Cannot read/],
  ['a throw in the lobby', { preview: () => null.name }, /preview threw/],
])('%s is reported', async (_, changes, report, settings) => {
  expect((await reportOf(gameOf(counting, changes), settings))?.message).toMatch(report);
});

test('a report has the seed, the steps, the input and the game’s own error, and its seed gives it again', async () => {
  const error = new Error('Seven!');
  const game = gameOf(
    counting,
    afterAct((state) => {
      if (state.said.join('').startsWith('222')) throw error;
      return state;
    }),
  );
  const report = await reportOf(game, { matches: 50 });
  expect(report.cause).toBe(error);
  expect(report.message).toMatch(/^The game "small" throws.\nact threw: Seven!\n\nSeed \d+, step \d+:\n {2}step/);
  expect(report.message).toMatch(/\nSeats: player1 is .*\nOptions: {"goal":10}\n/);
  const seed = Number(/{ seed: (\d+), matches: 1 }/.exec(report.message)[1]);
  expect((await reportOf(game, { seed, matches: 1 })).message).toBe(report.message);
});

test('people come, go, drop, return and change seats, but never leave a fixed seat for another', async () => {
  const seen = new Set();
  const seats = () => playerSeats([]).map((seat) => ({ ...seat, fixed: seat.id === 'player1' }));
  const reseat = (state, roster, _now, returning) => {
    for (const { seat, holder, away } of roster) {
      const was = state.roster.find((player) => holder && player.holder === holder);
      if (was && was.seat !== seat) seen.add(was.seat === 'player1' ? 'left a fixed seat' : 'moved');
      else if (was && was.away !== away) seen.add(away ? 'away' : 'back');
      else if (holder && !was) seen.add(seat in returning ? 'returned' : 'came');
    }
    if (unchangedSeats(state.roster, roster).length < state.roster.length) seen.add('went');
    return { ...state, roster };
  };
  const setup = (_options, roster) => ({ ...tug.setup(), roster });
  const next = ({ at }) => ({ wakeAt: at + 2000, waitingFor: [], realTime: true });
  const rules = { seats, setup, reseat, next, progress: () => 1, outcome: () => undefined };
  await checkGame(gameOf(tug, rules), { steps: 100, endless: true });
  expect([...seen].sort()).toEqual(['away', 'back', 'came', 'moved', 'returned', 'went']);
});

test('the clocks and Math.random are left as they were, even after a fault', async () => {
  const globals = () => [Math.random, Date, Date.now, performance.now];
  const before = globals();
  await reportOf(gameOf(counting, { tick: null, act: () => null.name }));
  await reportOf(gameOf(counting, { act: () => null.name }));
  expect(globals()).toEqual(before);
});

test.each([
  [counting, {}, /give it what register/],
  [gameOf(counting, { tick: undefined }), {}, /lack tick/],
  [gameOf(counting), { goal: 3 }, /"goal".*The settings are options, matches/],
  [gameOf(counting), { matches: 0 }, /matches: /],
  [gameOf(counting), { options: { goal: 'far' } }, /options: goal: /],
  [gameOf(counting), { players: 3 }, /have 2 seats/],
  [gameOf(counting, noBots), {}, /nothing can play "small"/],
])('mistaken arguments are explained (%#)', async (game, settings, message) => {
  await expect(checkGame(game, settings)).rejects.toThrow(message);
});
