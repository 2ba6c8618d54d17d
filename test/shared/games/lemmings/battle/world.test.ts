import { describe, expect, test } from 'vitest';
import { ARENAS } from '../../../../../shared/games/lemmings/battle/choose.ts';
import {
  assignInBattle,
  isOver,
  LAST_TURN,
  newBattleWorld,
  playTurn,
  RESTOCK_TURNS,
} from '../../../../../shared/games/lemmings/battle/world.ts';
import { newLemming } from '../../../../../shared/games/lemmings/rescue/lemming.ts';
import { DEFAULT_SETTINGS } from '../../../../../shared/games/lemmings/settings-file.ts';
import { isGone, SKILLS } from '../../../../../shared/games/lemmings/view.ts';
import { Random } from '../../../../../shared/random.ts';
import { Refusal } from '../../../../../shared/refusal.ts';

/** Boards are rows joined by `|`. Colony 0 has `>` and the exit `A`, and colony 1 has `<` and the exit `B`. */
function scene(board: string, wraps = false) {
  const drawn = board.split('|');
  const cellsOf = (sign) =>
    drawn.flatMap((text, row) => [...text].flatMap((one, col) => (one === sign ? { row, col } : [])));
  const rows = drawn.map((row) => row.replace(/[<>]/g, ' ').replace(/[AB]/g, 'O'));
  const lemmings = ['>', '<'].flatMap((sign, colony) =>
    cellsOf(sign).map((cell) => ({ ...newLemming(rows, cell, colony ? -1 : 1), colony })),
  );
  const bases = ['A', 'B'].map((sign) => ({ exits: cellsOf(sign) }));
  const arena = { rows, wraps, bases, terms: { ...DEFAULT_SETTINGS, lemmings: lemmings.length / 2 } };
  return { arena, world: { ...newBattleWorld(arena), lemmings } };
}

/** A pair in the script gives a skill to a lemming, and a number is that many turns. */
function play({ arena, world: first }, ...script) {
  let world = first;
  for (const step of script) {
    if (typeof step === 'number') for (let turn = 0; turn < step; turn++) world = playTurn(world, arena);
    else {
      const [lemming, skill] = step;
      world = assignInBattle(world, arena, { colony: world.lemmings[lemming].colony, lemming, skill, by: 'player1' });
    }
  }
  return world;
}

function draw({ rows, lemmings }) {
  const cells = rows.map((row) => [...row]);
  for (const { row, col, direction } of lemmings.filter((one) => !isGone(one)))
    cells[row][col] = direction === 1 ? '>' : '<';
  return cells.map((row) => row.join('')).join('|');
}

// biome-ignore format: one case a line, so that the boards before and after can be compared
test.each([
  ['colonies pass through each other', false, '> <|###', [2], '< >|###'],
  ['a blocker turns a rival', false, '>  < |#####', [[0, 'blocker'], 3], '>>   |#####'],
  ['the sides are walls', false, '< >|###', [1], '> <|###'],
  ['joined sides are a way through', true, '  < >|#####', [1], '><   |#####'],
  ['a blocker is met across joined sides', true, '<   >|#####', [[1, 'blocker'], 1], '<   <|#####'],
  ['a tunnel goes across joined sides', true, '## >#|#####', [[0, 'basher'], 7], ' >   |#####'],
  ['two stairs in one cell cancel out', false, '   |> <|###', [[0, 'builder'], [1, 'builder'], 2], ' < |   |###'],
])('%s', (_name, wraps, before, script, after) => {
  expect(draw(play(scene(before, wraps), ...script))).toBe(after);
});

test('a blocker walks on after 15 s', () => {
  const jobAfter = (turns) => play(scene('> <|###'), [0, 'blocker'], turns).lemmings[0].job;
  expect([49, 50].map(jobAfter)).toEqual(['blocking', 'walking']);
});

test('a lemming scores for the exit that it enters, and a death for nobody', () => {
  expect(play(scene('>A<B<|#####'), 1).tallies).toEqual([
    { score: 2, stolen: 1, lost: 0 },
    { score: 1, stolen: 0, lost: 0 },
  ]);
  expect(play(scene('>~A<|####'), 1).tallies).toEqual([
    { score: 1, stolen: 1, lost: 1 },
    { score: 0, stolen: 0, lost: 0 },
  ]);
});

