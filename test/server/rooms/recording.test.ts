import { expect, onTestFinished, test } from 'vitest';
import { DROP_MS } from '../../../server/matches/state/match.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { Party } from '../../support/party.ts';
import { recorded } from '../../support/replays.ts';

const CORRIDOR = `${'#'.repeat(33)}\n#P${'o'.repeat(30)}#\n${'#'.repeat(33)}`;

async function runTheCorridor() {
  const { party, host } = await Party.of('pacman', { maze: CORRIDOR });
  await party.start(host);
  await host.play({ type: 'steer', direction: 'right' });
  return { party, host };
}

test('a replay has every view that the players had, at its time', async () => {
  const { party, host } = await runTheCorridor();
  const seen = [host.view];
  while (!host.room.replay) {
    await party.pass(125);
    seen.push(host.view);
  }
  const { moments, summary, scores } = recorded(party.store, host.room.replay);
  const cast = [{ seat: 'pacman', name: 'Ann', bot: null, look: 0, away: false }];
  expect(moments).toEqual(seen.map((view, turn) => ({ at: turn * 125, view, open: null, cast })));
  expect(summary).toMatchObject({ game: 'pacman', length: 3750, cut: false, standings: [{ name: 'Ann', rank: 1 }] });
  expect(scores).toMatchObject([{ names: '["Ann"]', score: host.view.score }]);
});

test('it is dated by the calendar, which has gone on while the machine slept', async () => {
  const { party, host } = await runTheCorridor();
  party.clock.dateAhead = 40 * 60_000;
  while (!host.room.replay) await party.pass(125);
  expect(party.clock.date() - recorded(party.store, host.room.replay).summary.endedAt).toBeLessThan(125);
});

test('a ghost’s catches and Pacman’s score go on separate boards', async () => {
  const { party, host, guests } = await Party.of('pacman', { maze: 'o#Po..H#' }, 'Bo');
  await party.start(host);
  while (host.room.phase === 'playing') {
    await host.play({ type: 'steer', direction: 'right' });
    await guests[0].play({ type: 'steer', direction: 'left' });
    await party.pass(125);
  }
  const { scores } = recorded(party.store, host.room.replay);
  expect(scores.map(({ board, names }) => [names, JSON.parse(board).board.side])).toEqual([
    ['["Ann"]', undefined],
    ['["Bo"]', 'ghosts'],
  ]);
});

test('it has the secrets beside what a spectator saw, and who came and went', async () => {
  const { party, host, guests } = await Party.of('riddle', { rounds: 1 }, 'Bo');
  await party.start(host);
  await host.play({ say: 4 });
  expect(host.room.replay).toBeUndefined();
  await party.pass(2000);
  await guests[0].drop();
  await party.pass(DROP_MS);
  const { moments } = recorded(party.store, host.room.replay);
  expect(moments.map(({ at, view, open, cast }) => [at, view.mine, open.mine, cast[1].away])).toEqual([
    [0, [], [], false],
    [0, [4], [], false],
    [7000, [4], [], true],
    [7000, [], [], true],
  ]);
});

test('a move that could not be stored is not in it', async () => {
  const { party, host } = await Party.of('riddle', { rounds: 1 });
  await party.start(host);
  party.store.failing = true;
  await host.play({ say: 4 });
  party.store.failing = false;
  await party.pass(1000);
  await host.play({ say: 5 });
  expect(recorded(party.store, host.room.replay).moments.flatMap(({ view }) => view.mine)).toEqual([5]);
});

test('across a crash and a failing store it has each turn in order', async () => {
  const { party, host } = await runTheCorridor();
  await party.pass(1500);
  await party.crash();
  const ann = await party.rejoin(host);
  await party.pass(3500);
  party.store.failing = true;
  await party.pass(3000);
  party.store.failing = false;
  await party.pass(10_000);
  const { moments, parts } = recorded(party.store, ann.room.replay);
  expect(parts).toEqual([...parts.keys()]);
  expect([...new Set(moments.map(({ view }) => view.actors[0].col))]).toEqual(
    Array.from({ length: 31 }, (_, at) => at + 1),
  );
  expect(moments.at(-1).view).toEqual(ann.view);
});

test('past its limit of size it jumps to the end, and says so', async () => {
  const limit = LIMITS.replayBytes;
  Object.assign(LIMITS, { replayBytes: 1000 });
  onTestFinished(() => void Object.assign(LIMITS, { replayBytes: limit }));
  const { party, host } = await runTheCorridor();
  await party.pass(5000);
  const { moments, summary } = recorded(party.store, host.room.replay);
  expect([moments.length < 20, moments.at(-1).view, summary.cut]).toEqual([true, host.view, true]);
});
