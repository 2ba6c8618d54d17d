import { checkGame, Party } from 'lantern-arcade/testing';
import { expect, test } from 'vitest';
import { hatch, tick } from '../src/flight.ts';
import game, { rules } from '../src/game.ts';
import { EDGE, TICK_MS } from '../src/garden.ts';
import type { Moth, Point, State } from '../src/types.ts';

/** A moth that flies to the right, with a straight trail behind it. */
function mothAt(seat: string, x: number, y: number, sparks = 0): Moth {
  const trail = Array.from({ length: sparks }, (_, index) => ({ x: x - 36 * (index + 1), y }));
  return { ...hatch(seat, 0, 0), x, y, trail };
}

const garden = (moths: Moth[], sparks: Point[] = []): State => ({
  ...rules.setup({ seconds: 60 }, [], 1),
  moths,
  sparks,
});
const step = (state: State): State => tick(state, state.time + TICK_MS);
const trails = ({ moths }: State): number[] => moths.map(({ trail }) => trail.length);

test('a spark joins the trail, and scores nothing yet', () => {
  const state = step(garden([mothAt('player1', 300, 300)], [{ x: 320, y: 300 }]));
  expect(state.moths[0]).toMatchObject({ trail: [{ x: 320, y: 300 }], score: 0 });
});

test('four sparks score 1 + 2 + 3 + 4 at the lantern', () => {
  expect(step(garden([mothAt('player1', -90, 0, 4)])).moths[0]).toMatchObject({ trail: [], score: 10 });
});

test('crossing a trail steals its end, which is a feat, and the thief gets away', () => {
  const before = garden([mothAt('player1', 300, 300, 5), mothAt('player2', 192, 300)]);
  const after = step(before);
  expect(trails(after)).toEqual([2, 3]);
  expect(rules.feats?.(before, after, after.time)).toMatchObject([{ kind: 'theft', seat: 'player2', value: 3 }]);
  const chased = { ...after, sparks: [], moths: after.moths.with(0, mothAt('player1', 156, 300)) };
  expect(trails(step(chased))).toEqual([0, 3]);
});

test('moths that nobody steers follow the hedge, and score nothing', () => {
  let state = garden([0, 45, 90, 135, 180, 225, 270, 315].map((bearing) => hatch(`at ${bearing}`, bearing, 0)));
  while (state.time < state.endsAt) state = step(state);
  for (const { x, y, score } of state.moths) {
    expect(score).toBe(0);
    expect(Math.max(Math.abs(x), Math.abs(y))).toBeGreaterThan(EDGE - 100);
    expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(EDGE);
  }
});

test('a bot flies for someone who drops, and they come back to its score', async () => {
  const { party, host, guests } = await Party.of(game, {}, 'Bo');
  await party.start(host);
  for (const guest of guests) await guest.drop();
  await party.pass(20_000);
  const score = host.view.moths[1]?.score;
  expect(score).toBeGreaterThan(0);
  for (const guest of guests) await party.rejoin(guest);
  await party.pass(TICK_MS);
  expect(host.view.moths[1]?.score).toBe(score);
});

test('matches are repeatable, can be stored and never stall, with people coming and going', () =>
  checkGame(game, { options: { seconds: 10 }, matches: 8 }));
