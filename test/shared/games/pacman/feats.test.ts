import { expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { players, staged, tick, versus } from './continuous.ts';
import { accepted, start } from './play.ts';

const MAZE = [
  '###########',
  '#ooooOoooP#',
  '#o#######o#',
  '#ooooooooo#',
  '#####D#####',
  '##HHHHHHH##',
  '###########',
].join('\n');

/** The feats of the first step, as "kind seat value". */
function featsOf(before) {
  return pacman.feats(before, tick(before), 0).map(({ kind, seat, value }) => `${kind} ${seat} ${value}`);
}

const scene = (actors, more = {}) => ({ ...staged(versus({ maze: MAZE }, players(5)), actors), ...more });
const AT_POWER = { player1: ['pacman', 1, 6, 'left'] };

test.each([
  ['a ghost on its heels', { player2: ['ghost', 1, 7, 'left'] }, ['escape player1 2']],
  ['the nearer of two', { player2: ['ghost', 1, 9, 'left'], player3: ['ghost', 1, 2, 'right'] }, ['escape player1 3']],
  ['a ghost behind a wall', { player2: ['ghost', 3, 5, 'left'] }, []],
  ['a ghost that is frightened already', { player2: ['ghost', 1, 7, 'left', { state: 'frightened' }] }, []],
])('a power pellet with %s', (_, ghosts, feats) => {
  expect(featsOf(scene({ ...AT_POWER, ...ghosts }))).toEqual(feats);
});

test('an escape from two ghosts has more merit than from one, and from a near one more than from a far one', () => {
  const meritOf = (...cols) => {
    const ghosts = cols.map((col, index) => [`player${index + 2}`, ['ghost', 1, col, 'up']]);
    const before = scene({ ...AT_POWER, ...Object.fromEntries(ghosts) });
    return pacman.feats(before, tick(before), 0)[0].merit;
  };
  expect(meritOf(7, 3)).toBeGreaterThan(meritOf(7));
  expect(meritOf(7)).toBeGreaterThan(meritOf(8));
});

test('a plain pellet is no escape, however near the ghost', () => {
  expect(featsOf(scene({ player1: ['pacman', 1, 3, 'left'], player2: ['ghost', 1, 4, 'left'] }))).toEqual([]);
});

test('a catch counts the ghosts that had closed in', () => {
  const ghosts = { player2: ['ghost', 3, 3, 'up'], player3: ['ghost', 3, 6, 'left'], player4: ['ghost', 1, 4, 'up'] };
  expect(featsOf(scene({ player1: ['pacman', 3, 4, 'left'], ...ghosts }))).toEqual(['ambush player2 2']);
});

test.each([
  [0, []],
  [1, ['feast player1 2']],
  [4, ['feast player1 5']],
])('a frightened ghost that is eaten after %i others', (ghostsEaten, feats) => {
  const actors = { player1: ['pacman', 3, 4, 'left'], player2: ['ghost', 3, 3, 'up', { state: 'frightened' }] };
  expect(featsOf(scene(actors, { ghostsEaten, frightEnds: 5000 }))).toEqual(feats);
});

test.each([
  [12_900, ['photo-finish player1 100']],
  [9000, []],
])('a win with the runner-up on %i', (second, feats) => {
  const before = scene({ player1: ['pacman', 3, 4, 'left'] });
  const scores = before.scores.map((score, index) => ({ ...score, points: [12_990, second][index] ?? 0 }));
  expect(featsOf({ ...before, scores })).toEqual(feats);
});

test.each([
  ['a power pellet', '#oOP.H#'],
  ['the last pellet', '#.oP.H#'],
])('in lab, %s is an escape', (_, row) => {
  const first = start({ maze: `#######\n${row}\n#######`, ghosts: 1 });
  const before = accepted(pacman.act(first, 'pacman', { type: 'move', turn: 1, direction: 'left' }, 0));
  expect(featsOf(before)).toEqual(['escape pacman 3']);
  expect(pacman.feats(first, before, 0)).toEqual([]);
});
