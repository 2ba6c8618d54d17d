import { expect, test } from 'vitest';
import { caveOf, roomIn } from '../../../../shared/games/wumpus/cave.ts';

const plan = (variant) =>
  caveOf(variant, 20)
    .map(({ room, tunnels }) => `${room}:${tunnels.join(' ')}`)
    .join(', ');

test.each(['classic', 'superhack'])('%s numbers the dodecahedron from 1', (variant) => {
  expect(plan(variant)).toBe(
    '1:2 5 8, 2:1 3 10, 3:2 4 12, 4:3 5 14, 5:1 4 6, 6:5 7 15, 7:6 8 17, 8:1 7 9, 9:8 10 18, 10:2 9 11, ' +
      '11:10 12 19, 12:3 11 13, 13:12 14 20, 14:4 13 15, 15:6 14 16, 16:15 17 20, 17:7 16 18, 18:9 17 19, ' +
      '19:11 18 20, 20:13 16 19',
  );
});

test('castle numbers it from 0, differently', () => {
  expect(plan('castle')).toBe(
    '0:1 4 5, 1:0 2 7, 2:1 3 9, 3:2 4 11, 4:0 3 13, 5:0 6 14, 6:5 7 16, 7:1 6 8, 8:7 9 17, 9:2 8 10, ' +
      '10:9 11 18, 11:3 10 12, 12:11 13 19, 13:4 12 14, 14:5 13 15, 15:14 16 19, 16:6 15 17, 17:8 16 18, ' +
      '18:10 17 19, 19:12 15 18',
  );
});

const caves = ['classic', 'castle'].flatMap((variant) => [20, 40, 60].map((rooms) => [variant, rooms]));

test.each(caves)('%s with %i rooms is GP(n, 2), and its rings draw without crossings', (variant, rooms) => {
  const cave = caveOf(variant, rooms);
  const count = (name) => cave.filter(({ ring }) => ring === name).length;
  expect(['outer', 'middle', 'inner'].map(count)).toEqual([rooms / 4, rooms / 2, rooms / 4]);
  for (const here of cave) {
    const steps = here.tunnels.map((room) => {
      const there = roomIn(cave, room);
      expect(there.tunnels).toContain(here.room);
      const apart = Math.round(Math.abs(there.angle - here.angle) * (rooms / 2));
      return `${there.ring === here.ring ? 'along' : 'across'} ${Math.min(apart, rooms / 2 - apart)}`;
    });
    const along = here.ring === 'middle' ? 'along 1' : 'along 2';
    expect(steps.sort()).toEqual(['across 0', along, along]);
  }
});
