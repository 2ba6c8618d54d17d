import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../../shared/games/lemmings/levels/built-in.ts';
import { formatMap } from '../../../../shared/games/lemmings/map-file.ts';
import { VOTE_MS } from '../../../../shared/games/lemmings/rescue/vote.ts';
import { Party } from '../../../support/party.ts';
import { takerOf } from './solve.ts';

const CORRIDOR = '#I...O\n######';
const YARD = `lemmings: 4\ngoal: 4\nskills: digger 2, builder 2, climber 1\nI${'.'.repeat(29)}\n${`${'#'.repeat(30)}\n`.repeat(3)}O`;

async function begin(options, ...names) {
  const { party, host, guests } = await Party.of('lemmings', options, ...names);
  await party.start(host);
  return { party, ann: host, bo: guests[0], cy: guests[1] };
}
const rescue = (options = {}, ...names) => begin({ rules: 'rescue', map: YARD, ...options }, ...names);
const assign = (lemming, skill) => ({ type: 'assign', lemming, skill });

describe('a colony', () => {
  test('starts paused, is shared, and is won at its goal', async () => {
    const { party, ann, bo } = await begin({ map: CORRIDOR, goal: 2 }, 'Bo');
    await ann.play({ type: 'add' });
    await party.pass(5000);
    expect(await bo.play({ type: 'add' })).toBe('entrance-taken');
    await bo.play({ type: 'step' });
    await bo.play({ type: 'add' });
    expect(ann.view).toMatchObject({
      saved: 0,
      lemmings: [
        { row: 0, col: 2, direction: 1, by: 'player1' },
        { row: 0, col: 1, direction: 1, by: 'player2' },
      ],
    });
    await bo.play({ type: 'run' });
    await party.pass(2000);
    expect([ann.room.phase, ann.view.saved, ann.room.standings.map(({ score }) => score)]).toEqual(['over', 2, [1, 1]]);
  });

  test('runs at the speed that anyone sets, and shows a change at once, between its turns', async () => {
    const { party, ann, bo } = await begin({}, 'Bo');
    await ann.play({ type: 'speed', speed: 1 });
    await ann.play({ type: 'run' });
    await party.pass(2500);
    await bo.play({ type: 'build', row: 1, col: 10 });
    expect([ann.view.turn, ann.view.rows[1][10], ann.view.goal]).toEqual([3, '#', 10]);
    await bo.play({ type: 'speed', speed: 8 });
    await party.pass(1000);
    await bo.play({ type: 'pause' });
    await party.pass(1000);
    expect([ann.view.turn, ann.view.running]).toEqual([11, false]);
    expect(await ann.play(assign(0, 'digger'))).toBe('other-rules');
  });
});

