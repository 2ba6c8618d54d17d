/** The ground that a descent's cave stands on, with its edge and what grows there. It is painted once, below the rooms. */
import type { JSX } from 'preact';
import { distance, type Point } from '../../../kit/math.ts';
import { between, type CaveLayout, type DepthTheme, legsOf, translate, wayBetween } from '../map/layout.ts';
import { PROPS } from './descent-icons.ts';
import { Drawing, type Picture } from './icons.tsx';
import { roughness } from './room-styles.ts';

/** In map units: the grid on which props are tried, and how far they keep from a room, a tunnel and each other. */
const GRID = 22;
const CLEARANCE = { room: 72, tunnel: 32, prop: 58 };

interface Shore {
  /** The distance between two corners of the edge. */
  readonly step: number;
  /** How far a corner lies outside the outer rooms. `noise` is from 0 up to 1. */
  reach(corner: number, noise: number): number;
  /** The path command that joins two corners, without its end point. */
  readonly side: string;
}

const SHORES: Readonly<Record<DepthTheme, Shore>> = {
  grotto: { step: 62, reach: (_, noise) => 40 + 14 * noise, side: 'A50 50 0 0 1 ' },
  lake: { step: 20, reach: (corner, noise) => (corner % 2 === 0 ? 64 : 54 - 26 * noise), side: 'L' },
  furnace: { step: 44, reach: (_, noise) => 42 + 22 * noise, side: 'L' },
};

export function Scenery({ layout }: { layout: CaveLayout }): JSX.Element | null {
  if (layout.variant !== 'descent') return null;
  const theme = layout.theme as DepthTheme;
  const shore = shoreOf(layout, SHORES[theme]);
  const props = PROPS[theme];
  return (
    <g>
      <path class="shore-glow" d={shore} />
      <path class="ground" d={shore} />
      <path class="shore-trim" d={shore} />
      {spotsIn(layout).map((spot, index) => (
        <g key={index} transform={translate(spot)}>
          <Drawing picture={props[index % props.length] as Picture} size={36 + 16 * roughness(index, 1)} />
        </g>
      ))}
    </g>
  );
}

function shoreOf({ rim, at }: CaveLayout, { step, reach, side }: Shore): string {
  const corners = legsOf([...rim, ...rim.slice(0, 1)]).flatMap(([one, other]) => {
    const count = 2 * Math.round(distance(at(one), at(other)) / step / 2);
    return Array.from({ length: count }, (_, corner) => {
      const { x, y } = between(at(one), at(other), corner / count);
      const scale = 1 + reach(corner, roughness(one, corner)) / Math.hypot(x, y);
      return `${Math.round(x * scale)} ${Math.round(y * scale)}`;
    });
  });
  return `M${[...corners, corners[0]].join(side)}z`;
}

/** The free places inside the outer ring. */
function spotsIn(layout: CaveLayout): Point[] {
  const { rooms, tunnels, rim, bounds, at } = layout;
  const onTunnels = tunnels.flatMap((ends) => {
    const way = wayBetween(layout, ends, at(ends[0]), at(ends[1]));
    const count = Math.ceil(distance(at(ends[0]), at(ends[1])) / GRID);
    return Array.from({ length: count }, (_, index) => way(index / count));
  });
  const sides = legsOf([...rim, ...rim.slice(0, 1)]).map((ends) => ends.map(at) as [Point, Point]);
  const centres = rooms.map(at);
  const spots: Point[] = [];
  for (let y = bounds.top; y < bounds.top + bounds.height; y += GRID) {
    for (let x = bounds.left; x < bounds.left + bounds.width; x += GRID) {
      const clears = (points: readonly Point[], gap: number): boolean =>
        points.every((point) => (point.x - x) ** 2 + (point.y - y) ** 2 >= gap ** 2);
      const isInside = sides.every(([from, to]) => (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x));
      if (
        isInside &&
        clears(centres, CLEARANCE.room) &&
        clears(spots, CLEARANCE.prop) &&
        clears(onTunnels, CLEARANCE.tunnel)
      )
        spots.push({ x, y });
    }
  }
  return spots;
}
