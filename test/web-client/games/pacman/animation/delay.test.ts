import { describe, expect, test } from 'vitest';
import { chaseInterpolator } from '../../../../../web-client/games/pacman/animation/chase-interpolator.ts';
import { labInterpolator } from '../../../../../web-client/games/pacman/animation/lab-interpolator.ts';
import { arrivals } from '../../../../support/relay.ts';
import { actor, viewOf } from '../views.ts';

const FRAME_MS = 1000 / 60;
const STEPS = 100;
/** Steps until the jitter buffer has filled. */
const SETTLING = 8;
const SEEDS = Array.from({ length: 50 }, (_, seed) => seed + 1);
const maze = ['.'.repeat(STEPS + 2)];

const labView = (col, step) => viewOf({ maze, step, turn: col + 1, actors: [actor('pacman', 0, col, 'right')] });
const chaseView = (col, step) => ({
  ...labView(col, step),
  rules: 'arcade',
  actors: [{ ...actor('pacman', 0, col, 'right'), step, movedAt: col * step }],
});

/**
 * Pacman runs along a corridor. Returns each frame's speed, where 1 is the true speed, and its lag behind the server in
 * ms.
 */
function framesOf(createInterpolator, viewAt, step, lag) {
  const arrivalOf = arrivals(lag);
  const coming = Array.from({ length: STEPS }, (_, col) => ({
    view: viewAt(col + 1, step),
    at: arrivalOf(col * step),
  }));
  const interpolator = createInterpolator(viewAt(0, step), 0);
  const frames = [];
  for (let now = 0, before = 0; coming.length > 0; now += FRAME_MS) {
    while (coming[0]?.at <= now) interpolator.push(coming[0].view, coming.shift().at);
    const { col } = interpolator.sampleAt(now).poses[0];
    frames.push({ col, speed: ((col - before) * step) / FRAME_MS, behind: now - col * step });
    before = col;
  }
  return frames;
}

describe.each([
  ['lab', labInterpolator, labView, 125],
  ['arcade at its fastest', chaseInterpolator, chaseView, 105],
  ['versus', chaseInterpolator, chaseView, 140],
])('%s', (_name, createInterpolator, viewAt, step) => {
  const frames = SEEDS.flatMap((seed) => framesOf(createInterpolator, viewAt, step, { delay: 100, jitter: 30, seed }));

  test('with 100 ± 30 ms of delay, Pacman never jumps or goes back', () => {
    expect(frames.filter(({ speed }) => speed < 0 || speed > 1.05)).toEqual([]);
  });

  test('it never stands for a frame, and fewer than 2 frames in 1,000 are a tenth too slow', () => {
    const settled = frames.filter(({ col }) => col > SETTLING);
    expect(settled.filter(({ speed }) => speed === 0)).toEqual([]);
    expect(settled.filter(({ speed }) => speed < 0.9).length / settled.length).toBeLessThan(0.002);
  });

  test('a turn pressed 300 ms early on screen reaches the server in time, even by the slowest trip', () => {
    expect(Math.max(...frames.map(({ behind }) => behind)) + 130).toBeLessThan(300);
  });

  test('with no delay, the screen is about a frame behind', () => {
    const prompt = framesOf(createInterpolator, viewAt, step, { delay: 0, jitter: 0, seed: 1 });
    expect(Math.max(...prompt.map(({ behind }) => behind))).toBeLessThan(20);
  });
});
