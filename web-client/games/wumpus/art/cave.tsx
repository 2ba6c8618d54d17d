/** The rooms and tunnels: a faint outline of the whole cave, with the explored parts lit on top. */
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { RoomId, VariantName } from '../../../../shared/games/wumpus/view.ts';
import { type CaveLayout, polar, routeThrough, translate } from '../map/layout.ts';

/** In map units: the radius in which a lantern reveals tunnels, and the radius of its glow. */
const SIGHT = 105;
const GLOW = 76;

/** A hash from 0 up to 1, so that every client draws the same outline. */
function roughness(room: RoomId, corner: number): number {
  return (((room + 3) * (corner + 5) * 7919 + corner * corner * 31) % 97) / 97;
}

function polygon(corners: number, radiusAt: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, corner) => polar(radiusAt(corner), (corner + 0.5) / corners));
  return `M${points.map((point) => `${point.x} ${point.y}`).join('L')}z`;
}

interface RoomStyle {
  outline(room: RoomId): string;
  /** One tile of the floor, 24 units square. */
  readonly floor: string;
  /** Decorations along the walls. */
  readonly furniture: string;
}

const ROOM_STYLES: Readonly<Record<VariantName, RoomStyle>> = {
  classic: {
    outline: (room) => polygon(13, (corner) => 34 + 10 * roughness(room, corner)),
    floor: 'M3 5l3 1M15 3l2 3 3 0M8 16l3-2 2 1M19 19l2 1',
    furniture: 'M-35 14l5-17 4 13 3-7 4 19zM20 24l4-13 3 6 3-14 5 14z',
  },
  castle: {
    outline: () => polygon(8, () => 41),
    floor: 'M0 1h24M0 13h24M6 1v12M18 13v12',
    furniture: 'M-28-7q7 8 0 12q-7-4 0-12zM28-7q7 8 0 12q-7-4 0-12z',
  },
  superhack: {
    outline: () => 'M-29-35h58l7 7v56l-7 7h-58l-7-7v-56z',
    floor: 'M0 0h24M0 12h24M0 0v24M12 0v24',
    furniture: 'M-32-10h7v5h-7zM-32-2h7v5h-7zM-32 6h7v5h-7zM25-8h7v16h-7z',
  },
};

/** The SVG gradients and pattern that `Cave` refers to. Render them once per page. */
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
        <path d={ROOM_STYLES[layout.variant].floor} fill="none" stroke="#0003" stroke-width="1.5" />
      </pattern>
    </defs>
  );
}

export function Cave({ layout, lit }: { layout: CaveLayout; lit: readonly RoomId[] }): JSX.Element {
  const mask = useId();
  const { outline, furniture } = ROOM_STYLES[layout.variant];
  const { left, top, width, height } = layout.bounds;
  const tunnelsLitAt = (ends: number): string =>
    layout.tunnels
      .filter((tunnel) => tunnel.filter((room) => lit.includes(room)).length >= ends)
      .map((tunnel) => routeThrough(layout, tunnel))
      .join('');
  const chambers = (rooms: readonly RoomId[], name: string): JSX.Element[] =>
    rooms.map((room) => <path key={room} class={name} d={outline(room)} transform={translate(layout.at(room))} />);
  const lights = (fill: string, radius: number): JSX.Element[] =>
    lit.map((room) => <circle key={room} cx={layout.at(room).x} cy={layout.at(room).y} r={radius} fill={fill} />);
  const begun = tunnelsLitAt(1);
  return (
    <g class="wumpus-cave">
      <mask id={mask} maskUnits="userSpaceOnUse" x={left} y={top} width={width} height={height}>
        {lights('url(#wumpus-light)', SIGHT)}
        <path d={tunnelsLitAt(2)} fill="none" stroke="#fff" stroke-width="40" />
      </mask>
      {lights('url(#wumpus-halo)', GLOW)}
      <path class="dark-tunnel" d={tunnelsLitAt(0)} />
      <g mask={`url(#${mask})`}>
        <path class="tunnel-wall" d={begun} />
        <path class="tunnel-stones" d={begun} />
        {chambers(lit, 'wall')}
        {chambers(lit, 'stones')}
        <path class="tunnel-floor" d={begun} />
        <path class="tunnel-track" d={begun} />
        {chambers(lit, 'floor')}
        {chambers(lit, 'tiles')}
        {lit.map((room) => (
          <path key={room} class="furniture" d={furniture} transform={translate(layout.at(room))} />
        ))}
      </g>
      {chambers(
        layout.rooms.filter((room) => !lit.includes(room)),
        'dark-room',
      )}
    </g>
  );
}