test.each([
  ['not-yours', { lemming: 1, skill: 'climber' }],
  ['no-such-lemming', { lemming: 2, skill: 'climber' }],
  ['steel', { lemming: 0, skill: 'digger' }],
  ['none-left', { lemming: 0, skill: 'bomber' }],
])('a skill is refused: %s', (code, order) => {
  const { arena, world } = scene('> <|XXX');
  const spent = { ...world, stocks: world.stocks.with(0, { ...world.stocks[0], bomber: 0 }) };
  expect(assignInBattle(spent, arena, { ...order, colony: 0, by: 'player1' }).code).toBe(code);
});

test('a colony spends its own skills, and gets one of each back at a time', () => {
  const start = scene('>> <<|#####');
  const climbers = (...turns) =>
    play(start, [0, 'climber'], [1, 'climber'], ...turns).stocks.map(({ climber }) => climber);
  expect([RESTOCK_TURNS - 1, RESTOCK_TURNS, 3 * RESTOCK_TURNS].map((turns) => climbers(turns))).toEqual([
    [3, 5],
    [4, 5],
    [5, 5],
  ]);
});

test('it ends when time runs out, or every lemming has gone', () => {
  const start = scene('>  A<|#####');
  const ends = (...script) => isOver(play(start, ...script), start.arena);
  expect([ends(1), ends(3), ends([0, 'blocker'], 1)]).toEqual([false, true, false]);
  const penned = scene('> <|###');
  expect([LAST_TURN - 1, LAST_TURN].map((turns) => isOver(play(penned, turns), penned.arena))).toEqual([false, true]);
});

describe.each(ARENAS.map((arena) => [arena.id, arena]))('%s', (_id, arena) => {
  const { bases, rows } = arena;
  const [count, width] = [bases.length, rows[0].length];

  /** The symmetry that takes colony 0 to `colony`: a shift, or a reflection if that one faces the other way. */
  function symmetryTo(colony) {
    const [from, to] = [bases[0].entrance.col, bases[colony].entrance.col];
    const [sign] = bases[colony].directions;
    const colOf = (col) => (to + sign * (col - from) + width) % width;
    const colonyOf = (one) => bases.findIndex(({ entrance }) => entrance.col === colOf(bases[one].entrance.col));
    const indexOf = (index) => index - (index % count) + colonyOf(index % count);
    const flipped = (tile) => (sign === 1 ? tile : ({ '/': '\\', '\\': '/' }[tile] ?? tile));
    const permuted = (items, placeOf) =>
      items.reduce((all, item, at) => Object.assign(all, { [placeOf(at)]: item }), []);
    const apply = (world) => ({
      ...world,
      rows: world.rows.map((row) => permuted([...row].map(flipped), colOf).join('')),
      lemmings: permuted(
        world.lemmings.map((one) => ({
          ...one,
          col: colOf(one.col),
          direction: sign * one.direction,
          colony: colonyOf(one.colony),
        })),
        indexOf,
      ),
      stocks: permuted(world.stocks, colonyOf),
      tallies: permuted(world.tallies, colonyOf),
    });
    return { indexOf, apply };
  }

  test.each(bases.slice(1).map((_, at) => at + 1))(
    'colony %i has the same match as colony 0, given the same skills',
    (colony) => {
      const { indexOf, apply } = symmetryTo(colony);
      const random = Random.fromSeed(colony);
      let worlds = [newBattleWorld(arena), newBattleWorld(arena)];
      for (let turn = 0; turn < 400; turn++) {
        worlds = worlds.map((world) => playTurn(world, arena));
        const [index, skill] = [random.below(worlds[0].lemmings.length), random.pick(SKILLS)];
        worlds = worlds.map((world, side) => {
          const lemming = side ? indexOf(index) : index;
          const next = assignInBattle(world, arena, { colony: lemming % count, lemming, skill, by: null });
          return next instanceof Refusal ? world : next;
        });
      }
      expect(worlds[0].rows).not.toEqual(rows);
      expect(worlds[1]).toEqual(apply(worlds[0]));
    },
  );

  test('left alone, no lemming dies or reaches its own exit', () => {
    const { tallies } = play({ arena, world: newBattleWorld(arena) }, 200);
    expect(tallies.map(({ score, stolen, lost }) => score - stolen + lost)).toEqual(bases.map(() => 0));
  });
});
