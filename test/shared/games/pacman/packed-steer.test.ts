import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { DIRECTIONS } from '../../../../shared/games/pacman/maze.ts';
import { packSteer, unpackSteer } from '../../../../shared/games/pacman/packed-steer.ts';
import { packedFrame, readPackedFrame } from '../../../../shared/packed-input.ts';

const SEED = { seed: 1 };
const direction = fc.constantFrom(...DIRECTIONS);

test('a steer comes out of its frame as it went in', () => {
  const type = fc.constant('steer');
  const steer = fc.oneof(
    fc.record({ type, direction }),
    fc.record({ type, direction, seq: fc.integer(), at: fc.integer() }),
  );
  fc.assert(
    fc.property(fc.nat(63), steer, (seat, sent) => {
      const read = readPackedFrame(packedFrame(seat, packSteer(sent)));
      expect([read.seat, unpackSteer(read.input)]).toEqual([seat, sent]);
    }),
    SEED,
  );
});

test.each([
  [0, { type: 'move', turn: 1, direction: 'up' }],
  [0, { type: 'steer', direction: 'up', seq: 1 }],
  [0, { type: 'steer', direction: 'up', seq: 1, at: 2 ** 31 }],
  [-1, { type: 'steer', direction: 'up' }],
  [64, { type: 'steer', direction: 'up' }],
  [256, { type: 'steer', direction: 'up' }],
])('for seat %i, %j is left to JSON', (seat, input) => {
  expect(packedFrame(seat, packSteer(input))).toBeUndefined();
});

test('whatever bytes are read as a steer make one that the schema accepts', () => {
  let read = 0;
  fc.assert(
    fc.property(fc.nat(5), fc.uint8Array({ maxLength: 10 }), (first, rest) => {
      const steer = unpackSteer(Uint8Array.of(first, ...rest));
      expect(steer !== undefined).toBe(first < 4 && [0, 8].includes(rest.length));
      if (steer) read += Number(pacman.input.parse(steer).type === 'steer');
    }),
    SEED,
  );
  expect(read).toBeGreaterThan(5);
});
