import { describe, expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { DIRECTIONS } from '../../../../shared/games/pacman/maze.ts';
import { nextStepAt, predictSteps } from '../../../../shared/games/pacman/prediction.ts';
import { MAX_HOLD_MS } from '../../../../shared/games/pacman/steering.ts';
import { Random } from '../../../../shared/random.ts';
import { players, versus } from './continuous.ts';
import { accepted, start } from './play.ts';

const COMB = ['###########', '#P........#', '##.#.#.#.##', '###########', '#o#H#H#H#H#', '###########'].join('\n');

/** A match of people, which ticks up to the time of each call. */
function match(rules, options = {}) {
  let state = rules === 'versus' ? versus(options, players(3)) : start({ rules, ...options }, Array(5).fill('person'));
  const runUntil = (time) => {
    while (pacman.next(state).wakeAt <= time) state = pacman.tick(state, pacman.next(state).wakeAt);
  };
  const view = (eyes = 'all') => pacman.view(state, eyes);
  return {
    view,
    runUntil,
    state: () => state,
    actor: (index = 0) => view().actors[index],
    send(now, input, seat = view().actors[0].seat) {
      runUntil(now);
      state = accepted(pacman.act(state, seat, pacman.input.parse({ type: 'steer', ...input }), now));
    },
  };
}

describe.each(['lab', 'arcade'])('in %s, a numbered steer', (rules) => {
  /** Pacman runs right. `stepAt(n)` is when he leaves column `n`. */
  function running() {
    const game = match(rules, { maze: COMB, ghosts: 1 });
    game.send(0, { direction: 'right' });
    const first = nextStepAt(game.view(), game.actor());
    game.runUntil(first);
    const step = nextStepAt(game.view(), game.actor()) - first;
    return { ...game, stepAt: (col) => first + (col - 1) * step };
  }

  test.each([
    ['with no time is taken at the first gap', 1, undefined, 2],
    ['that comes early waits for its time', 1, 4, 4],
    ['that comes late is taken at the next gap', 4, 4, 6],
  ])('%s', (_title, arrivesAfter, from, turnsAt) => {
    const game = running();
    game.send(game.stepAt(arrivesAfter), { direction: 'down', seq: 7, at: from && game.stepAt(from) });
    game.runUntil(game.stepAt(9));
    expect(game.actor()).toMatchObject({ row: 2, col: turnsAt, ack: 7 });
  });

  test('is acknowledged only once a step has used it', () => {
    const game = running();
    game.send(game.stepAt(1), { direction: 'left', seq: 1, at: game.stepAt(3) });
    game.runUntil(game.stepAt(2));
    expect(JSON.stringify(game.view())).not.toMatch(/ack|left|held/);
    game.runUntil(game.stepAt(3));
    expect(game.actor()).toMatchObject({ col: 2, ack: 1 });
  });

  test('is not held for long, whatever time it names', () => {
    const game = running();
    game.send(game.stepAt(1), { direction: 'up', seq: 1, at: 1e12 });
    game.runUntil(game.stepAt(2) + MAX_HOLD_MS);
    expect(game.actor().ack).toBe(1);
  });

  test('is replaced by a plain one', () => {
    const game = running();
    game.send(game.stepAt(1), { direction: 'right', seq: 1 });
    game.send(game.stepAt(2), { direction: 'down', seq: 2, at: game.stepAt(4) });
    game.send(game.stepAt(2), { direction: 'right' });
    game.runUntil(game.stepAt(8));
    expect([game.actor().col, game.actor().ack]).toEqual([9, undefined]);
  });

  test('takes no more room when a thousand are held than when ten are', () => {
    const sizeAfter = (count) => {
      const game = running();
      for (let sent = 0; sent < count; sent++) game.send(game.stepAt(1), { direction: 'up', seq: 1, at: 1e12 });
      return JSON.stringify(game.state()).length;
    };
    expect(sizeAfter(1000)).toBe(sizeAfter(10));
  });

  test('is forgotten at a death, after which the view says when play goes on', () => {
    const game = match(rules, { maze: '#P.H#\n#####\n#o###', ghosts: 1 });
    game.send(0, { direction: 'left' }, 'ghost1');
    game.send(0, { direction: 'right', seq: 1 });
    while (game.view().lives === 3) {
      const { wakeAt } = pacman.next(game.state());
      game.send(wakeAt - 1, { direction: 'right', seq: 2, at: wakeAt + 1 });
      game.runUntil(wakeAt);
    }
    const { wakeAt } = pacman.next(game.state());
    expect([game.actor().ack, nextStepAt(game.view(), game.actor())]).toEqual([undefined, wakeAt]);
    game.runUntil(wakeAt);
    expect(game.actor().col).toBe(1);
  });
});

test('a view of `lab` says whether its turn waits for a program', () => {
  const waitsWith = (holders) => pacman.view(start({}, holders), []).waits;
  expect([waitsWith(['person', 'program']), waitsWith(['person', 'bot'])]).toEqual([true, undefined]);
});

test('the ghosts are told nothing of the steers of a Pacman that they do not see', () => {
  const ghostViews = (input) => {
    const game = match('versus', { maze: 'citadel' });
    game.send(0, { direction: 'up', ...input });
    game.runUntil(2500);
    return [game.view([]), game.actor().ack];
  };
  const [[plain], [numbered, ack]] = [ghostViews({}), ghostViews({ seq: 5 })];
  expect([numbered, ack]).toEqual([plain, 5]);
});

test.each([
  ['lab', 0, { ghosts: 0 }],
  ['lab', 1, { ghosts: 1 }],
  ['arcade', 0, { ghosts: 1 }],
  ['arcade', 1, { ghosts: 1 }],
  ['versus', 0, {}],
  ['versus', 1, {}],
])('in %s, the steps that are predicted for actor %i are those that the rules take', (rules, index, options) => {
  let compared = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const random = Random.fromSeed(seed);
    const game = match(rules, { maze: 'classic', ...options });
    const { seat } = game.actor(index);
    const own = () => game.view().actors.find((actor) => actor.seat === seat);
    let [now, wish, seq] = [2500, null, 0];
    game.runUntil(now);
    const isCalm = ({ lives = 3, power = 0, frightEnds = 0, actors }) =>
      lives === 3 && power === 0 && frightEnds === 0 && actors.every(({ startsAt }) => !startsAt);
    for (let round = 0; round < 40; round++, now += 400) {
      const times = [random.below(150), 150 + random.below(100)];
      const held = times.map((ms) => ({ direction: random.pick(DIRECTIONS), seq: ++seq, at: now + 1 + ms }));
      const last = predictSteps(game.view(), own(), { wish, move: null, held }, now + 400).at(-1);
      for (const steer of held) game.send(now, steer, seat);
      game.runUntil(now + 400);
      if (!isCalm(game.view())) break;
      const { row, col, direction } = last.to;
      expect({ ...own(), end: nextStepAt(game.view(), own()) }, `seed ${seed}`).toMatchObject({
        row,
        col,
        direction,
        end: last.end,
      });
      // A step in a tunnel may outlast the round, and leave a steer held.
      if (own().ack !== seq) break;
      wish = held[1].direction;
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(200);
});

test('a lab view has the same keys before and after a death, and at the end, so that it is never sent whole', () => {
  const { view, runUntil, send } = match('lab', { maze: '######\n#oP.H#\n######', ghosts: 1 });
  const keys = Object.keys(view());
  for (let now = 0; !view().result; now += 125) {
    send(now, { direction: 'left' }, 'ghost1');
    runUntil(now + 125);
    expect(Object.keys(view())).toEqual(keys);
  }
  expect(view()).toMatchObject({ result: 'ghosts', lives: 0 });
});
