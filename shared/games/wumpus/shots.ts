import { tunnelsOf } from './cave.ts';
import { fall } from './dangers.ts';
import { caveIn, draw, type Hunt, type Hunter, holds, living, tell } from './hunt.ts';
import type { RoomId } from './view.ts';

/** One shot, which stops at the first thing that it hits. The caller wakes the quarry after all shots. */
export function shoot(before: Hunt, { seat, room: from }: Hunter, path: readonly RoomId[]): Hunt {
  const [hunt, course] = draw({ ...before, arrows: before.arrows - 1 }, (random) => {
    let room = from;
    return path.map((aim) => {
      const tunnels = tunnelsOf(caveIn(before), room);
      room = tunnels.includes(aim) ? aim : random.pick(tunnels);
      return room;
    });
  });
  for (const [index, room] of course.entries()) {
    const shot = { type: 'shot', seat, from, flight: course.slice(0, index + 1) } as const;
    if (holds(hunt, room, 'quarry')) return tell({ ...hunt, result: 'won' }, { ...shot, hit: 'quarry' });
    const victim = living(hunt).find((hunter) => hunter.room === room);
    if (victim) return fall(tell(hunt, { ...shot, hit: 'hunter' }), victim, 'shot');
  }
  return tell(hunt, { type: 'shot', seat, from, flight: course, hit: null });
}
