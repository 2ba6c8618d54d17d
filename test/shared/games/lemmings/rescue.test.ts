import { describe, expect, test } from 'vitest';
import { FUSE_TICKS } from '../../../../shared/games/lemmings/rescue/lemming.ts';
import { SAFE_FALL } from '../../../../shared/games/lemmings/rescue/moves.ts';
import { assignSkill, newWorld, statusOf, tickWorld } from '../../../../shared/games/lemmings/rescue/world.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/games/lemmings/settings-file.ts';
import { isGone } from '../../../../shared/games/lemmings/view.ts';
import { levelOf } from './solve.ts';

/** Boards are rows joined by `|`. `>` and `<` walk, `B` blocks, and stairs are `/` and `\`. */
function scene(board: string) {
  const rows = board.split('|');
  const lemmings = rows.flatMap((text, row) =>
    [...text.matchAll(/[<>B]/g)].map(({ 0: sign, index: col }) => ({
      ...{ row, col, direction: sign === '<' ? -1 : 1, job: sign === 'B' ? 'blocking' : 'walking' },
      ...{ count: 0, climber: false, floater: false, basher: false, fuse: null, by: null },
    })),
  );
  const terms = { ...DEFAULT_SETTINGS, lemmings: lemmings.length, goal: 1 };
  const level = { terms, rows: rows.map((row) => row.replace(/[<>B]/g, ' ')), entrance: { row: 0, col: 0 } };
  return { level, world: { ...newWorld(level), lemmings } };
}

/** A skill in the script goes to the first lemming, and a number is that many ticks. */
function play(board: string, ...script) {
  let { level, world } = scene(board);
  for (const step of script) {
    if (typeof step === 'string') world = assignSkill(world, 0, step, world.tokens[step][0], 'player1');
    else for (let tick = 0; tick < step; tick++) world = tickWorld(world, level);
  }
  return world;
}

function draw({ rows, lemmings }) {
  const cells = rows.map((row) => [...row]);
  for (const { row, col, direction, job } of lemmings.filter((lemming) => !isGone(lemming))) {
    cells[row][col] = job === 'blocking' ? 'B' : direction === 1 ? '>' : '<';
  }
  return cells.map((row) => row.join('')).join('|');
}

const shaft = (cells, floor = '#') => ['>', ...Array(cells).fill(' '), floor].join('|');

// biome-ignore format: one case a line, so that the boards before and after can be compared
describe.each([
  ['a walker', [
    ['steps ahead',               '>  |###',             [1], ' > |###'],
    ['passes through another',    '><|##',               [1], '<>|##'],
    ['climbs a step of one',      '  |>#|##',            [1], ' >| #|##'],
    ['turns at a step of two',    '  | #|>#|##',         [1], '  | #|<#|##'],
    ['turns if it has no room',   '# |>#|##',            [1], '# |<#|##'],
    ['turns at the side',         ' >|##',               [1], ' <|##'],
    ['steps down one',            '> |# |##',            [1], '  |#>|##'],
    ['falls straight down',       '>  |#  |#  |###',     [3], '   |#  |#> |###'],
    ['goes up stairs',            '   |  /|>/ |###',     [2], '  >|  /| / |###'],
    ['goes down stairs',          '  <|  /| / |###',     [2], '   |  /|</ |###'],
    ['passes stairs from behind', '   |  /| /<|###',     [2], '   |  /|</ |###'],
  ]],
  ['a climber', [
    ['goes up a wall and over',   '   | # | # |># |###', ['climber', 4], ' > | # | # | # |###'],
    ['climbs steel too',          '  | X|>X|##',         ['climber', 3], ' >| X| X|##'],
    ['lets go under an overhang', '##| #|>#|##',         ['climber', 4], '##| #|<#|##'],
    ['climbs the next wall too',  '   |  #|  #| ##|>##|###', ['climber', 6], '  >|  #|  #| ##| ##|###'],
    ['still turns at a blocker',  '>B|##',               ['climber', 1], '<B|##'],
  ]],
  ['a blocker', [
    ['stands still',              '>  |###',             ['blocker', 5], 'B  |###'],
    ['turns others, both ways',   ' >B< |#####',         [2], '< B >|#####'],
    ['turns one on a step',       ' B|>#|##',            [1], ' B|<#|##'],
    ['walks on after a fall',     'B |  |##',            [2], '  | >|##'],
  ]],
  ['a bomber', [
    ['walks on meanwhile',        '>    |#####',         ['bomber', 3], '   > |#####'],
    ['blows a round hole',        '#######|#######|###B###|#######|#######|#######', ['bomber', FUSE_TICKS], '##   ##|#     #|#     #|#     #|##   ##|#######'],
    ['spares steel and others',   '#B#B|XXXX',           ['bomber', FUSE_TICKS], '   B|XXXX'],
    ['not before its countdown',  '#B#|XXX',             ['bomber', FUSE_TICKS - 1], '#B#|XXX'],
  ]],
  ['a builder', [
    ['lays five steps',           '      |      |      |      |      |>     |#     ', ['builder', 10], '     >|     /|    / |   /  |  /   | /    |#     '],
    ['builds to the left',        '   |   |  <|  #',     ['builder', 4], '<  |\\  | \\ |  #'],
    ['turns under a ceiling',     '###|   |>  |#  ',     ['builder', 4], '###| < | / |#  '],
    ['walks on at a ledge',       '   |  #|> #|# #',     ['builder', 5], '  >|  #| /#|# #'],
    ['bridges water',             '    |>   |#~##',      ['builder', 2], ' >  | /  |#~##'],
  ]],
  ['a basher', [
    ['walks to a wall, and through', ' ###  |>###  |######', ['basher', 8], ' ###  |    > |######'],
    ['takes a step in its stride', '  |>#|##',           ['basher', 1], ' >| #|##'],
    ['is stopped by steel',       ' #X|>#X|###',         ['basher', 4], ' #X| <X|###'],
    ['bashes one wall only',      ' # #|># #|####',      ['basher', 5], ' # #|  <#|####'],
  ]],
  ['a miner', [
    ['tunnels slantwise down',    '>   |####|####|####', ['miner', 4], '    |#  #|##>#|####'],
    ['is turned by steel',        '>  |###|XXX',         ['miner', 4], '   |#<#|XXX'],
    ['leaves a slope to walk up', '>  |###|XXX',         ['miner', 5], '<  |# #|XXX'],
    ['falls when it is through',  '>  |###|   |###',     ['miner', 3], '   |# #| > |###'],
  ]],
  ['a digger', [
    ['tunnels straight down',     ' > |###|###|###',     ['digger', 4], '   |# #|#>#|###'],
    ['is stopped by steel',       ' > |###|###|XXX',     ['digger', 7], '   |# #|#<#|XXX'],
    ['falls when it is through',  '> |##|  |##',         ['digger', 4], '  | #| >|##'],
  ]],
])('%s', (_who, cases) => {
  test.each(cases)('%s', (_rule, before, script, after) => {
    expect(draw(play(before, ...script))).toBe(after);
  });
});

