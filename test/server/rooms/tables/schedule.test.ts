import { describe, expect, test } from 'vitest';
import { DROP_MS } from '../../../../server/matches/state/match.ts';
import { COUNTDOWN_MS } from '../../../../server/matches/state/match-time.ts';
import { CARD_MS } from '../../../../server/rooms/party/card.ts';
import { BACKING_MS } from '../../../../server/rooms/party/final.ts';
import { CUP_ROUND_MS, GAME_MS, NIGHT_POLL_MS, RESULTS_MS } from '../../../../server/rooms/party/schedule.ts';
import { REFRESH_MS } from '../../../../server/rooms/tables/play-time.ts';
import { REDEAL_MS } from '../../../../server/rooms/tables/redeal.ts';
import { BACKING_POINTS, HIGHLIGHT_MS } from '../../../../shared/party-protocol.ts';
import { gather, ONE_WORD, pointsOf, solve } from '../../../support/tables.ts';

/** Between two rounds, in a room with a big screen. */
const INTERVAL_MS = HIGHLIGHT_MS + RESULTS_MS;

/** They solve it a tenth of a second apart, so the earlier is the better. */
async function solveInOrder(party, people) {
  for (const person of people) {
    await solve([person]);
    await party.pass(100);
  }
}

describe('a cup', () => {
  async function atFinal() {
    const all = await gather(24, 'hangman', ONE_WORD, { format: 'cup', rounds: 2 });
    await all.start();
    for (const round of [1, 2]) {
      expect(all.tv.room.schedule).toEqual({ kind: 'cup', rounds: 2, round });
      await solveInOrder(all.party, all.people);
      expect(all.tv.room.schedule.next.step).toBe(round === 1 ? 'round' : 'final');
      await all.party.pass(INTERVAL_MS);
    }
    return all;
  }

  test('has rounds, a final of the leaders on the big screen, and a podium', async () => {
    const { party, tv, people, tables } = await atFinal();
    const [finalists, ...others] = tables();
    expect(finalists.map(({ id }) => id)).toEqual(people.slice(0, 6).map(({ id }) => id));
    expect([tv.room.round.kind, tv.room.table, tv.room.covered, others.flat().length]).toEqual([
      'final',
      1,
      undefined,
      18,
    ]);
    expect(tv.room.tables.map(({ friendly }) => friendly)).toEqual([undefined, true, true]);
    await solveInOrder(party, finalists.toReversed());
    expect(tv.room.round.points).toMatchObject({ [finalists[5].id]: 20, [finalists[0].id]: 4 });
    await party.pass(INTERVAL_MS);
    expect([tv.room.night.scores[0].member, tv.room.schedule, tv.room.night.awards.length > 0]).toEqual([
      finalists[5].id,
      undefined,
      true,
    ]);
  });

  test('pays those who back the winner in time, and keeps them out of the final', async () => {
    const { party, tv, people, tables } = await atFinal();
    const [[winner, loser]] = tables();
    const [right, wrong, late] = people.slice(-3);
    await right.send({ type: 'back', member: loser.id });
    await right.send({ type: 'back', member: winner.id });
    await wrong.send({ type: 'back', member: loser.id });
    expect(await loser.send({ type: 'back', member: winner.id })).toBe('no-backing');
    expect(await late.send({ type: 'back', member: right.id })).toBe('no-backing');
    await late.send({ type: 'watch', table: 1 });
    expect(await late.send({ type: 'sit', seat: 'player12' })).toBe('other-table');
    await party.pass(BACKING_MS);
    expect(await late.send({ type: 'back', member: winner.id })).toBe('no-backing');
    await solveInOrder(party, tables()[0]);
    expect([right, wrong, late].map(({ id }) => tv.room.round.points[id])).toEqual([
      BACKING_POINTS,
      undefined,
      undefined,
    ]);
  });

  test('keeps a leader’s place in the final while their phone is briefly locked', async () => {
    const { party, tv, people, start } = await gather(13, 'hangman', ONE_WORD, { format: 'cup', rounds: 1 });
    await start();
    const leader = people.at(-1);
    await solveInOrder(party, people.toReversed());
    await leader.drop();
    await party.pass(Math.max(INTERVAL_MS, DROP_MS) + 1000);
    const back = await party.rejoin(leader);
    expect([tv.room.round.kind, back.room.table, back.seats.length]).toEqual(['final', 1, 1]);
  });

  test('is not held up for ever by a table where nobody moves', async () => {
    const { party, tv, start } = await gather(2, 'lemmings', { rules: 'colony' }, { format: 'cup', rounds: 1 });
    await start();
    await party.pass(CUP_ROUND_MS + 100);
    expect(tv.room.schedule.next.step).toBe('final');
  });

  test('goes on after a crash between two rounds, once people are back', async () => {
    const { party, people, start } = await gather(13, 'hangman', ONE_WORD, { format: 'cup' });
    await start();
    await solveInOrder(party, people);
    await party.crash();
    await party.pass(600_000);
    const back = [];
    for (const person of people) back.push(await party.rejoin(person));
    expect(back[0].room.schedule).toMatchObject({ round: 1, next: { step: 'round' } });
    await party.pass(INTERVAL_MS + REFRESH_MS);
    expect([
      back[0].room.schedule.round,
      back.every(({ room, seats }) => room.phase === 'playing' && seats[0]),
    ]).toEqual([2, true]);
  });
});

