/** The layout of a cave: the generalised Petersen graph GP(rooms / 2, 2), which for 20 rooms is the dodecahedron. */
import { VARIANTS } from './variants.ts';
import type { CaveRoom, RoomId, VariantName } from './view.ts';

/** In order of room number. */
export type Cave = readonly CaveRoom[];

const plans = new Map<string, Cave>();

/** Cached, so that the cave keeps its identity and the view diff skips it. */
export function caveOf(variant: VariantName, rooms: number): Cave {
  const key = `${variant} ${rooms}`;
  const cave = plans.get(key) ?? buildCave(VARIANTS[variant].firstRoom, VARIANTS[variant].twist, rooms / 4);
  plans.set(key, cave);
  return cave;
}

export function roomIn(cave: Cave, room: RoomId): CaveRoom | undefined {
  return cave[room - (cave[0]?.room ?? 0)];
}

export function tunnelsOf(cave: Cave, room: RoomId): readonly RoomId[] {
  return roomIn(cave, room)?.tunnels ?? [];
}

/** The fewest steps to each room, nearest first, leaving only the rooms that `goesOn` allows. */
export function stepsFrom(
  cave: Cave,
  start: RoomId,
  goesOn: (room: RoomId) => boolean = () => true,
): Map<RoomId, number> {
  const steps = new Map([[start, 0]]);
  for (const [room, count] of steps) {
    if (!goesOn(room)) continue;
    for (const next of tunnelsOf(cave, room)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

/**
 * Three rings of `size`, `2 * size` and `size` rooms. The middle ring's rooms link outwards and inwards alternately.
 */
function buildCave(first: RoomId, twist: number, size: number): Cave {
  const round = (place: number, length: number): number => ((place % length) + length) % length;
  const outer = (place: number): RoomId => first + round(place, size);
  const middle = (place: number): RoomId => first + size + round(place, 2 * size);
  const inner = (place: number): RoomId => first + 3 * size + round(place, size);
  const spoke = (place: number): RoomId => (place % 2 === 0 ? outer((place - twist) / 2) : inner((place + 1) / 2));

  const ring = (name: CaveRoom['ring'], roomAt: typeof outer, length: number, beside: typeof outer): CaveRoom[] =>
    Array.from({ length }, (_, place) => ({
      room: roomAt(place),
      tunnels: [roomAt(place - 1), roomAt(place + 1), name === 'middle' ? spoke(place) : middle(beside(place))].sort(
        (one, other) => one - other,
      ),
      ring: name,
      angle: round(beside(place) - twist, 2 * size) / (2 * size),
    }));
  return [
    ...ring('outer', outer, size, (place) => 2 * place + twist),
    ...ring('middle', middle, 2 * size, (place) => place),
    ...ring('inner', inner, size, (place) => 2 * place - 1),
  ];
}
