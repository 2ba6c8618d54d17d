import { describe, expect, test } from 'vitest';
import { DROP_MS } from '../../../../server/matches/state/match.ts';
import { LEVELS } from '../../../../shared/games/lemmings/levels/built-in.ts';
import { VOTE_MS } from '../../../../shared/games/lemmings/rescue/vote.ts';
import { formatMap } from '../../../../shared/games/lemmings/write-file.ts';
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

  test('a score and lemmings follow their player, and not the seat', async () => {
    const { party, ann, bo } = await begin({ map: CORRIDOR, goal: 2 }, 'Bo');
    for (const type of ['add', 'step', 'step', 'step', 'step', 'add']) await bo.play({ type });
    await bo.send({ type: 'stand', seat: 'player2' });
    const cy = await party.join('Cy');
    await cy.send({ type: 'sit', seat: 'player2' });
    expect([cy.seats, ann.view.saved, ann.view.lemmings[0].by]).toEqual([['player2'], 1, '']);
    await bo.send({ type: 'sit', seat: 'player5' });
    await ann.play({ type: 'run' });
    await party.pass(2000);
    const scores = Object.fromEntries(ann.room.standings.map(({ seat, score }) => [seat, score]));
    expect(scores).toEqual({ player1: 0, player2: 0, player5: 2 });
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

describe('a colony’s goal', () => {
  test.each([
    ['the map’s', { map: `goal: 2\n${CORRIDOR}` }, 2],
    ['the option, before the map’s', { map: `goal: 2\n${CORRIDOR}`, goal: 3 }, 3],
    ['10 if neither gives one', { map: `lemmings: 4\n${CORRIDOR}` }, 10],
  ])('is %s', async (_name, options, goal) => {
    expect((await begin(options)).ann.view.goal).toBe(goal);
  });
});

test.each(['colony', 'rescue'])('a step pauses a %s that is running', async (rules) => {
  const { party, ann } = await begin({ rules });
  await ann.play({ type: 'run' });
  const { turn } = ann.view;
  await ann.play({ type: 'step' });
  await party.pass(2000);
  expect(ann.view).toMatchObject({ turn: turn + 1, running: false });
});

describe('a rescue', () => {
  test.each([
    ['climber', 'floater', undefined],
    ['miner', 'floater', undefined],
    ['basher', 'miner', undefined],
    ['miner', 'digger', 'picked-first'],
    ['miner', 'basher', 'picked-first'],
  ])('a crew gives one lemming %s and %s at once, unless that wastes the first', async (first, second, code) => {
    const map = YARD.replace(/skills:.*/, `skills: ${first} 1, ${second} 1`);
    const { party, ann, bo } = await rescue({ map, crew: true }, 'Bo');
    const [one, other] = ann.view.hands[0].skills[first] ? [ann, bo] : [bo, ann];
    await party.pass(500);
    await one.play(assign(0, first));
    expect(await other.play(assign(0, second))).toBe(code);
    expect(ann.view.stock).toMatchObject({ [first]: 0, [second]: code ? 1 : 0 });
  });

  test('in a crew each keeps their skills when another leaves, and in another seat', async () => {
    const { ann, bo, cy } = await rescue({ crew: true }, 'Bo', 'Cy');
    const hand = ({ seats }) => ann.view.hands.find(({ seat }) => seat === seats[0]).skills;
    await ann.send({ type: 'stand', seat: 'player1' });
    expect([hand(bo).builder, hand(cy).digger]).toEqual([2, 2]);
    await ann.send({ type: 'sit', seat: 'player9' });
    expect([hand(ann).climber, hand(bo).builder, hand(cy).digger]).toEqual([1, 2, 2]);
  });

  test('a newcomer in a leaver’s seat has neither their vote nor their lemmings', async () => {
    const { party, ann, bo } = await rescue({}, 'Bo', 'Cy', 'Di', 'Ed');
    await party.pass(500);
    await bo.play(assign(0, 'climber'));
    await bo.play({ type: 'restart' });
    await ann.play({ type: 'vote', yes: true });
    await bo.send({ type: 'leave' });
    const flo = await party.join('Flo');
    await flo.send({ type: 'sit', seat: 'player2' });
    expect(flo.seats).toEqual(['player2']);
    expect(ann.view).toMatchObject({ vote: { by: null, yes: ['player1'] }, lemmings: [{ climber: true, by: null }] });
  });

  test.each([
    ['is refused', ({ bo }) => bo.play({ type: 'vote', yes: false }), { by: 'player1', outcome: 'failed' }],
    ['is agreed', ({ bo }) => bo.play({ type: 'vote', yes: true }), { by: 'player1', outcome: 'passed' }],
    ['is taken back', ({ ann }) => ann.play({ type: 'vote', yes: false }), { by: 'player1', outcome: 'dropped' }],
    ['loses its proposer', ({ ann }) => ann.send({ type: 'leave' }), { by: null, outcome: 'dropped' }],
  ])('when a restart %s, all see what came of it, and play goes on', async (_name, answer, decision) => {
    const room = await rescue({}, 'Bo');
    await room.ann.play({ type: 'restart' });
    await answer(room);
    expect(room.bo.view).toMatchObject({ vote: null, running: true, decision: { asked: 'restart', ...decision } });
  });

  test.each([
    ['cancels', ({ bo }) => bo.play({ type: 'choose-rewind', on: false })],
    ['leaves', ({ bo }) => bo.send({ type: 'leave' })],
    ['goes away', ({ bo, party }) => bo.drop().then(() => party.pass(DROP_MS))],
    ['is overruled', ({ ann }) => ann.play({ type: 'run' })],
    ['is outvoted', ({ ann, bo }) => bo.play({ type: 'rewind' }).then(() => ann.play({ type: 'vote', yes: false }))],
  ])('play waits for one who is choosing a rewind, and goes on when they are done: one who %s', async (_name, end) => {
    const room = await rescue({}, 'Bo');
    await room.bo.play({ type: 'choose-rewind', on: true });
    expect(room.ann.view).toMatchObject({ choosing: ['player2'], running: false });
    await end(room);
    expect(room.ann.view).toMatchObject({ choosing: [], running: true });
  });

  test('a cancelled rewind is reported, and does not end a pause', async () => {
    const { ann, bo } = await rescue({}, 'Bo');
    await ann.play({ type: 'pause' });
    for (const on of [true, false]) await bo.play({ type: 'choose-rewind', on });
    expect(ann.view).toMatchObject({
      running: false,
      decision: { asked: 'rewind', by: 'player2', outcome: 'dropped' },
    });
  });

  test('a hint that no lemming can reach says to rewind', async () => {
    const { party, ann } = await rescue({ map: 'zigzag-mine' });
    while (ann.view.lemmings[0]?.job !== 'walking') await party.pass(250);
    await ann.play(assign(0, 'miner'));
    await party.pass(5000);
    expect(await ann.play({ type: 'hint' })).toBe('no-hint');
    expect(ann.last('error').message).toMatch(/Rewind/);
  });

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
    await party.pass(DROP_MS);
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
    const { party, ann, bo } = await rescue({}, 'Bo');
    await ann.play({ type: 'give-up' });
    await bo.drop();
    await party.pass(DROP_MS);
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

  test('two who draw at once make a step each, and undoing the later leaves the earlier whole', async () => {
    const { ann, bo } = await editing();
    for (let col = 0; col < 5; col++) {
      await ann.play(stroke('earth', [[1, col]], { continues: col > 0 }));
      await bo.play(stroke('steel', [[col === 3 ? 1 : 2, 4 - col], ...(col ? [] : [[1, 4]])], { continues: col > 0 }));
    }
    expect(ann.view.rows).toEqual(['     ', '#X###', 'X XXX']);
    await ann.play({ type: 'undo' });
    expect(ann.view.rows).toEqual(['     ', '#####', '     ']);
    await ann.play({ type: 'undo' });
    expect(ann.view).toMatchObject({ rows: Array(3).fill('     '), canUndo: false });
  });

  test('a newcomer’s stroke is not joined to that of the leaver whose seat they have', async () => {
    const { party, ann, bo } = await editing();
    await bo.play(stroke('earth', [[1, 0]]));
    await bo.send({ type: 'leave' });
    const cy = await party.join('Cy');
    await cy.send({ type: 'sit', seat: 'player2' });
    expect(await cy.play(stroke('earth', [[1, 1]], { continues: true }), 'player2')).toBeUndefined();
    await cy.play({ type: 'undo' });
    expect(ann.view.rows[1]).toBe('#    ');
  });

  test('changes to different settings all hold, even during a trial that two asked for', async () => {
    const { ann, bo } = await begin({ rules: 'editor', map: CORRIDOR }, 'Bo');
    await ann.play({ type: 'terms', terms: { name: 'Ours', skills: { digger: 1 } } });
    await ann.play({ type: 'resize', rows: 3 });
    const both = async (input) => [await ann.play(input), await bo.play(input)];
    expect(await both({ type: 'try', rules: 'colony' })).toEqual([undefined, undefined]);
    await bo.play({ type: 'terms', terms: { goal: 3, skills: { miner: 2 } } });
    await bo.play({ type: 'resize', cols: 7 });
    expect(await both({ type: 'edit' })).toEqual([undefined, undefined]);
    expect(ann.view).toMatchObject({
      terms: { name: 'Ours', goal: 3, skills: { digger: 1, miner: 2, builder: 5 } },
      rows: ['#    O ', '###### ', '       '],
    });
  });

  const DAB = stroke('steel', [[0, 2]]);
  const MANY = Array.from({ length: 41 }, (_, index) => stroke(index % 2 ? 'steel' : 'earth', [[0, 2]]));
  test.each([
    ['Done at once', [], 'done', '#    O'],
    ['opening a file, and Done', [{ type: 'open', text: 'XX#  O\n######' }], 'done', 'XX#  O'],
    ['Done after undoing everything', [DAB, { type: 'undo' }], 'done', '#    O'],
    ['a stop after undoing all that can be', [...MANY, ...Array(40).fill({ type: 'undo' })], 'stop', '# #  O'],
    ['a stop with nothing changed', [], 'stop', '     '],
  ])('with a map painted and another opened, the room’s map after %s', async (_name, inputs, end, top) => {
    const { party, ann } = await editing();
    expect(ann.view.replaces).toBe(false);
    await ann.send({ type: 'stop' });
    await ann.send({ type: 'configure', options: { map: CORRIDOR } });
    await party.start(ann);
    expect(ann.view.replaces).toBe(true);
    for (const input of inputs) await ann.play(input);
    if (end === 'done') await ann.play({ type: 'done' });
    await ann.send({ type: 'stop' });
    await ann.send({ type: 'configure', options: { map: 'painted' } });
    expect(ann.room.lobby.preview.rows[0]).toBe(top);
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

test('a goal that is too high for a newly chosen map gives way to the map’s, and the host is told', async () => {
  const { host } = await Party.of('lemmings', { rules: 'rescue', goal: 15 });
  expect(await host.send({ type: 'configure', options: { map: YARD } })).toBeUndefined();
  expect(host.room.lobby).toMatchObject({ adjusted: ['goal'], preview: { terms: { goal: 4 } } });
  expect(host.room.options.goal).toBe(4);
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