describe('an arena', () => {
  test('deals those who finish in again within 15 s, with people near them in points', async () => {
    const { party, tables, start } = await gather(24, 'hangman', ONE_WORD, { format: 'arena' });
    await start();
    const [first, second] = tables();
    await solveInOrder(
      party,
      first.flatMap((one, index) => [one, second[index]]),
    );
    await party.pass(REDEAL_MS.arena);
    const pointsSoFar = ({ rows, own }) => rows[own].score;
    const [upper, lower] = tables().map((table) => table.map((one) => pointsSoFar(one.last('ranking'))));
    expect([Math.min(...upper), Math.max(...lower)]).toEqual([4, 4]);
    expect(REDEAL_MS.arena + COUNTDOWN_MS).toBeLessThan(15_000);
    expect(first.map(({ room }) => room.phase)).toEqual(Array(12).fill('playing'));
  });

  test('deals in someone who was watching another table, once that has closed', async () => {
    const { party, tables, start } = await gather(24, 'hangman', ONE_WORD, { format: 'arena' });
    await start();
    const [[watcher, ...first], second] = tables();
    await solve([watcher, ...first]);
    await watcher.send({ type: 'watch', table: 2 });
    await party.pass(REDEAL_MS.arena + 100);
    expect([watcher.room.table, watcher.seats]).toEqual([2, []]);
    await solve(second);
    await party.pass(REDEAL_MS.arena + 100);
    expect([watcher.room.phase, watcher.seats.length]).toEqual(['playing', 1]);
  });

  test('lets people come and go, and ends on time with the points of all its matches', async () => {
    const { party, tv, people, join, start } = await gather(
      3,
      'riddle',
      { rounds: 1 },
      { format: 'arena', minutes: 1 },
    );
    await start();
    await people[2].send({ type: 'sit-out' });
    await party.pass(15_000);
    const late = await join('Late');
    await party.pass(44_000);
    expect([late.seats.length, people[2].seats.length, tv.room.round.points]).toEqual([1, 0, undefined]);
    await party.pass(1000);
    expect(tv.room.round.points).toEqual(pointsOf(tv));
    expect(tv.last('ranking').rows[0]).toMatchObject({ place: 1, score: 24 });
    expect(pointsOf(tv)[late.id]).toBeGreaterThan(0);
  });

  test.each([
    ['by itself', (party) => party.pass(REDEAL_MS.arena + 100)],
    ['when they ask', (_party, host) => host.send({ type: 'play' })],
  ])('deals two people at one keyboard in again %s, with both their seats', async (_when, goOn) => {
    const { party, host, start } = await gather(1, 'riddle', { rounds: 1 }, { format: 'arena' });
    const seats = ['player2', 'player3'];
    for (const seat of seats) await host.send({ type: 'sit', seat });
    await start();
    for (const seat of seats) await host.play({ say: 1 }, seat);
    await goOn(party, host);
    expect([host.room.match.number, host.seats]).toEqual([2, seats]);
  });

  test('pays nothing for giving up', async () => {
    const { party, host, start } = await gather(1, 'lemmings', { rules: 'rescue' }, { format: 'arena' });
    await start();
    await host.play({ type: 'give-up' });
    await party.pass(REFRESH_MS);
    expect(host.last('ranking').rows).toMatchObject([{ score: 0 }]);
    await party.pass(REDEAL_MS.arena);
    expect(host.room.match.number).toBe(2);
  });
});

