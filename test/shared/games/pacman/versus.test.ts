import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { squaredDistance, tileAt } from '../../../../shared/games/pacman/maze.ts';
import { TRAIL } from '../../../../shared/games/pacman/versus/state.ts';
import { Party } from '../../../support/party.ts';
import { actorOf, players, playUntil, staged, tick, until, versus } from './continuous.ts';
import { rosterOf } from './play.ts';

const HALL = ['##########################', '#HHDooooooooPoooooooooooO#', '##########################'].join('\n');

const inHall = (actors, chosen = {}, count = 3) => staged(versus({ maze: HALL, ...chosen }, players(count)), actors);
const shown = (state, field, eyes = 'all') => pacman.view(state, eyes).players.map((player) => player[field]);
const headCount = (state) =>
  ['pacman', 'ghost', 'waiting'].map((role) => shown(state, 'role').filter((played) => played === role).length);

test.each([
  [5, 'classic', [1, 4, 0]],
  [12, 'classic', [2, 5, 5]],
  [8, 'harbour', [2, 6, 0]],
  [12, 'citadel', [4, 8, 0]],
])('%i players in %s are %j Pacmen, ghosts and waiting', (count, maze, expected) => {
  expect(headCount(versus({ maze, ghosts: 32 }, players(count)))).toEqual(expected);
});

test.each([
  [5, 3],
  [6, 4],
])('among %i players a ghost sees %i cells', (count, sight) => {
  expect(pacman.view(versus({}, players(count)), []).sight).toBe(sight);
});

test.each([
  [2, { rules: 'lab', maze: 'classic' }],
  [3, { rules: 'versus', maze: 'classic' }],
  [5, { rules: 'versus', maze: 'classic' }],
  [6, { rules: 'versus', maze: 'citadel' }],
])('a party of %i gets %j', (people, options) => {
  expect(pacman.forParty(people)).toEqual(options);
});

test.each([
  { rules: 'versus', maze: 'Poo' },
  { rules: 'arcade', ghosts: 0 },
])('%j could never end, and is refused', (options) => {
  expect(pacman.preview(pacman.options.parse(options)).code).toBe('no-ghosts');
});

describe('a meeting', () => {
  const headOn = (more) => ({ player1: ['pacman', 1, 9, 'left'], player2: ['ghost', 1, 8, 'right', more] });

  test.each([
    ['nobody waits', [], ['ghost', 'pacman']],
    ['someone waits', ['player3'], ['waiting', 'pacman', 'ghost']],
  ])('makes the catcher Pacman when %s', (_name, queue, roles) => {
    const after = tick({ ...inHall(headOn(), {}, roles.length), queue });
    expect(shown(after, 'role')).toEqual(roles);
    expect(shown(after, 'score', []).slice(0, 2)).toEqual([10, 1600]);
  });

  test('sends a frightened ghost home, for points', () => {
    const after = tick(inHall(headOn({ state: 'frightened' })));
    expect(shown(after, 'score')).toEqual([210, 0, 0]);
    expect(actorOf(after, 'player2')).toMatchObject({ role: 'ghost', state: 'eyes', col: 1 });
    expect(
      actorOf(
        until(after, (state) => state.now > 2500),
        'player2',
      ).state,
    ).toBe('normal');
  });

  test('that reaches the target ends the match', () => {
    expect(pacman.outcome(tick(inHall(headOn(), { target: 1600 }))).standings).toEqual([
      { seat: 'player1', rank: 2, score: 10 },
      { seat: 'player2', rank: 1, score: 1600 },
      { seat: 'player3', rank: 3, score: 0 },
    ]);
  });
});

test('the maze refills', () => {
  const state = inHall({ player1: ['pacman', 1, 3, 'right'], player2: ['ghost', 1, 1] });
  const after = until(state, (later) => shown(later, 'score')[0] > 10 && later.rows[1].includes('Doo'));
  expect([shown(after, 'score')[0], after.rows.join('\n')]).toEqual([170, HALL]);
});

describe('fog', () => {
  const running = (col, direction) => inHall({ player1: ['pacman', 1, col, direction], player2: ['ghost', 1, 1] });

  test('hides where Pacman is, what it eats and what it scores', () => {
    const twins = [running(12, 'none'), running(14, 'right'), running(22, 'left')].map((state) =>
      until(state, (later) => later.tracks.player1?.length === TRAIL.lag),
    );
    const distinct = (eyes) => new Set(twins.map((twin) => JSON.stringify(pacman.view(twin, eyes)))).size;
    expect([[], ['player2'], ['player3'], ['player1'], ['player2', 'player1']].map(distinct)).toEqual([1, 1, 1, 3, 3]);
  });

  test('shows the trail, well behind', () => {
    const after = until(running(8, 'right'), (state) => actorOf(state, 'player1').col === 23);
    const { trail, actors } = pacman.view(after, []);
    expect(actors.map(({ seat }) => seat)).toEqual(['player2']);
    expect([trail.length, trail.at(-1).col]).toEqual([TRAIL.length, 23 - TRAIL.lag]);
  });

  test('lifts within sight of a ghost', () => {
    const reaching = (col) =>
      pacman.view(
        until(running(9, 'left'), (state) => actorOf(state, 'player1').col === col),
        [],
      );
    const { sight } = pacman.view(running(9, 'left'), []);
    const [outside, inside] = [reaching(sight + 2), reaching(sight + 1)];
    expect([outside.actors.length, outside.players[0].score, outside.maze[1].indexOf('.')]).toEqual([1, 0, -1]);
    expect([inside.actors.length, inside.players[0].score]).toEqual([2, (8 - sight) * 10]);
    expect([inside.maze[1].indexOf('.'), inside.maze[1].lastIndexOf('.')]).toEqual([sight + 1, sight + 1]);
  });
});