describe('a rescue', () => {
  test('pauses, takes skills while paused, steps, fast-forwards and changes its release rate', async () => {
    const { party, ann } = await rescue();
    await party.pass(1000);
    await ann.play({ type: 'pause' });
    await ann.play(assign(0, 'climber'));
    await party.pass(1000);
    await ann.play({ type: 'step' });
    expect(ann.view).toMatchObject({
      turn: 5,
      running: false,
      stock: { climber: 0 },
      lemmings: [{ climber: true, by: 'player1' }],
    });
    expect(await ann.play({ type: 'release', interval: 9 })).toBe('too-slow');
    await ann.play({ type: 'release', interval: 1 });
    await ann.play({ type: 'fast', on: true });
    await party.pass(100);
    expect([ann.view.turn, ann.view.lemmings.length]).toEqual([8, 4]);
    expect(await ann.play(assign(1, 'climber'))).toBe('none-left');
    expect(await ann.play(assign(4, 'digger'))).toBe('no-such-lemming');
  });

  test('of two who pick one lemming, the first counts and the second spends nothing', async () => {
    const { party, ann, bo } = await rescue({}, 'Bo');
    await party.pass(500);
    await ann.play(assign(0, 'digger'));
    expect(await bo.play(assign(0, 'builder'))).toBe('picked-first');
    expect(bo.view).toMatchObject({ stock: { digger: 1, builder: 2 }, lemmings: [{ job: 'digging', by: 'player1' }] });
    await party.pass(1000);
    expect(await bo.play(assign(0, 'climber'))).toBeUndefined();
  });

  test('in a crew each spends their own skills, and those of one who is away', async () => {
    const { party, ann, bo } = await rescue({ crew: true }, 'Bo');
    const hands = () => ann.view.hands.map(({ skills }) => [skills.climber, skills.builder, skills.digger]);
    await party.pass(3000);
    expect(hands()).toEqual([
      [1, 0, 2],
      [0, 2, 0],
    ]);
    expect(await ann.play(assign(0, 'builder'))).toBe('not-in-hand');
    await bo.drop();
    expect(await ann.play(assign(0, 'builder'))).toBeUndefined();
    await party.join('Bo', { token: bo.token });
    expect(hands()).toEqual([
      [1, 0, 2],
      [0, 1, 0],
    ]);
  });

  test('alone, a rewind is at once, brings back ground and skills, and can go further', async () => {
    const { party, ann } = await rescue();
    await party.pass(10_000);
    const then = ann.view;
    await ann.play(assign(0, 'digger'));
    await party.pass(2000);
    expect(ann.view.rows).not.toEqual(then.rows);
    await ann.play({ type: 'rewind' });
    expect(ann.view).toEqual({ ...then, running: false });
    await ann.play({ type: 'rewind' });
    expect([ann.view.turn, ann.view.rewinds]).toEqual([20, [0, 20]]);
    expect(await ann.play({ type: 'rewind', to: 40 })).toBe('no-rewind');
  });

  test('one that has failed can be rewound, until the team gives up', async () => {
    const { party, ann } = await rescue({ map: 'lemmings: 1\nI..^O\n#####' });
    await party.pass(5000);
    expect([ann.view.status, ann.room.phase, await ann.play({ type: 'run' })]).toEqual([
      'too-few',
      'playing',
      'halted',
    ]);
    await ann.play({ type: 'rewind' });
    expect(ann.view).toMatchObject({ status: 'going', lost: 0 });
    await ann.play({ type: 'give-up' });
    expect([ann.view.status, ann.room.standings[0].rank]).toEqual(['given-up', 2]);
  });

  test.each([
    ['a majority passes it at once', [true], 0, 0],
    ['a majority against fails it at once', [false, false], 0, 20],
    ['silence until the deadline passes it', [], VOTE_MS, 0],
    ['a tie at the deadline fails it', [false], VOTE_MS, 20],
  ])('with company a restart needs a vote: %s', async (_name, votes, wait, turn) => {
    const { party, ann, bo, cy } = await rescue({}, 'Bo', 'Cy');
    await party.pass(5000);
    await ann.play({ type: 'restart' });
    expect([bo.view.vote.yes, bo.view.running, await bo.play({ type: 'give-up' })]).toEqual([
      ['player1'],
      false,
      'voting',
    ]);
    for (const [index, yes] of votes.entries()) await [bo, cy][index].play({ type: 'vote', yes });
    await party.pass(wait);
    expect(ann.view).toMatchObject({ vote: null, turn, running: true });
  });

  test('a vote does not wait for one who has dropped', async () => {
    const { ann, bo } = await rescue({}, 'Bo');
    await ann.play({ type: 'give-up' });
    await bo.drop();
    expect(ann.room.phase).toBe('over');
  });

  test('following the hints solves the first lesson, which the room remembers', async () => {
    const { party, ann } = await begin({ rules: 'rescue' });
    expect(ann.view.id).toBe(LEVELS[0].id);
    while (!(await ann.play({ type: 'hint' }))) {
      const { hint } = ann.view;
      while (takerOf(ann.view.lemmings, hint) < 0) await party.pass(250);
      await ann.play(assign(takerOf(ann.view.lemmings, hint), hint.skill));
    }
    await party.pass(60_000);
    expect([ann.view.status, ann.view.nextLevel]).toEqual(['won', LEVELS[1].id]);
    await ann.send({ type: 'stop' });
    const { id, levels } = ann.room.lobby.preview;
    expect([id, levels.filter(({ solved }) => solved)]).toEqual([LEVELS[1].id, [{ id: LEVELS[0].id, solved: true }]]);
  });
});

