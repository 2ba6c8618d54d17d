/** The rooms and tunnels: a faint outline of the whole cave, with patches of light on top. */
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import { boundsOf, type CaveLayout, routeThrough } from '../map/layout.ts';
import { ROOM_STYLES } from './room-styles.ts';
import { Scenery } from './scenery.tsx';

/** In map units: the radius in which a lantern reveals tunnels, and the radius of its glow. */
const SIGHT = 105;
const GLOW = 76;
/** A circle that covers a chamber with its walls, within which its lantern is at full brightness. */
const DISC = 'm-52 0a52 52 0 1 0 104 0a52 52 0 1 0-104 0';

/** The SVG gradients and pattern that `LitCave` refers to. Render them once per page. */
export function CaveDefs({ layout }: { layout: CaveLayout }): JSX.Element {
  return (
    <defs>
      <radialGradient id="wumpus-light">
        <stop offset="0.5" stop-color="#fff" />
        <stop offset="1" stop-color="#fff" stop-opacity="0" />
      </radialGradient>
      <radialGradient id="wumpus-halo">
        <stop offset="0.3" stop-color="var(--lamp)" stop-opacity="0.34" />
        <stop offset="1" stop-color="var(--lamp)" stop-opacity="0" />
      </radialGradient>
      <radialGradient id="wumpus-floor">
        <stop stop-color="var(--floor-lit)" />
        <stop offset="1" stop-color="var(--floor)" />
      </radialGradient>
      <pattern id="wumpus-tiles" width="24" height="24" patternUnits="userSpaceOnUse">
        <path d={ROOM_STYLES[layout.theme].floor} fill="none" stroke="#0003" stroke-width="1.5" />
      </pattern>
    </defs>
  );
}

function placed(layout: CaveLayout, room: RoomId, shape: string): string {
  const { x, y } = layout.at(room);
  return `M${x} ${y}${shape}`;
}

function chambersOf(layout: CaveLayout, rooms: readonly RoomId[]): string {
  return rooms.map((room) => placed(layout, room, ROOM_STYLES[layout.theme].outline(room))).join('');
}

function tunnelsOf(layout: CaveLayout, tunnels: CaveLayout['tunnels']): string {
  return tunnels.map((tunnel) => routeThrough(layout, tunnel)).join('');
}

export function DarkCave({ layout }: { layout: CaveLayout }): JSX.Element {
  return (
    <g class="wumpus-cave">
      <Scenery layout={layout} />
      {layout.tunnels.map((tunnel) => (
        <path key={String(tunnel)} class="dark-tunnel" d={routeThrough(layout, tunnel)} />
      ))}
      {layout.rooms.map((room) => (
        <path key={room} class="dark-room" d={chambersOf(layout, [room])} />
      ))}
    </g>
  );
}

interface LitCaveProps {
  readonly layout: CaveLayout;
  readonly rooms: readonly RoomId[];
  /** The rooms that are lit already, in patches below this one. */
  readonly earlier?: readonly RoomId[];
}

/** A patch of light: `rooms` and their tunnels, which fade out unless the far end is lit too. */
export function LitCave({ layout, rooms, earlier = [] }: LitCaveProps): JSX.Element {
  const mask = useId();
  const { furniture } = ROOM_STYLES[layout.theme];
  const { left, top, width, height } = boundsOf(
    rooms.flatMap((room) => [room, ...layout.waysFrom(room)]).map(layout.at),
  );
  const begun = layout.tunnels.filter(([one, other]) => rooms.includes(one) || rooms.includes(other));
  const whole = begun.filter((ends) => ends.every((room) => rooms.includes(room) || earlier.includes(room)));
  const beyond = [...new Set(begun.flat())].filter((room) => !rooms.includes(room));
  const spared = beyond.map((room) =>
    earlier.includes(room) ? placed(layout, room, DISC) : chambersOf(layout, [room]),
  );
  const lights = (fill: string, radius: number): JSX.Element[] =>
    rooms.map((room) => <circle key={room} cx={layout.at(room).x} cy={layout.at(room).y} r={radius} fill={fill} />);
  const [tunnels, floors] = [tunnelsOf(layout, begun), rooms.map((room) => chambersOf(layout, [room]))];
  const chambers = floors.join('');
  return (
    <g class="wumpus-cave">
      <mask
        id={mask}
        maskUnits="userSpaceOnUse"
        x={left - SIGHT}
        y={top - SIGHT}
        width={width + 2 * SIGHT}
        height={height + 2 * SIGHT}
      >
        {lights('url(#wumpus-light)', SIGHT)}
        <path d={tunnelsOf(layout, whole)} fill="none" stroke="#fff" stroke-width="40" />
        {/* The tunnels stop at the rooms next door, which are drawn below. */}
        <path d={spared.join('')} fill="#000" />
      </mask>
      {lights('url(#wumpus-halo)', GLOW)}
      <g mask={`url(#${mask})`}>
        <path class="tunnel-wall" d={tunnels} />
        <path class="tunnel-stones" d={tunnels} />
        <path class="wall" d={chambers} />
        <path class="stones" d={chambers} />
        <path class="tunnel-floor" d={tunnels} />
        <path class="tunnel-track" d={tunnels} />
      </g>
      {floors.map((floor) => (
        <path key={floor} class="floor" d={floor} />
      ))}
      <path class="tiles" d={chambers} />
      <path
        class="furniture"
        d={rooms.flatMap((room) => furniture.map((shape) => placed(layout, room, shape))).join('')}
      />
    </g>
  );
}