describe('a night', () => {
  test('runs from the first vote to the podium with no tap, through every game, and ends on time', async () => {
    const { party, tv, host } = await gather(5, 'riddle', {}, { tables: false });
    const games = ['riddle', 'hangman', 'wumpus'];
    await host.send({ type: 'night', minutes: 20, games });
    const stages = [];
    let seconds = 0;
    for (; !tv.room.night?.awards && seconds < 1500; seconds++) {
      await party.pass(1000);
      const { poll, card, round, game } = tv.room;
      const stage = poll ? 'vote' : card ? `card of ${game}` : round?.kind === 'final' ? 'final' : undefined;
      if (stage && stage !== stages.at(-1)) stages.push(stage);
    }
    expect(stages.slice(0, 6)).toEqual(games.flatMap((game) => ['vote', `card of ${game}`]));
    expect(stages.slice(-2)).toEqual(['card of hangman', 'final']);
    expect(Math.abs(seconds - 1200)).toBeLessThan(120);
  }, 20_000);

  test('plays what is voted for, among the games that it offers', async () => {
    const { party, host, people } = await gather(3, 'pacman');
    await host.send({ type: 'night', minutes: 30, games: ['hangman', 'riddle'] });
    expect([host.room.poll.games, await host.send({ type: 'vote', game: 'pacman' })]).toEqual([
      ['hangman', 'riddle'],
      'no-such-game',
    ]);
    await people[1].send({ type: 'vote', game: 'riddle' });
    await party.pass(NIGHT_POLL_MS + 3000);
    expect([host.room.game, host.room.pausedBy]).toEqual(['riddle', 'card']);
  });

  test('deals a table that has finished into a friendly match, and ends a round that drags on', async () => {
    const { party, tv, host, tables } = await gather(36, 'hangman', ONE_WORD);
    await host.send({ type: 'night', minutes: 30, games: ['hangman'] });
    await party.pass(3000 + CARD_MS);
    const [[watcher, ...others]] = tables();
    await solve([watcher, ...others]);
    await watcher.send({ type: 'watch', table: 2 });
    await party.pass(REDEAL_MS.friendly + 100);
    expect([others[0].room.phase, tv.room.tables.at(-1).members.length, watcher.room.table]).toEqual([
      'playing',
      11,
      2,
    ]);
    const [finished] = tv.room.round.finished;
    expect([finished.id, finished.members.toSorted()]).toEqual([1, [watcher, ...others].map(({ id }) => id).sort()]);
    await party.pass(GAME_MS - REDEAL_MS.friendly);
    expect(Object.keys(tv.room.round.points)).toHaveLength(36);
  });

  test.each([
    [{ type: 'pause' }, { type: 'resume' }, 'riddle'],
    [{ type: 'stop' }, { type: 'start' }, 'riddle'],
    [{ type: 'choose', game: 'wumpus' }, { type: 'resume' }, 'wumpus'],
    [{ type: 'configure', options: { rounds: 9 } }, { type: 'poll' }, 'riddle'],
  ])('waits when the host sends %j, until %j', async (stepIn, goOn, game) => {
    const { party, host } = await gather(4, 'riddle');
    await host.send({ type: 'night', minutes: 30, games: ['riddle'] });
    await host.send(stepIn);
    await party.pass(600_000);
    expect([host.room.phase, host.room.schedule]).toEqual([
      'lobby',
      { kind: 'night', round: 0, left: 1_800_000, held: true },
    ]);
    await host.send(goOn);
    await party.pass(20_000);
    expect([host.room.game, host.room.schedule.round, host.room.schedule.held]).toEqual([game, 1, undefined]);
  });

  test.each(['cancel', 'podium'])('ends when the host sends %s', async (type) => {
    const { party, host } = await gather(4, 'riddle');
    await host.send({ type: 'night', minutes: 30, games: ['riddle'] });
    await host.send({ type });
    await party.pass(600_000);
    expect([host.room.phase, host.room.schedule, party.live.room.clock.since]).toEqual(['lobby', undefined, null]);
  });

  test('is refused with an unknown game, or with nobody to play', async () => {
    const { host } = await gather(1, 'riddle', {}, { hostPlays: false });
    expect(await host.send({ type: 'night', minutes: 30, games: ['chess'] })).toBe('no-such-game');
    expect(await host.send({ type: 'night', minutes: 30 })).toBe('nobody-seated');
  });
});
