import { expect, test } from 'vitest';
import { BOT_PAUSE_MS, DROP_MS } from '../../../../server/matches/state/match.ts';
import { WAIT_MS } from '../../../../server/rooms/state/waiting.ts';
import { register } from '../../../../shared/game.ts';
import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { Party } from '../../../support/party.ts';
import { move, shoot, wait } from './hunts.ts';

const placement = { quarry: [13], pit: [5, 19], bats: [16, 17], lusers: [] };
const known = { variant: 'classic', rooms: 20, start: 1, placement };
/** The first hunt in a room is always the same: it starts in room 1, with a pit in the adjacent room 5. */
const rigged = register(
  'wumpus',
  { en: 'Wumpus' },
  {
    ...wumpus,
    setup: (options, roster, seed, memory) =>
      memory
        ? wumpus.setup(options, roster, seed, memory)
        : wumpus.setup({ ...options, sameCave: true }, roster, seed, known),
  },
);

async function hunt(people: number, options = {}, bots = 0) {
  const party = await Party.open({ games: [rigged] });
  const team = [await party.join('Ann', { token: party.hostToken })];
  while (team.length < people) team.push(await party.join('Hunter'));
  await team[0].send({ type: 'configure', options });
  for (let bot = 1; bot <= bots; bot++)
    await team[0].send({ type: 'bot', seat: `player${people + bot}`, bot: 'tracker' });
  await party.start(team[0]);
  return { party, team, ann: team[0], bo: team[1] };
}

const rooms = ({ view }) => view.hunters.map(({ room }) => room);

test('everyone sees the others’ choices and may change, until all have chosen', async () => {
  const { ann, bo } = await hunt(2);
  expect(ann.view).toMatchObject({
    arrows: 5,
    hunters: [{ seat: 'player1', room: 1, alive: true, tunnels: [2, 5, 8] }, {}],
  });
  await ann.play(move(5));
  expect(bo.view.hunters.map(({ choice }) => choice)).toEqual([move(5), null]);
  await ann.play(move(2));
  await bo.play(move(8));
  expect([bo.view.round, rooms(bo)]).toEqual([2, [2, 8]]);
});

test('at the deadline, which is a minute later in the first round, those who have not chosen wait', async () => {
  const { party, ann } = await hunt(2, { deadline: 10 });
  await ann.play(move(2));
  await party.pass(69_999);
  expect(ann.view).toMatchObject({ round: 1, deadline: 70_000 });
  await party.pass(1);
  expect([rooms(ann), ann.view.deadline]).toEqual([[2, 1], 80_000]);
});

test('a lone person has no deadline, even beside a bot, which chooses after them', async () => {
  const { party, ann } = await hunt(1, {}, 1);
  await party.pass(600_000);
  expect(ann.view).toMatchObject({ round: 1, deadline: null, hunters: [{}, { bot: true, choice: null }] });
  await ann.play(move(2));
  await party.pass(BOT_PAUSE_MS);
  expect(ann.view.round).toBe(2);
});

test('a hunter who is away waits, and no bot stands in', async () => {
  const { party, ann, bo } = await hunt(2);
  await bo.drop();
  await ann.play(move(2));
  await party.pass(DROP_MS);
  expect([ann.view.round, rooms(ann), ann.seat('player2').bot]).toEqual([2, [2, 1], null]);
});

test('with every living hunter away, the room says whom it waits for, and after 30 s the hunt is lost', async () => {
  const { party, ann, bo } = await hunt(2);
  await ann.play(move(5));
  await bo.play(wait);
  await bo.drop();
  await party.pass(DROP_MS);
  expect(ann.room.waiting).toEqual({ members: [bo.id], left: WAIT_MS });
  await party.pass(WAIT_MS - 1);
  expect([ann.room.phase, ann.view.round]).toEqual(['playing', 2]);
  await party.pass(1);
  expect([ann.room.phase, ann.view.result, ann.room.waiting]).toEqual(['over', 'no-hunters', undefined]);
});

test('a newcomer in a fallen hunter’s seat appears beside a teammate, and the log keeps the leaver’s name', async () => {
  const { party, ann, bo } = await hunt(2);
  await bo.play(move(5));
  await ann.play(move(2));
  await bo.send({ type: 'leave' });
  const cy = await party.join('Cy', { role: 'spectator' });
  await cy.send({ type: 'sit', seat: 'player2' });
  expect(cy.view.hunters[1]).toMatchObject({ room: 2, alive: true });
  expect(cy.view.log.slice(-2)).toMatchObject([
    { type: 'left', seat: 'player2', name: 'Hunter', look: 1 },
    { type: 'joined', seat: 'player2', room: 2 },
  ]);
  expect((await party.rejoin(bo)).view.hunters[2]).toMatchObject({ seat: 'player3', room: 5, alive: false });
});

test('a hunter who leaves stops no arrow, and their choice goes with them', async () => {
  const { ann, bo } = await hunt(2);
  await bo.play(move(2));
  await ann.play(wait);
  await bo.play(shoot(1));
  await bo.send({ type: 'leave' });
  await ann.play(shoot(2, 3, 12, 13));
  expect([ann.view.result, ann.view.arrows, rooms(ann)]).toEqual(['won', 4, [1]]);
});

