import { describe, expect, test } from 'vitest';
import { lemmings } from '../../../../shared/games/lemmings/game.ts';
import { CREW_LEVELS } from '../../../../shared/games/lemmings/levels/built-in.ts';
import { crewWork } from '../../../../shared/games/lemmings/levels/trials/crew-work.ts';
import { SKILLS } from '../../../../shared/games/lemmings/view.ts';
import { gather } from '../../../support/tables.ts';

const LADDER = CREW_LEVELS.map(({ id }) => id);
const rosterOf = (people) =>
  Array.from({ length: people }, (_, place) => ({ seat: `player${place + 1}`, kind: 'person', away: false }));

function begin(people, memory?, changes = {}) {
  const options = lemmings.options.parse({ ...lemmings.forParty(people), ...changes });
  return lemmings.setup(options, rosterOf(people), 1, memory);
}

/** Plays the stored solution through the game's inputs, from the turn `from`. */
function finish(first, from = 0) {
  const steps = [];
  let [state, now] = [first, 0];
  while (!lemmings.outcome(state)) {
    const { turn } = state.play.world;
    const move = turn >= from && lemmings.autoplay(state, now);
    if (move) steps.push({ seat: move.seat, lemming: move.input.lemming, turn });
    else now = lemmings.next(state).wakeAt || now;
    state = move ? lemmings.act(state, move.seat, move.input, now) : lemmings.tick(state, now);
  }
  return { state, steps, view: lemmings.view(state, []) };
}

describe.each(LADDER)('%s', (map) => {
  test.each([3, 4])('gives each of %i players three steps, some at the same time, over a minute or two', (people) => {
    const { steps, view } = finish(begin(people, undefined, { map }));
    const { fewest, overlap } = crewWork(
      steps,
      rosterOf(people).map(({ seat }) => seat),
    );
    expect(view.status).toBe('won');
    expect(fewest).toBeGreaterThanOrEqual(3);
    expect(overlap).toBeGreaterThanOrEqual(2);
    expect(view.turn / 4).toBeGreaterThan(55);
    expect(view.turn / 4).toBeLessThan(120);
  });

  test.each([2, 7])('is won by %i players', (people) => {
    expect(finish(begin(people, undefined, { map })).view.status).toBe('won');
  });
});

test('steps overlap only if they are close, by different players, and on different lemmings', () => {
  const steps = [
    ['a', 0, 0],
    ['a', 1, 1],
    ['b', 2, 20],
    ['a', 2, 21],
    ['b', 3, 40],
    ['a', 4, 48],
  ];
  const work = crewWork(
    steps.map(([seat, lemming, turn]) => ({ seat, lemming, turn })),
    ['a', 'b'],
  );
  expect(work).toEqual({ fewest: 2, overlap: 2 });
});

