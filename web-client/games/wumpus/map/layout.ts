/** The positions of rooms and tunnels, in map units from the cave's centre. */
import type { CaveRoom, RoomId, VariantName } from '../../../../shared/games/wumpus/view.ts';
import { distance, type Point } from '../../../kit/math.ts';

/** The minimum distance between two rooms, which is also the width of a room's button. */
export const ROOM_SPACING = 108;
/** Space round the outermost rooms, for their warnings and names. */
const MARGIN = 66;

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The caves of a descent, from the top. */
export const DEPTH_THEMES = ['grotto', 'lake', 'furnace'] as const;
export type DepthTheme = (typeof DEPTH_THEMES)[number];
/** How a cave is drawn. It is also the class that has its colours. */
export type Theme = Exclude<VariantName, 'descent'> | DepthTheme;

export interface CaveLayout {
  readonly variant: VariantName;
  readonly theme: Theme;
  /** The rooms of the outer ring, clockwise. */
  readonly rim: readonly RoomId[];
  readonly rooms: readonly RoomId[];
  /** Each tunnel once, with the lower room number first. */
  readonly tunnels: readonly (readonly [RoomId, RoomId])[];
  readonly bounds: Bounds;
  at(room: RoomId): Point;
  /** The rooms next door, in ascending order. */
  waysFrom(room: RoomId): readonly RoomId[];
  joins(one: RoomId, other: RoomId): boolean;
}

export function layoutCave(variant: VariantName, cave: readonly CaveRoom[], depth = 1): CaveLayout {
  const byNumber = new Map(cave.map((room) => [room.room, room]));
  const innerRooms = cave.length / 4;
  const inner = (ROOM_SPACING + 4) / 2 / Math.sin(Math.PI / innerRooms);
  // The middle ring zigzags to make space, more widely in a larger cave.
  const zigzag = 5 + 5 * innerRooms;
  const radiusOf = ({ ring, tunnels }: CaveRoom): number => {
    if (ring === 'inner') return inner;
    if (ring === 'outer') return inner + zigzag + 2 * (ROOM_SPACING + 4);
    return inner + ROOM_SPACING + 4 + (tunnels.some((next) => byNumber.get(next)?.ring === 'outer') ? zigzag : 0);
  };
  const points = new Map(cave.map((room) => [room.room, polar(radiusOf(room), room.angle)]));
  return {
    variant,
    theme: variant === 'descent' ? themeAt(depth) : variant,
    rim: cave.filter(({ ring }) => ring === 'outer').map(({ room }) => room),
    rooms: [...byNumber.keys()],
    tunnels: cave.flatMap(({ room, tunnels }) =>
      tunnels.filter((next) => next > room).map((next) => [room, next] as const),
    ),
    bounds: boundsOf([...points.values()]),
    at: (room) => points.get(room) ?? { x: 0, y: 0 },
    waysFrom: (room) => byNumber.get(room)?.tunnels ?? [],
    joins: (one, other) => byNumber.get(one)?.tunnels.includes(other) ?? false,
  };
}

export function themeAt(depth: number): DepthTheme {
  return DEPTH_THEMES[depth - 1] ?? 'grotto';
}

/** `turns` is the angle in full turns, clockwise from the top. */
export function polar(radius: number, turns: number): Point {
  const angle = turns * 2 * Math.PI;
  return { x: Math.round(radius * Math.sin(angle)), y: Math.round(-radius * Math.cos(angle)) };
}

export function boundsOf(points: readonly Point[]): Bounds {
  const [across, down] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [left, top] = [Math.min(...across) - MARGIN, Math.min(...down) - MARGIN];
  return { left, top, width: Math.max(...across) + MARGIN - left, height: Math.max(...down) + MARGIN - top };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function translate(point: Point): string {
  return `translate(${point.x} ${point.y})`;
}

/** The control points of the curve between two rooms. Only the tunnels of the classic cave and the grotto curve. */
function bendsOf(layout: CaveLayout, one: RoomId, other: RoomId): [Point, Point] | null {
  if (!['classic', 'grotto'].includes(layout.theme) || !layout.joins(one, other)) return null;
  const [from, to] = [layout.at(one), layout.at(other)];
  const sway = ((one * other) % 3 === 0 ? 1 : -1) * Math.min(0.24, 70 / distance(from, to));
  const bend = (share: number, side: number): Point => {
    const point = between(from, to, share);
    return { x: Math.round(point.x + side * (to.y - from.y)), y: Math.round(point.y - side * (to.x - from.x)) };
  };
  return [bend(0.4, sway), bend(0.6, -sway)];
}

/** Returns SVG path data through the rooms. */
export function routeThrough(layout: CaveLayout, rooms: readonly RoomId[]): string {
  const steps = rooms.map((room, index) => {
    const last = rooms[index - 1];
    const { x, y } = layout.at(room);
    if (last === undefined) return `M${x} ${y}`;
    const bends = bendsOf(layout, last, room);
    return bends ? `C${bends[0].x} ${bends[0].y} ${bends[1].x} ${bends[1].y} ${x} ${y}` : `L${x} ${y}`;
  });
  return steps.join('');
}

/** Returns the way from `from` to `to`, by a share from 0 to 1. It bends like the tunnel between the two rooms. */
export function wayBetween(
  layout: CaveLayout,
  [one, other]: readonly [RoomId, RoomId],
  from: Point,
  to: Point,
): (share: number) => Point {
  const bends = bendsOf(layout, one, other);
  if (!bends) return (share) => between(from, to, share);
  return (share) => {
    const rest = 1 - share;
    const along = (axis: 'x' | 'y'): number =>
      rest ** 3 * from[axis] +
      3 * rest * share * (rest * bends[0][axis] + share * bends[1][axis]) +
      share ** 3 * to[axis];
    return { x: along('x'), y: along('y') };
  };
}

/** Returns each pair of consecutive rooms. */
export function legsOf(rooms: readonly RoomId[]): [RoomId, RoomId][] {
  return rooms.slice(1).map((room, index) => [rooms[index] as RoomId, room]);
}

/** Returns the nearest room in an arrow key's direction. Sideways distance counts double. */
export function roomTowards(layout: CaveLayout, from: RoomId, direction: Point): RoomId {
  const start = layout.at(from);
  const ahead = layout.rooms.flatMap((room) => {
    const [across, down] = [layout.at(room).x - start.x, layout.at(room).y - start.y];
    const forward = across * direction.x + down * direction.y;
    return forward > 0 ? [{ room, cost: forward + 2 * Math.abs(across * direction.y - down * direction.x) }] : [];
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.room ?? from;
}
