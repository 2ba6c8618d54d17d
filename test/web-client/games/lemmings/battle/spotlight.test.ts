import { expect, test } from 'vitest';
import { newLemming } from '../../../../../shared/games/lemmings/rescue/lemming.ts';
import { spotlightAfter } from '../../../../../web-client/games/lemmings/battle/spotlight.ts';

const ANN = { seat: 'player1', name: 'Ann' };
const EXITS = [{ row: 0, col: 0 }];
const rows = ['O.....^.', '########'];

function viewWith(lemming, stolen = 0) {
  const lemmings = [{ ...newLemming(rows, { row: 0, col: 3 }, 1), colony: 0, ...lemming }];
  const colonies = { bases: [{ exits: EXITS }], crews: [['player1']], tallies: [{ stolen }], stocks: [{}] };
  return { rules: 'battle', rows, wraps: false, lemmings, ...colonies };
}

test.each([
  ['goes to a lemming saved from a trap', viewWith({ job: 'blocking', by: 'player1' }), [{ row: 0, col: 3 }]],
  ['stays for a skill that saves nobody', viewWith({ floater: true, by: 'player1' }), undefined],
  ['stays for someone else’s save', viewWith({ job: 'blocking', by: 'player2' }), undefined],
  ['goes to the exit for a steal', viewWith({}, 1), EXITS],
])('the spotlight %s', (_, after, cells) => {
  expect(spotlightAfter(viewWith({}), after, ANN)?.cells).toEqual(cells?.map((cell) => expect.objectContaining(cell)));
});
