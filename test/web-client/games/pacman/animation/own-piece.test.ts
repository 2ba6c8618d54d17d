import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { createPelletHider } from '../../../../../web-client/games/pacman/animation/eaten-pellets.ts';
import { OwnPiece } from '../../../../../web-client/games/pacman/animation/own-piece.ts';
import { startPrediction } from '../../../../../web-client/games/pacman/animation/prediction.ts';

const MAZE = ['############', '#..........#', '####.#######', '############'];

/** Steps take 100 ms, so `turn` is due at `100 * turn`. */
function viewAt(turn: number, col: number, actor = {}, more = {}) {
  const actors = [{ seat: 'pacman', row: 1, col, direction: 'right', ...actor }];
  return { turn, step: 100, maze: MAZE, meetings: [], actors, ...more };
}

const LATE = { seat: 'pacman', row: 1, col: 1, direction: 'right', moving: true };

/** Pacman runs right, and leaves column 2 at 200. The page's clock is the match's. */
function running() {
  const piece = new OwnPiece('pacman');
  piece.push(viewAt(1, 1));
  piece.push(viewAt(2, 2));
  let now = 140;
  const drawUntil = (end: number, late = LATE) => {
    const poses = [];
    for (; now + 10 <= end; now += 10) poses.push(piece.poseAt(late, now + 10, now + 10));
    return poses;
  };
  return {
    piece,
    drawUntil,
    at: (end: number, late = LATE) => drawUntil(end, late).at(-1),
    steer: (way) => piece.steer(way, now),
  };
}

const near = (row: number, col: number) => ({ row: expect.closeTo(row, 1), col: expect.closeTo(col, 1) });

test('it finishes the view’s step, runs on without views, and stops when none has come for long', () => {
  const { at } = running();
  expect([at(150), at(450), at(3000)]).toMatchObject([near(1, 1.5), near(1, 4.5), near(1, 9)]);
});

test.each([
  [390, near(2, 4)],
  [410, near(1, 5)],
])('Down that is pressed at %i, with the gap at 400, leads to %j', (time, cell) => {
  const { at, steer } = running();
  at(time);
  expect(steer('down')).toEqual({ type: 'steer', direction: 'down', seq: 1, at: time + 1 });
  expect(at(500)).toMatchObject(cell);
});

test('it faces a reversal in the next frame, and moves that way from the next cell', () => {
  const { at, steer } = running();
  at(330);
  steer('left');
  expect([at(340), at(450)]).toMatchObject([{ ...near(1, 3.4), direction: 'left' }, near(1, 3.5)]);
});

test('a turn that the server missed is corrected without a jump', () => {
  const { piece, at, steer, drawUntil } = running();
  at(390);
  steer('down');
  const before = at(520);
  piece.push(viewAt(5, 5));
  const poses = [before, ...drawUntil(900)];
  const moves = poses.slice(1).map(({ row, col }, last) => Math.hypot(row - poses[last].row, col - poses[last].col));
  expect([before, poses.at(-1)]).toMatchObject([near(2, 4), near(1, 9)]);
  expect(Math.max(...moves)).toBeLessThan(0.45);
});

test('an acknowledged steer is still the wish, and after a reload the numbers go on', () => {
  const { piece, at, steer } = running();
  piece.push(viewAt(2, 2, { ack: 41 }));
  at(190);
  expect(steer('down').seq).toBe(42);
  piece.push(viewAt(3, 3, { ack: 42 }));
  expect(at(500)).toMatchObject(near(2, 4));
});

test('after a catch it is where the views have it, and its steers are forgotten', () => {
  const { piece, at, steer } = running();
  at(420);
  steer('right');
  const meetings = [{ row: 1, col: 3, loser: 'pacman', ghost: 'ghost1' }];
  piece.push(viewAt(3, 1, { direction: 'none' }, { meetings, delay: 1100 }));
  expect([at(800, { ...LATE, col: 3 }), at(1900)]).toMatchObject([near(1, 3), near(1, 1)]);
});

test('an earlier holder’s number, however large, leaves the page’s own valid', () => {
  const { piece, steer } = running();
  piece.push(viewAt(2, 2, { ack: Number.MAX_SAFE_INTEGER }));
  expect(steer('down').seq).toBe(992);
});

test('nothing is predicted or held back while turns wait for a program', () => {
  const { piece, at, steer } = running();
  piece.push(viewAt(2, 2, {}, { waits: true }));
  expect([at(700), steer('down').at]).toMatchObject([near(1, 1), 0]);
});

test.each([
  ['while the page reconnects', ['playing', undefined], 'press', ['playing', 200]],
  ['just before a pause', 'press', ['paused', undefined], ['countdown', 200]],
])('a steer that is lost %s is not predicted', (_title, ...events) => {
  let time = 200;
  const [view, stage] = [signal(viewAt(2, 2)), signal('playing')];
  const occupants = signal([{ seat: 'pacman', mine: true }]);
  const prediction = startPrediction({ view, stage, occupants, now: () => 0, inputTime: () => time });
  const draw = (pageTime) => prediction.applyTo({ view: view.value, poses: [LATE], phase: 'playing' }, pageTime);
  draw(0);
  for (const event of events) {
    if (event === 'press') prediction.steer('pacman', 'down');
    else [stage.value, time] = event;
    draw(0);
  }
  time = 500;
  expect(draw(5000).poses[0]).toMatchObject(near(1, 5));
});

test('with no board on screen, a steer is not held back', () => {
  const { piece, at } = running();
  at(200);
  expect(piece.steer('down', 5000).at).toBe(0);
});

test('a pellet goes as the piece passes it, and comes back if no view confirms that', () => {
  const [hide, maze] = [createPelletHider(), ['#ooo#']];
  hide(maze, [], 0);
  const eaten = hide(maze, [{ row: 0, col: 1.6 }], 10);
  expect(hide(maze, [{ row: 0, col: 2.1 }], 20)).toBe(eaten);
  expect([eaten, hide(maze, [], 1010)]).toEqual([['#o.o#'], maze]);
});