describe('the editor', () => {
  const stroke = (brush, points, more = {}) => ({
    type: 'stroke',
    brush,
    size: 1,
    points: points.map(([row, col]) => ({ row, col })),
    continues: false,
    ...more,
  });
  const editing = () => begin({ rules: 'editor', map: 'I....\n.....\n.....' }, 'Bo');

  test('paints lines that others see, round the entrance, and undoes a stroke whole', async () => {
    const { ann, bo } = await editing();
    await ann.play(
      stroke('earth', [
        [0, 0],
        [2, 2],
      ]),
    );
    await ann.play(
      stroke(
        'earth',
        [
          [2, 2],
          [2, 4],
        ],
        { continues: true },
      ),
    );
    await ann.play(stroke('water', [[0, 3]], { size: 2 }));
    expect(bo.view.rows).toEqual(['   ~~', ' # ~~', '  ###']);
    await bo.play(stroke('entrance', [[1, 1]]));
    expect(ann.view).toMatchObject({ entrance: { row: 1, col: 1 }, rows: ['   ~~', '   ~~', '  ###'] });
    for (let step = 0; step < 3; step++) await ann.play({ type: 'undo' });
    expect(bo.view).toMatchObject({ entrance: { row: 0, col: 0 }, rows: Array(3).fill('     '), canUndo: false });
  });

  test('refuses what would lose work, and can undo an opened file or a resize', async () => {
    const { ann } = await editing();
    await ann.play(stroke('entrance', [[2, 4]]));
    const before = ann.view;
    const inputs = [
      { type: 'resize', rows: 2, cols: 9 },
      { type: 'open', text: '#K#' },
      { type: 'try', rules: 'colony' },
      { type: 'terms', terms: { ...before.terms, goal: 21 } },
      stroke('earth', [
        [0, 0],
        [900, 0],
      ]),
    ];
    const codes = [];
    for (const input of inputs) codes.push(await ann.play(input));
    expect(codes).toEqual(['cuts-entrance', 'map-character', 'needs-exit', 'goal-too-high', 'off-map']);
    await ann.play({ type: 'open', text: YARD });
    await ann.play({ type: 'resize', rows: 2, cols: 3 });
    expect(ann.view.rows).toEqual(['   ', '###']);
    await ann.play({ type: 'undo' });
    await ann.play({ type: 'undo' });
    expect(ann.view).toEqual(before);
  });

  test('refuses a stroke that would keep the server busy', async () => {
    const { ann } = await editing();
    await ann.play({ type: 'resize', rows: 128, cols: 256 });
    const zigzag = Array.from({ length: 32 }, (_, row) => [row, (row % 2) * 255]);
    expect(await ann.play(stroke('earth', zigzag))).toBe('stroke-too-long');
  });

  test('tries the map in the room, comes back to it untouched, and the room keeps it even if stopped', async () => {
    const { party, ann, bo } = await editing();
    await ann.play({ type: 'open', text: `lemmings: 1\n${CORRIDOR}` });
    const painted = ann.view;
    await ann.play({ type: 'try', rules: 'rescue' });
    await party.pass(3000);
    expect([bo.view, bo.room.phase]).toMatchObject([{ rules: 'rescue', trial: true, status: 'won' }, 'playing']);
    await bo.play({ type: 'edit' });
    expect(ann.view).toEqual(painted);

    await ann.send({ type: 'stop' });
    await ann.send({ type: 'configure', options: { rules: 'colony', map: 'painted' } });
    expect(formatMap(bo.room.lobby.preview)).toBe(formatMap(painted));
  });
});

test.each([
  [{ map: 'painted' }, 'nothing-painted'],
  [{ map: 'atlantis' }, 'no-such-map'],
  [{ map: 'constructor' }, 'no-such-map'],
  [{ map: '# #\n#K#' }, 'map-character'],
  [{ rules: 'rescue', map: YARD, goal: 5 }, 'goal-too-high'],
])('the lobby refuses %j as %s', async (options, code) => {
  const { host } = await Party.of('lemmings');
  expect(await host.send({ type: 'configure', options })).toBe(code);
});
