import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  centred,
  fitted,
  opening,
  sees,
  seesAll,
  steered,
  toFrame,
  toMap,
} from '../../../../../web-client/games/lemmings/viewport/camera.ts';

const frame = { width: 800, height: 400 };
const small = { map: { width: 20, height: 20 }, frame };
const large = { map: { width: 256, height: 128 }, frame };

test('a small map opens whole and centred', () => {
  const camera = opening(small, { x: 1, y: 1 });
  expect(camera).toEqual({ left: -10, top: 0, scale: 20 });
  expect(seesAll(camera, small)).toBe(true);
});

test('a large map opens close up, with its entrance in sight wherever that is', () => {
  const entrances = fc.record({ x: fc.integer({ min: 1, max: 255 }), y: fc.integer({ min: 1, max: 127 }) });
  fc.assert(
    fc.property(entrances, (entrance) => {
      const camera = opening(large, entrance);
      expect([camera.scale, sees(camera, frame, entrance, 0), seesAll(camera, large)]).toEqual([24, true, false]);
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
  const after = steered(before, large, { from, to, factor: 2 });
  expect(after.scale).toBe(40);
  expect(toFrame(after, toMap(before, from))).toEqual(to);
});

test('zooming out stops at the whole map', () => {
  const corner = { x: 0, y: 0 };
  expect(steered({ left: 100, top: 50, scale: 20 }, large, { from: corner, to: corner, factor: 0.001 })).toEqual(
    fitted(large),
  );
});

test('a drag cannot lose the map, and a jump stays inside it', () => {
  const camera = { left: 100, top: 50, scale: 20 };
  const flung = steered(camera, large, { from: { x: 0, y: 0 }, to: { x: 9000, y: 9000 }, factor: 1 });
  expect(toFrame(flung, { x: 0, y: 0 })).toEqual({ x: 110, y: 110 });
  expect(centred(camera, large, { x: 256, y: 128 })).toEqual({ left: 216, top: 108, scale: 20 });
});
