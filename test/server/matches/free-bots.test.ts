import { describe, expect, test } from 'vitest';
import { Party } from '../../../library/testing/index.ts';
import { GAMES } from '../../../server/games/built-in.ts';
import { simulate } from '../../../server/matches/simulation.ts';
import { search } from '../../../server/matches/state/search/search.ts';
import { newMatch } from '../../../server/matches/state/step.ts';
import { register } from '../../../shared/game.ts';
import { Random } from '../../../shared/random.ts';
import { bluff, counting, duel, gameOf, no, otherOf, PAIR, tug } from '../../support/small-games.ts';

const botsOf = ({ rules }) => rules.seats(rules.options.parse({}))[0].bots;
const range = (length) => Array.from({ length }, (_, index) => index);

/** How many of the matches `player2` wins. A small budget is enough for these games. */
async function winsOf(game, bots, matches, steps = 400) {
  const rules = { ...game.rules, searchLimits: { steps } };
  const holders = new Map(bots.map((bot, index) => [PAIR[index], { bot, name: null }]));
  const options = rules.options.parse({});
  const play = (seed) => simulate(rules, { options, players: 2, holders, seed, until: 600_000 });
  return (await Promise.all(range(matches).map(play))).filter(({ state }) => state.winner === 'player2').length;
}

describe('which bots a seat is offered', () => {
  const own = (names) => ({
    seats: () => [{ id: 'player1', required: true, standIn: true, bots: names }],
    bots: { owl: () => ({ input: 1 }), random: () => ({ input: 2 }) },
  });
  test.each([
    ['no bots of its own', gameOf(counting), ['random', 'search']],
    ['bots of its own, one of which is `random`', gameOf(counting, own(['owl'])), ['owl', 'search']],
    ['secrets', gameOf(bluff), ['random']],
    ['secrets in this mode', gameOf(counting, { hidesNothing: ({ goal }) => goal < 5 }), ['random']],
    ['no list', gameOf(counting, { legalInputs: undefined }), []],
    ['been registered twice', gameOf(gameOf(counting).rules), ['random', 'search']],
  ])('in a game that has %s', (_, game, bots) => expect(botsOf(game)).toEqual(bots));

  test('a game with no list is registered as it is', () => {
    for (const { rules } of GAMES) expect(register('again', { en: 'Again' }, rules).rules).toBe(rules);
  });
});

test('the lobby offers both, and search plays on after a crash', async () => {
  const { party, host } = await Party.of(gameOf(counting), { goal: 7 });
  expect(host.room.lobby.bots.player2).toEqual(['random', 'search']);
  await host.send({ type: 'bot', seat: 'player2', bot: 'search' });
  await party.start(host);
  await host.play(2);
  await party.crash();
  const ann = await party.rejoin(host);
  await party.pass(900);
  expect(ann.view.total).toBe(4);
});

test('search beats random, in turns and in real time', async () => {
  const short = gameOf(counting, { setup: () => counting.setup({ goal: 6 }) });
  expect(await winsOf(short, ['random', 'search'], 10)).toBe(10);
  const sprint = gameOf(tug, { tick: (state, at) => ({ ...tug.tick(state, at * 4), at }) });
  expect(await winsOf(sprint, ['random', 'search'], 10)).toBeGreaterThan(6);
});

test('in real time a bot with no legal input passes, as does one whose input another has spoilt', async () => {
  const act = (state, seat) => (state.rope ? no('taken') : { ...state, rope: seat === 'player1' ? -1 : 1 });
  const grab = gameOf(tug, { act, legalInputs: ({ rope }) => (rope ? [] : [1]) });
  expect(await winsOf(grab, ['random', 'random'], 1)).toBe(1);
});

/** `player2` wins by naming the one of four numbers that `answer` gives. */
const guessing = (setup, answer, view = () => null) =>
  gameOf(duel, {
    setup: (_options, _roster, seed) => ({ ...setup(seed), turn: 'player2', winner: null }),
    act: (state, seat, guess) => ({ ...state, winner: guess === answer(state) ? seat : otherOf(seat) }),
    view,
    legalInputs: () => range(4),
  });
const withDie = (seed) => ({ die: Random.fromSeed(seed).below(4) });
const withGenerator = (seed) => ({ random: Random.fromSeed(seed).state });
const roll = ({ random }) => new Random(random).below(4);
const withDeck = (seed) => ({ deck: Random.fromSeed(seed).shuffled(range(4)) });
const all = (state) => state;

