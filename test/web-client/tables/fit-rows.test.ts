import { expect, test } from 'vitest';
import { fitRows } from '../../../web-client/tables/fit-rows.ts';

test.each([
  [5, 40, 36, { scale: 2, lines: 5, shown: 5 }],
  [27, 40, 36, { scale: 1.15, lines: 14, shown: 27 }],
  [120, 40, 36, { scale: 1.15, lines: 14, shown: 27 }],
  [120, 19, 30, { scale: 1.15, lines: 11, shown: 10 }],
  [3, 0, 0, { scale: 1.15, lines: 1, shown: 0 }],
])('%i rows in %i × %i rem are set as %j', (total, width, height, fit) => {
  expect(fitRows(total, width, height)).toEqual(fit);
});
