import { expect, test } from 'vitest';
import { countOf, holdersOf } from '../../../../../web-client/games/lemmings/ui/skill-counts.ts';

const occupants = [{ seat: 'player1', mine: true }, { seat: 'player2' }, { seat: 'player3' }] as never;
const hands = [1, 2, 0].map((digger, index) => ({ seat: `player${index + 1}`, skills: { digger } }));

test.each([
  ['with one stock, all of it is mine', null, 3, []],
  ['in a crew, I have my hand and see who has the rest', hands, 1, ['player2']],
])('%s', (_name, dealt, count, holders) => {
  const view = { stock: { digger: 3 }, hands: dealt } as never;
  expect(countOf(view, 'digger', 'player1')).toBe(count);
  expect(holdersOf(view, 'digger', occupants).map(({ seat }) => seat)).toEqual(holders);
});