test('a lone hunter who changes seats is where they were', async () => {
  const { ann } = await hunt(1);
  await ann.play(move(2));
  await ann.send({ type: 'stand', seat: 'player1' });
  await ann.send({ type: 'sit', seat: 'player4' });
  expect(ann.view.hunters).toMatchObject([{ seat: 'player4', room: 2, alive: true }]);
});

test.each([{ type: 'leave' }, { type: 'stand', seat: 'player2' }])(
  'the hunt is lost if its last living hunter chooses to $type',
  async (message) => {
    const { ann, bo } = await hunt(2);
    await ann.play(move(5));
    await bo.play(wait);
    await bo.send(message);
    expect([ann.room.phase, ann.view.result]).toEqual(['over', 'no-hunters']);
  },
);

test('the hunt is lost when the last hunter with a seat falls', async () => {
  const { ann, bo } = await hunt(2);
  await bo.send({ type: 'leave' });
  await ann.play(move(5));
  expect([ann.room.phase, ann.view.result]).toEqual(['over', 'no-hunters']);
});

test('a latecomer appears beside a teammate, and starts the clock', async () => {
  const { party, ann } = await hunt(1);
  await ann.play(move(2));
  await party.pass(100_000);
  await party.join('Bo');
  expect([rooms(ann), ann.view.round, ann.view.deadline]).toEqual([[2, 2], 2, 130_000]);
});

test('twelve hunt in seat order', async () => {
  const { team, ann } = await hunt(12);
  for (const hunter of team.toReversed()) await hunter.play(move(2));
  const movers = ann.view.log.filter(({ type }) => type === 'moved').map(({ seat }) => seat);
  expect(movers).toEqual(team.map((_, index) => `player${index + 1}`));
});

test.each([
  [move(3), 'no-tunnel', /from room 1 to room 3.*2, 5, 8/],
  [move(1), 'no-tunnel', /room 1/],
  [move(21), 'no-room-numbered', /no room 21.*1 to 20/],
  [move(0), 'no-room-numbered', /no room 0/],
  [move(2.5), 'bad-input', /room/],
  [shoot(), 'shot-empty', /at least one/],
  [shoot(2, 99), 'no-room-numbered', /no room 99/],
  [shoot(2, 3, 4, 14, 15, 16), 'shot-too-long', /5 rooms/],
  [shoot(2, 3, 4, 3), 'shot-turns-back', /3, 4, 3/],
  [wait, 'alone-cannot-wait', /lone/],
  [{ type: 'mark', room: 21, mark: 'pit' }, 'no-room-numbered', /21/],
  [{ type: 'mark', room: 2, mark: 'lusers' }, 'no-such-mark', /kind/],
])('%j is refused as %s, and costs no turn or arrow', async (input, code, why) => {
  const { party, ann } = await hunt(1);
  const before = party.match.latest;
  await ann.play(input);
  expect(ann.last('error')).toMatchObject({ code, message: expect.stringMatching(why) });
  expect(party.match.latest).toBe(before);
});

test('a fallen hunter marks and points, sees what the team does, and shares its win', async () => {
  const { party, ann, bo } = await hunt(2);
  await ann.play(move(5));
  await bo.play(move(2));
  expect(await ann.play(move(1))).toBe('fallen');
  await ann.play({ type: 'mark', room: 3, mark: 'pit' });
  await ann.play({ type: 'mark', room: 3, mark: 'safe' });
  party.live.clients.signal(ann.connection, { type: 'signal', signal: { room: 3 } });
  expect(bo.view.marks).toEqual([{ room: 3, mark: 'safe', by: 'player1' }]);
  expect(bo.last('signal')).toEqual({ type: 'signal', member: ann.id, signal: { room: 3 } });
  expect([ann.view, ann.view.reveal]).toEqual([bo.view, null]);

  await bo.play(shoot(3, 12, 13));
  expect(ann.room.standings.map(({ rank, score }) => [rank, score])).toEqual([
    [1, 180],
    [1, 180],
  ]);
  expect(ann.view.reveal).toEqual({
    atStart: placement,
    atEnd: placement,
    quarryPath: [13],
    paths: [
      { seat: 'player1', rooms: [1, 5] },
      { seat: 'player2', rooms: [1, 2] },
    ],
  });
});

test('the same cave can be played again with fresh chances, or a new one drawn', async () => {
  const { party, ann } = await hunt(1);
  const chances = party.match.latest.state.hunt.random;
  await ann.play(move(5));
  await ann.send({ type: 'start', options: { sameCave: true } });
  expect(party.match.latest.state.hunt.random).not.toEqual(chances);
  await ann.play(move(5));
  expect(ann.view.reveal.atStart).toEqual(placement);
  await ann.send({ type: 'start', options: { sameCave: false } });
  expect(party.match.latest.state.hunt.setUp).not.toEqual(known);
});

test.each([[[]], [[{ type: 'stop' }]]])(
  'the same cave is for one hunt: a start after %j draws a new one',
  async (between) => {
    const { party, ann } = await hunt(1);
    await ann.play(move(5));
    await ann.send({ type: 'start', options: { sameCave: true } });
    await ann.play(move(5));
    for (const message of between) await ann.send(message);
    await party.start(ann);
    expect(ann.room.options.sameCave).toBe(false);
    expect(party.match.latest.state.hunt.setUp).not.toEqual(known);
  },
);

test('the host can turn the hint off', async () => {
  expect((await hunt(1)).ann.view.odds).toHaveLength(20);
  expect((await hunt(1, { hints: false })).ann.view.odds).toBeNull();
});
