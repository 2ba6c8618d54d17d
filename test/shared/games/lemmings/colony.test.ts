import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addLemming, newColony, playTurn, reshape } from '../../../../shared/games/lemmings/colony/colony.ts';
import { COLONY_MAPS } from '../../../../shared/games/lemmings/maps/colonies.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { levelOf } from './solve.ts';

/** Lemmings entered in reading order, unless `order` lists their places in that order. */
function colonyOf(board, order) {
  const drawn = board.flatMap((text, row) =>
    [...text.matchAll(/[<>]/g)].map(({ 0: sign, index: col }) => ({ row, col, direction: sign === '>' ? 1 : -1 })),
  );
  const lemmings = order?.map((place) => drawn[place]) ?? drawn;
  return {
    ...newColony({ rows: board.map((row) => row.replace(/[<>]/g, ' ')), entrance: { row: 0, col: 1 } }),
    lemmings,
  };
}

function draw({ rows, lemmings }) {
  const cells = rows.map((row) => [...row]);
  for (const { row, col, direction } of lemmings) cells[row][col] = direction === 1 ? '>' : '<';
  return cells.map((row) => row.join(''));
}

test.each([
  ['falls before it walks', ['#> #', '#  #', '####'], ['#  #', '#> #', '####']],
  ['steps ahead', ['#> #', '####'], ['# >#', '####']],
  ['turns round at a wall, and does not climb', ['#   #', '#>###', '#####'], ['#   #', '#<###', '#####']],
  ['turns round at the side of the map', ['< >', '###'], ['> <', '###']],
  ['turns round when another is in the way', ['#><O#', '#####'], ['#<>O#', '#####']],
  ['stands on another', ['#> #', '#>##', '####'], ['# >#', '#<##', '####']],
  ['is blocked by one that has yet to move', ['#>> #', '#####'], ['#< >#', '#####']],
  ['follows one that has moved', ['# <<#', '#####'], ['#<< #', '#####']],
  ['loses a cell to one that entered before it', ['#> <#', '#####'], ['# >>#', '#####']],
  ['takes steel, water and traps for wall', ['>X>~>^', 'X#~#^#'], ['<#<#<#', '######']],
])('a lemming %s', (_rule, before, after) => {
  expect(draw(playTurn(colonyOf(before)))).toEqual(after);
});

test('the order is that of entering, and not of place', () => {
  expect(draw(playTurn(colonyOf(['#>> #', '#####'], [1, 0])))).toEqual(['# >>#', '#####']);
});

test.each([
  ['walks into an exit, and the next still acts', ['O<< ', '####'], ['O<  ', '####'], [1, 0]],
  ['shares an exit with another in one turn', ['>O<', '###'], [' O ', '###'], [2, 0]],
  ['falls into an exit', ['>#', 'O#'], [' #', 'O#'], [1, 0]],
  ['falls out of the bottom', ['# #', '#>#'], ['# #', '# #'], [0, 1]],
])('a lemming %s', (_rule, before, after, counts) => {
  const colony = playTurn(colonyOf(before));
  expect([draw(colony), [colony.saved, colony.lost]]).toEqual([after, counts]);
});

test('a new lemming appears at the entrance, facing right, if that is free', () => {
  const colony = addLemming(colonyOf(['#  #', '####']), 'player1');
  expect(draw(colony)).toEqual(['#> #', '####']);
  expect(addLemming(colony, 'player2').code).toBe('entrance-taken');
});

test.each([
  ['build', 0, 3, ['# >#O', '#####']],
  ['remove', 1, 2, ['# > O', '## ##']],
  ['build', 0, 1, 'cell-taken'],
  ['build', 0, 2, 'cell-taken'],
  ['build', 0, 4, 'cell-taken'],
  ['remove', 0, 4, 'no-wall'],
  ['build', 2, 0, 'off-map'],
  ['remove', 0, -1, 'off-map'],
])('to %s a wall at row %i, column %i gives %j', (how, row, col, result) => {
  const colony = reshape(colonyOf(['# > O', '#####']), how, { row, col });
  expect(colony.code ?? draw(colony)).toEqual(result);
});

/** With a lemming added before each of the first eight turns. */
function run(text, turns) {
  let colony = newColony(levelOf(text));
  for (let turn = 0; turn < turns; turn++) {
    const added = turn < 8 ? addLemming(colony, 'player1') : colony;
    colony = playTurn(added instanceof Refusal ? colony : added);
  }
  return [colony.lemmings.length, colony.saved];
}

test.each([
  ['ragged-windows.txt', 20, [2, 6]],
  ['ragged-windows.txt', 60, [0, 8]],
  ['open-edge.txt', 20, [0, 8]],
  ['titled-floor-exits.txt', 20, [2, 6]],
  ['titled-floor-exits.txt', 60, [0, 8]],
])('%s after %i turns has %j in play and saved', (name, turns, counts) => {
  expect(run(readFileSync(new URL(`../../../samples/${name}`, import.meta.url), 'utf8'), turns)).toEqual(counts);
});

test('two built-in maps lead to an exit as they are, and the sieve must be mended', () => {
  const saved = Object.entries(COLONY_MAPS).map(([name, text]) => [name, run(text, 600)[1]]);
  expect(saved).toEqual([
    ['burrow', 8],
    ['hourglass', 8],
    ['sieve', 0],
  ]);
});

test('added = in play + saved + lost, and no two lemmings share a cell, or one a wall', () => {
  const row = fc.string({
    unit: fc.constantFrom(' ', ' ', ' ', ' ', ' ', '#', '#', '#', 'O'),
    minLength: 8,
    maxLength: 8,
  });
  const cell = fc.record({ row: fc.nat(6), col: fc.nat(7) });
  const action = fc.tuple(fc.constantFrom('add', 'add', 'turn', 'turn', 'turn', 'build', 'remove'), cell);
  const totals = { saved: 0, lost: 0, crowds: 0 };
  const property = fc.property(
    fc.array(row, { minLength: 5, maxLength: 5 }),
    fc.array(action, { minLength: 80, maxLength: 80 }),
    (rows, actions) => {
      let colony = colonyOf(['# ######', ...rows]);
      for (const [what, where] of actions) {
        const next =
          what === 'add'
            ? addLemming(colony, 'player1')
            : what === 'turn'
              ? playTurn(colony)
              : reshape(colony, what, where);
        colony = next instanceof Refusal ? colony : next;
        expect(colony.lemmings.length + colony.saved + colony.lost).toBe(colony.added);
        expect(new Set(colony.lemmings.map(({ row, col }) => `${row} ${col}`)).size).toBe(colony.lemmings.length);
        expect(colony.lemmings.filter(({ row, col }) => colony.rows[row][col] !== ' ')).toEqual([]);
      }
      totals.saved += colony.saved;
      totals.lost += colony.lost;
      totals.crowds += colony.lemmings.length > 3 ? 1 : 0;
    },
  );
  fc.assert(property, { seed: 4, numRuns: 200 });
  expect(Math.min(...Object.values(totals))).toBeGreaterThan(10);
});
