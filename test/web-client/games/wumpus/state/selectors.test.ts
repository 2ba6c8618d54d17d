import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { isSame } from '../../../../../web-client/games/wumpus/state/is-same.ts';
import { selector } from '../../../../../web-client/games/wumpus/state/selectors.ts';

test.each([
  [{ rooms: [1, { mark: null }] }, { rooms: [1, { mark: null }] }, true],
  [[1, 2], [1, 2, 3], false],
  [{ mark: null }, { mark: undefined }, false],
  [{ note: undefined }, { mark: undefined }, false],
  [[], {}, false],
  [new Map([[1, 2]]), new Map(), false],
])('%j and %j are the same: %s', (one, other, expected) => {
  expect([isSame(one, other), isSame(other, one)]).toEqual([expected, expected]);
});

test('a selector tells of a change only when its own part has other content', () => {
  const view = signal({ round: 1, rooms: [1] });
  const seen = [];
  selector(() => [...view.value.rooms]).subscribe((rooms) => seen.push(rooms));
  view.value = { round: 2, rooms: [1] };
  view.value = { round: 2, rooms: [1, 2] };
  expect(seen).toEqual([[1], [1, 2]]);
});
