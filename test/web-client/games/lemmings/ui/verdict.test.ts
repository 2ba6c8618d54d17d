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