describe('a party', () => {
  const restarted = (state) =>
    state.roster.reduce(
      (next, { seat }) => (next.play.mostSaved === undefined ? lemmings.act(next, seat, { type: 'restart' }, 0) : next),
      state,
    );
  const ENDINGS = {
    quick: (state) => finish(state).state,
    // The crowd of the first level waits in safety.
    slow: (state) => finish(state, 320).state,
    retried: (state) => finish(restarted(state)).state,
    stopped: (state) => state,
  };

  /** The place in the ladder of each level that it is given. */
  function placesAfter(people, endings, first?) {
    const given = [begin(people, first)];
    for (const ending of endings) given.push(begin(people, lemmings.remember(ENDINGS[ending](given.at(-1)))));
    return given.map(({ play }) => LADDER.indexOf(play.id));
  }

  test.each([
    [4, ['quick', 'quick', 'quick'], [0, 3, 6, 9]],
    [2, ['quick', 'quick'], [0, 2, 4]],
    [4, ['slow'], [0, 1]],
    [4, ['retried', 'retried'], [0, 1, 2]],
    [4, ['quick', 'quick', 'stopped', 'stopped'], [0, 3, 6, 4, 2]],
    [4, ['stopped', 'stopped', 'stopped'], [0, 1, 2, 0]],
    [4, ['retried', 'retried', 'retried', 'stopped', 'stopped'], [0, 1, 2, 3, 4, 0]],
  ])('of %i whose matches end as %j is given the crew levels %j', (people, endings, places) => {
    expect(placesAfter(people, endings)).toEqual(places);
  });

  test('with a memory from an earlier release begins with the first crew level, and keeps what it had solved', () => {
    const state = begin(4, { solved: ['downstairs'], painted: null });
    expect(lemmings.remember(finish(state).state).solved).toEqual(['downstairs', LADDER[0]]);
  });

  test('that has solved them all is still given one that it has not just played', () => {
    const memory = { solved: LADDER, painted: null, party: { target: 14, recent: [LADDER[14]] } };
    expect(placesAfter(4, ['quick'], memory)).toEqual([13, 12]);
  });

  test('that keeps winning is given every crew level before it repeats one', () => {
    const places = placesAfter(4, Array(LADDER.length - 1).fill('quick'));
    expect(new Set(places).size).toBe(LADDER.length);
  });

  test('that plays a level again moves on afterwards, from the result card or from the lobby', async () => {
    const { party, host, people, start, settle } = await gather(2, 'lemmings');
    const giveUpAndStart = async (options) => {
      for (const person of people) await person.play({ type: 'give-up' });
      await party.pass(1000);
      await host.send({ type: 'start', options });
      await party.pass(host.room.match.countdown + 1000);
      return host.view.id;
    };
    await start();
    expect(await giveUpAndStart({ again: true })).toBe(LADDER[0]);
    expect(await giveUpAndStart({})).toBe(LADDER[1]);
    expect(await giveUpAndStart({ again: true })).toBe(LADDER[1]);
    await host.send({ type: 'stop' });
    await settle();
    expect(host.room.lobby.preview.id).toBe(LADDER[2]);
  });

  test.each([2, 3, 4, 5, 7, 12])('of %i at one table is dealt a skill each', (people) => {
    const { id, hands } = lemmings.view(begin(people), []);
    expect(LADDER).toContain(id);
    expect(hands.filter(({ skills }) => SKILLS.some((skill) => skills[skill] > 0))).toHaveLength(people);
  });

  test('of twelve at one table passes over a level that would leave some with nothing', () => {
    const memory = { solved: [], painted: null, party: { target: LADDER.indexOf('demolition'), recent: [] } };
    expect(begin(4, memory).play.id).toBe('demolition');
    expect(begin(12, memory).play.id).not.toBe('demolition');
  });

  test('of one, and an ordinary room of any size, begin with the first lesson and go on in order', () => {
    const ordinary = lemmings.setup(lemmings.options.parse({ rules: 'rescue', crew: true }), rosterOf(4), 1);
    for (const state of [begin(1), ordinary])
      expect(lemmings.view(state, [])).toMatchObject({ id: 'downstairs', nextLevel: 'three-crags', movesOn: false });
  });

  test('of seven plays one crew level at both tables, and another after the host has stopped the round', async () => {
    const { host, people, start, settle } = await gather(7, 'lemmings');
    const playing = () => [...new Set(people.map(({ view }) => view.id))];
    await start();
    expect(playing()).toEqual([LADDER[0]]);
    expect(host.view).toMatchObject({ nextLevel: 'auto', movesOn: true, look: 'desert' });
    await host.send({ type: 'stop' });
    await settle();
    expect(host.room.lobby.preview.id).toBe(LADDER[1]);
    await start();
    expect(playing()).toEqual([LADDER[1]]);
  });

  test('whose host picks a level goes back to its own ladder with the next one', () => {
    const view = lemmings.view(begin(4, undefined, { map: 'pagoda' }), []);
    expect(view).toMatchObject({ id: 'pagoda', nextLevel: 'auto', movesOn: false });
  });
});
