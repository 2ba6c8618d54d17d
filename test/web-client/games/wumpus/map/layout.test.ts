import { expect, test, vi } from 'vitest';
import { caveOf } from '../../../../../shared/games/wumpus/cave.ts';
import { extendPath, riskOf } from '../../../../../web-client/games/wumpus/input/aim.ts';
import {
  applyGesture,
  fitCamera,
  followCamera,
  initialCamera,
} from '../../../../../web-client/games/wumpus/map/camera.ts';
import { boundsOf, layoutCave, ROOM_SPACING, roomTowards } from '../../../../../web-client/games/wumpus/map/layout.ts';
import { distance } from '../../../../../web-client/kit/math.ts';

vi.mock(
  '../../../../../web-client/games/wumpus/i18n/messages.ts',
  () => import('../../../../../web-client/games/wumpus/i18n/en.ts'),
);

const planFor = (rooms, variant = 'classic') => layoutCave(variant, caveOf(variant, rooms));
const PHONE = { width: 390, height: 480 };
const ARROW_DIRECTIONS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

test.each([20, 40, 60])('of %i rooms, no two buttons overlap and the arrow keys reach all', (rooms) => {
  const layout = planFor(rooms, 'castle');
  const gaps = layout.rooms.flatMap((one) =>
    layout.rooms.slice(one + 1).map((other) => distance(layout.at(one), layout.at(other))),
  );
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(ROOM_SPACING);
  const reached = new Set([0]);
  for (const room of reached)
    for (const direction of ARROW_DIRECTIONS) reached.add(roomTowards(layout, room, direction));
  expect(reached.size).toBe(rooms);
});

test.each([20, 40, 60])('of %i rooms, a phone opens on the ways on from any, at the size of a finger', (rooms) => {
  const layout = planFor(rooms);
  for (const { room, tunnels } of caveOf('classic', rooms)) {
    const { x, y, scale } = initialCamera(layout.bounds, PHONE, boundsOf([room, ...tunnels].map(layout.at)));
    expect(scale * ROOM_SPACING).toBeGreaterThanOrEqual(44);
    for (const point of tunnels.map(layout.at)) {
      expect(Math.abs(point.x - x) * scale).toBeLessThan(PHONE.width / 2);
      expect(Math.abs(point.y - y) * scale).toBeLessThan(PHONE.height / 2);
    }
  }
});

test.each([20, 28, 32])(
  'of %i rooms, a small phone on its side shows every way on whole, wherever it walks',
  (rooms) => {
    const layout = planFor(rooms, 'descent');
    const viewport = { width: 270, height: 295 };
    let camera = { x: 0, y: 0, scale: 0.72 };
    for (const room of layout.rooms) {
      const points = [room, ...layout.waysFrom(room)].map(layout.at);
      camera = followCamera(camera, layout.bounds, viewport, boundsOf(points));
      for (const { x, y } of points) {
        expect((Math.abs(x - camera.x) + ROOM_SPACING / 2) * camera.scale).toBeLessThan(viewport.width / 2);
        expect((Math.abs(y - camera.y) + ROOM_SPACING / 2) * camera.scale).toBeLessThan(viewport.height / 2);
      }
    }
  },
);

test('the camera zooms about the fingers, stays put for what is in sight, and cannot lose the map', () => {
  const { bounds } = planFor(60);
  const camera = { x: 0, y: 0, scale: 1 };
  const fingers = { x: 295, y: 240 };
  expect(applyGesture(camera, bounds, PHONE, { from: fingers, to: fingers, factor: 2 })).toEqual({
    x: 50,
    y: 0,
    scale: 2,
  });
  expect(followCamera(camera, bounds, PHONE, boundsOf([{ x: 50, y: 50 }]))).toBe(camera);
  expect(applyGesture(camera, bounds, PHONE, { from: fingers, to: { x: 9000, y: 0 }, factor: 0.01 })).toEqual(
    fitCamera(bounds, PHONE),
  );
});

test.each([
  [5, [2], 10, [2, 10]],
  [5, [2, 10], 10, [2]],
  [5, [2, 10], 2, expect.stringContaining('turn straight back')],
  [5, [2, 3, 4, 5, 6], 7, expect.stringContaining('5 rooms at most')],
  [1, [2], 5, [5]],
  [1, [], 3, expect.stringContaining('only reaches the next room')],
])('from room 1 with a reach of %i, aiming at %j and then %i', (reach, path, room, result) => {
  expect(extendPath(planFor(20), 1, reach, path, room)).toEqual(result);
});

test.each([
  [[2, 3], null],
  [[2, 4], { type: 'stray', from: 2, room: 4 }],
  [[8, 9], { type: 'hunter', seat: 'player2', room: 9 }],
  [[2, 3, 4, 5, 1], { type: 'hunter', seat: 'player1', room: 1 }],
])('the risk in a shot through %j', (path, risk) => {
  const hunters = [1, 9, 3].map((room, index) => ({ seat: `player${index + 1}`, room, alive: room !== 3 }));
  expect(riskOf(planFor(20), 1, path, hunters)).toEqual(risk);
});