test('a builder then walks on, unless it is given more steps', () => {
  const board = `${'        |'.repeat(7)}>       |#       `;
  expect(play(board, 'builder', 10).lemmings[0]).toMatchObject({ job: 'walking', col: 5 });
  expect(play(board, 'builder', 8, 'builder', 6).lemmings[0]).toMatchObject({ job: 'building', col: 7 });
});

test.each([
  ['the longest safe fall', shaft(SAFE_FALL), [SAFE_FALL], 'walking'],
  ['one cell more', shaft(SAFE_FALL + 1), [SAFE_FALL + 1], 'splatted'],
  ['a long fall with an umbrella', shaft(30), ['floater', 30], 'walking'],
  ['an umbrella opened late', shaft(30), [28, 'floater', 2], 'walking'],
  ['a long fall into an exit', shaft(30, 'O|#'), [31], 'saved'],
  ['a fall into water, with an umbrella', shaft(3, '~'), ['floater', 4], 'drowned'],
  ['a walk into water', '>~|##', [1], 'drowned'],
  ['a trap', '>^|##', [1], 'trapped'],
  ['an exit', '>O|##', [1], 'saved'],
  ['the bottom of the map', '>| ', [2], 'fell-out'],
  ['a countdown', 'B|X', ['bomber', FUSE_TICKS], 'exploded'],
])('what becomes of a lemming after %s', (_name, board, script, job) => {
  const { lemmings, saved, lost } = play(board, ...script);
  expect([lemmings[0].job, saved, lost]).toEqual([
    job,
    Number(job === 'saved'),
    Number(job !== 'saved' && job !== 'walking'),
  ]);
});

test.each([
  ['>|#', ['climber', 'climber'], 'already'],
  ['>|#', ['bomber', 'bomber'], 'already'],
  ['>|#|#', ['digger', 'digger'], 'already'],
  ['B|#', ['digger'], 'busy'],
  [shaft(4), [1, 'builder'], 'busy'],
  ['>O|##', [1, 'floater'], 'gone'],
  ['>|X', ['digger'], 'steel'],
  ['> |#X', ['miner'], 'steel'],
])('on %j, %j is refused as %s', (board, script, code) => {
  expect(play(board, ...script).code).toBe(code);
});

test('lemmings leave the entrance at the level’s rate, until all are out', () => {
  const level = levelOf('lemmings: 3\ninterval: 4\nI..........\n##########O');
  let world = newWorld(level);
  const out = Array.from({ length: 14 }, () => {
    world = tickWorld(world, level);
    return world.lemmings.length;
  });
  expect(out.join('')).toBe('11112222333333');
});

test.each([
  ['>O|##', 1, 'won'],
  ['>^|##', 1, 'too-few'],
  ['> |##', 1199, 'going'],
  ['> |##', 1200, 'out-of-time'],
  ['B>^|###', 1, 'all-blocking'],
])('%j after %i ticks is %s', (board, ticks, status) => {
  expect(statusOf(play(board, ticks), scene(board).level)).toBe(status);
});