describe('a change of players', () => {
  const less = (state, count, ...gone) =>
    pacman.reseat(
      state,
      players(count).filter(({ seat }) => !gone.includes(seat)),
      0,
    );
  const seatsIn = (state, role) => state.bodies.filter((body) => body.role === role).map(({ seat }) => seat);

  test.each([
    ['classic', 5, 6, [2, 4, 0]],
    ['classic', 7, 8, [2, 5, 1]],
    ['citadel', 6, 7, [2, 5, 0]],
    ['citadel', 6, 12, [4, 8, 0]],
  ])('in %s from %i to %i gives %j, and moves nobody', (maze, before, after, expected) => {
    const first = versus({ maze }, players(before));
    const joined = pacman.reseat(first, players(after), 0);
    expect(headCount(joined)).toEqual(expected);
    expect(joined.bodies).toEqual(expect.arrayContaining(first.bodies));
    const { ghostStepMs, sight } = versus({ maze }, players(after));
    expect(joined).toMatchObject({ ghostStepMs, sight, target: first.target });
  });

  test('gives the place of one who leaves to the first who waits', () => {
    const state = versus({}, players(9));
    const after = less(state, 9, seatsIn(state, 'pacman')[0]);
    expect([actorOf(after, state.queue[0]).role, after.queue]).toEqual(['pacman', state.queue.slice(1)]);
  });

  test('makes ghosts of some Pacmen when most of the ghosts leave', () => {
    const state = versus({ maze: 'citadel' }, players(12));
    expect(headCount(less(state, 12, ...seatsIn(state, 'ghost').slice(1)))).toEqual([1, 4, 0]);
  });

  test.each([
    ['a person in place of a bot starts from nothing', 'bot', 'person', 0],
    ['a bot in place of a person starts from nothing', 'person', 'bot', 0],
    ['a person who drops out keeps their score', 'person', 'away person', 1600],
    ['a person who comes back keeps their score', 'away person', 'person', 1600],
  ])('%s', (_name, before, after, score) => {
    const roster = (holder) => rosterOf(['player1', 'player2'], ['person', holder]);
    const actors = { player1: ['pacman', 1, 9, 'left'], player2: ['ghost', 1, 8] };
    const changed = pacman.reseat(tick(staged(versus({ maze: HALL }, roster(before)), actors)), roster(after), 0);
    expect(shown(changed, 'score')).toEqual([10, score]);
    expect(shown(changed, 'score', [])).toEqual([10, score]);
    expect(shown(changed, 'role')).toEqual(['ghost', 'pacman']);
  });
});

test('in any match the sides keep their size, nobody is in a wall, and no unseen Pacman shows', () => {
  const holds = (seed, count, maze) => {
    const first = versus({ maze }, players(count, 'bot'), seed);
    const states = playUntil(
      first,
      (state) => state.now > 20_000,
      () => 'smart-random',
      seed,
    );
    const faults = states.filter((state) => {
      const { actors, sight } = pacman.view(state, []);
      const isNear = (actor) =>
        actors.some((ghost) => ghost.role === 'ghost' && squaredDistance(ghost, actor) <= sight ** 2);
      const walled = state.bodies.some((body) => tileAt(state.rows, body) === '#');
      return walled || !actors.every(isNear) || String(headCount(state)) !== String(headCount(first));
    });
    expect(faults).toEqual([]);
    expect(JSON.parse(JSON.stringify(states.at(-1)))).toEqual(states.at(-1));
  };
  const mazes = fc.constantFrom('garden', 'citadel', 'harbour');
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 5, max: 12 }), mazes, holds), { seed: 7, numRuns: 6 });
});

describe('a room', () => {
  const names = (count) => Array.from({ length: count }, (_, index) => `Guest ${index}`);
  const roleOf = (guest) => guest.view.players.find(({ seat }) => seat === guest.seats[0]).role;

  test('of twelve shows the fog to all but the Pacmen, and keeps everyone in their seat', async () => {
    const { party, host, guests } = await Party.of('pacman', { rules: 'versus', maze: 'citadel' }, ...names(11));
    const screen = await party.join('Screen', { role: 'display' });
    await party.start(host);
    for (const guest of guests) expect(await guest.play({ type: 'steer', direction: 'left' })).toBeUndefined();
    await party.pass(3000);
    const seen = [host, ...guests].map((guest) => `${roleOf(guest)} ${guest.view.fog} ${guest.view.actors.length}`);
    expect(seen.sort()).toEqual([...Array(8).fill('ghost true 8'), ...Array(4).fill('pacman false 12')]);
    expect([screen.view.fog, screen.view.actors.length]).toEqual([true, 8]);
    expect(await host.send({ type: 'stand', seat: 'player1' })).toBe('match-running');
  });

  test('of three is made up with bots, and plays to the target with stand-ins', async () => {
    const { party, host, guests } = await Party.of('pacman', { rules: 'versus', target: 1000 }, ...names(2));
    await party.start(host);
    expect(host.room.seats.filter(({ bot }) => bot).map(({ id }) => id)).toEqual(['player4', 'player5']);
    expect(await host.send({ type: 'sit', seat: 'player4' })).toBe('match-running');
    for (const guest of guests) await guest.drop();
    await party.pass(60_000);
    expect(host.room.standings.find(({ rank }) => rank === 1).seat).toBe(host.view.winner);
  });
});