/** `player1` picks first and unseen, and `player2` wins by picking the same. */
const matching = (empty, view) =>
  gameOf(duel, {
    setup: () => ({ picks: empty, winner: null }),
    act(state, seat, pick) {
      const picks = { ...state.picks, [seat]: `pick ${pick}` };
      const isOver = PAIR.every((one) => picks[one]);
      return { picks, winner: isOver ? PAIR[+(picks.player1 === picks.player2)] : null };
    },
    next: ({ picks }) => ({ waitingFor: PAIR.filter((seat) => !picks[seat]), realTime: false }),
    view,
    legalInputs: () => range(4),
  });
const whoHasPicked = ({ picks }) => PAIR.filter((seat) => picks[seat]);

test.each([
  ['a generator that the view leaves out', guessing(withGenerator, roll)],
  ['a generator that the view shows', guessing(withGenerator, roll, all)],
  [
    'a seed that the view shows',
    guessing(
      (seed) => ({ seed }),
      ({ seed }) => withDie(seed).die,
      all,
    ),
  ],
  ['a die that the view leaves out', guessing(withDie, ({ die }) => die)],
  [
    'a deck whose size is shown',
    guessing(
      withDeck,
      ({ deck }) => deck[0],
      ({ deck }) => deck.length,
    ),
  ],
  ['a choice that is not revealed yet', matching({}, whoHasPicked)],
  ['such a choice in a place of its own', matching({ player1: null, player2: null }, whoHasPicked)],
])('search does no better than chance against %s', async (_, game) => {
  // Chance wins 10 of 40, and a cheat all.
  expect(await winsOf(game, ['random', 'search'], 40, 150)).toBeLessThan(18);
});

test.each([
  ['as it is', guessing(withDie, ({ die }) => die, all)],
  [
    'in another form',
    guessing(
      withDie,
      ({ die }) => die,
      ({ die }) => `a ${die}`,
    ),
  ],
  [
    'in a list',
    guessing(
      withDeck,
      ({ deck }) => deck[0],
      ({ deck }) => deck.join(),
    ),
  ],
  ['of another’s choice', matching({}, ({ picks }) => Object.values(picks))],
])('search uses what the view shows %s', async (_, game) => {
  expect(await winsOf(game, ['random', 'search'], 10, 150)).toBe(10);
});

test('search sees what a deadline will bring, when the other has not chosen', async () => {
  const game = gameOf(duel, {
    setup: () => ({ pick: null, winner: null }),
    act: (state, _seat, pick) => ({ ...state, pick }),
    next: ({ pick }) => ({ wakeAt: 10_000, waitingFor: pick === null ? ['player2'] : [], realTime: false }),
    tick: (state) => ({ ...state, winner: PAIR[+(state.pick === 2)] }),
    legalInputs: () => range(4),
  });
  expect(await winsOf(game, ['random', 'search'], 5, 100)).toBe(5);
});

describe('a search', () => {
  function searchWith(changes, searchLimits) {
    const calls = { act: 0 };
    const act = (...given) => ++calls.act && (changes.act ?? counting.act)(...given);
    const rules = { ...counting, ...changes, act, searchLimits: searchLimits?.(calls) };
    const lineup = { roster: PAIR.map((seat) => ({ seat, kind: 'bot', away: false })), bots: {}, cast: [] };
    const match = newMatch({ options: { goal: 30 }, lineup, seeds: { game: 1, bots: 1 }, beat: 0, tick: 0 }, rules);
    const random = Random.fromSeed(1);
    return { input: search(match, rules, 'player1', random, [1, 2]), random: random.state, match, ...calls };
  }

  test('is the same each time, and takes a bounded count of steps', () => {
    const first = searchWith({});
    expect([first, first.act <= 6000]).toEqual([searchWith({}), true]);
  });

  test('takes fewer steps of a large state', () => {
    const setup = (options) => ({ ...counting.setup(options), map: '#'.repeat(100_000) });
    expect(searchWith({ setup }).act).toBeLessThan(100);
  });

  test('stops after 50 ms on a server’s clock', () => {
    expect(searchWith({}, (calls) => ({ now: () => calls.act * 10 })).act).toBe(5);
  });

  test('gives a legal input, and leaves the match alone, if the rules write to the state or throw', () => {
    const { input, match } = searchWith({ act: (state) => state.said.push(1).missing.name });
    expect([[1, 2].includes(input), match.state.said]).toEqual([true, []]);
  });
});
