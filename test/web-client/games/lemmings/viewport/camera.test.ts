import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyGesture,
  centreOn,
  closeUpCamera,
  fitCamera,
  initialCamera,
  isVisible,
  showsWholeMap,
  toMap,
  toViewport,
} from '../../../../../web-client/games/lemmings/viewport/camera.ts';

const viewport = { width: 800, height: 400 };
const small = { map: { width: 20, height: 20 }, viewport: viewport };
const large = { map: { width: 256, height: 128 }, viewport: viewport };

test('a small map opens whole and centred', () => {
  const camera = initialCamera(small, { x: 1, y: 1 });
  expect(camera).toEqual({ left: -10, top: 0, scale: 20 });
  expect(showsWholeMap(camera, small)).toBe(true);
});

test('a large map opens close up, with its entrance in sight wherever that is', () => {
  const entrances = fc.record({ x: fc.integer({ min: 1, max: 255 }), y: fc.integer({ min: 1, max: 127 }) });
  fc.assert(
    fc.property(entrances, (entrance) => {
      const camera = initialCamera(large, entrance);
      expect([camera.scale, isVisible(camera, viewport, entrance, 0), showsWholeMap(camera, large)]).toEqual([
        24,
        true,
        false,
      ]);
    }),
    { seed: 1 },
  );
});

test('a pinch keeps the same cell under the fingers', () => {
  const before = { left: 100, top: 50, scale: 20 };
  const [from, to] = [
    { x: 200, y: 100 },
    { x: 240, y: 80 },
  ];
  const after = applyGesture(before, large, { from, to, factor: 2 });
  expect(after.scale).toBe(40);
  expect(toViewport(after, toMap(before, from))).toEqual(to);
});

test('zooming out stops at the whole map', () => {
  const corner = { x: 0, y: 0 };
  expect(applyGesture({ left: 100, top: 50, scale: 20 }, large, { from: corner, to: corner, factor: 0.001 })).toEqual(
    fitCamera(large),
  );
});

test('a map that fits can still be dragged out from under a button, and zooming out centres it again', () => {
  const [from, to] = [
    { x: 300, y: 300 },
    { x: 200, y: 200 },
  ];
  const dragged = applyGesture(fitCamera(small), small, { from, to, factor: 1 });
  expect(toViewport(dragged, toMap(fitCamera(small), from))).toEqual(to);
  expect(applyGesture(dragged, small, { from, to: from, factor: 0.5 })).toEqual(fitCamera(small));
});

test('a drag cannot lose the map, and a jump stays inside it', () => {
  const camera = { left: 100, top: 50, scale: 20 };
  const flung = applyGesture(camera, large, { from: { x: 0, y: 0 }, to: { x: 9000, y: 9000 }, factor: 1 });
  expect(toViewport(flung, { x: 0, y: 0 })).toEqual({ x: 150, y: 150 });
  expect(centreOn(camera, large, { x: 256, y: 128 })).toEqual({ left: 216, top: 108, scale: 20 });
});

test.each([
  [[{ x: 250, y: 120 }]],
  [
    [
      { x: 100, y: 60 },
      { x: 130, y: 50 },
    ],
  ],
])('a close-up of %j shows it all, closer than the whole map', (points) => {
  const camera = closeUpCamera(large, points);
  expect(camera.scale).toBeGreaterThan(2 * fitCamera(large).scale);
  expect(points.filter((point) => !isVisible(camera, viewport, point, -3))).toEqual([]);
});
