import { expect, test, vi } from 'vitest';
import { LEVELS } from '../../../../../shared/games/lemmings/levels/built-in.ts';
import { verdict } from '../../../../../web-client/games/lemmings/ui/verdict.ts';
import { solve } from '../../../../shared/games/lemmings/solve.ts';

vi.mock(
  '../../../../../web-client/games/lemmings/i18n/messages.ts',
  () => import('../../../../../web-client/games/lemmings/i18n/en.ts'),
);

test('when the second shaft of level 1 is straight under the first, the result says that they fell too far', () => {
  const shafts = [3, 7].map((row) => ({ skill: 'digger', row, col: 8 }));
  const { status, world } = solve(LEVELS[0].text, shafts);
  const { detail } = verdict({ ...world, rules: 'rescue', status, goal: 8, id: null });
  expect([status, detail]).toEqual(['too-few', expect.stringMatching(/ Fell too far: 3\.$/)]);
});

test.each([
  [[9, 4], 'player1', 'Your colony wins!'],
  [[4, 9], 'player1', 'The Horns win!'],
  [[9, 4], undefined, 'The Crowns win!'],
  [[9, 9], 'player1', 'A draw'],
])('a battle that ends %j is told to %s', (scores, seat, headline) => {
  const tallies = scores.map((score) => ({ score, stolen: 2 }));
  const view = { rules: 'battle', crews: [['player1'], ['player2']], tallies };
  expect(verdict(view, seat ? [{ seat, mine: true }] : [])).toMatchObject({
    headline,
    detail: expect.stringContaining('9'),
  });
});

test.each([
  [['Ann', 'Bo'], 'The Crowns win: Ann, Bo!', /^Brought/],
  [['Maximilian Wolfgang', 'Alexandra Petrovna'], 'The Crowns win!', /^Maximilian Wolfgang, Alexandra Petrovna\. /],
])('a battle’s verdict names its winners, %j', (names, headline, detail) => {
  const occupants = [...names, 'Kim'].map((name, index) => ({ seat: `player${index + 1}`, name }));
  const view = { rules: 'battle', crews: [['player1', 'player2'], ['player3']], tallies: [{ score: 9 }, { score: 4 }] };
  expect(verdict(view, occupants)).toMatchObject({ headline, detail: expect.stringMatching(detail) });
});

test.each([
  [{ movesOn: true, nextLevel: 'auto' }, [{}, { again: true }]],
  [{ movesOn: false, nextLevel: 'auto' }, [{ map: 'auto' }, { map: 'igloo' }]],
  [{ nextLevel: 'stragglers' }, [{ map: 'stragglers' }, { map: 'igloo' }]],
])('after a win with %o, the next level and the same one change the options by %j', (next, changes) => {
  const { rematches } = verdict({
    rules: 'rescue',
    id: 'igloo',
    status: 'won',
    lemmings: [],
    saved: 8,
    goal: 8,
    ...next,
  });
  expect(rematches.map(({ options }) => options)).toEqual(changes);
});
