/** The flight of a shot. */
import { tunnelsOf } from './cave.ts';
import { killHunter } from './dangers.ts';
import { caveIn, draw, type Hunt, type Hunter, holds, living, logEvent } from './hunt.ts';
import type { LogEntry, RoomId } from './view.ts';

export type Shot = Extract<LogEntry, { type: 'shot' }>;

export function isHit(entry: LogEntry | undefined): entry is Shot {
  return entry?.type === 'shot' && entry.hit === 'quarry';
}

/** One shot, which stops at the first thing that it hits. The caller decides what a hit or a miss does to the quarry. */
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
    if (holds(hunt, room, 'quarry')) return logEvent(hunt, { ...shot, hit: 'quarry' });
    const victim = living(hunt).find((hunter) => hunter.room === room);
    if (victim) return killHunter(logEvent(hunt, { ...shot, hit: 'hunter' }), victim, 'shot');
  }
  return logEvent(hunt, { type: 'shot', seat, from, flight: course, hit: null });
}
