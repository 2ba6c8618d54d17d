/** Lines on the map: the ways on, what hunters have chosen, the shot that is being aimed, and at the end where everyone went. */
import type { JSX } from 'preact';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import { distance } from '../../../kit/math.ts';
import type { Controls } from '../input/controls.ts';
import { roomsOf } from '../input/expectations.ts';
import { Sheet } from '../map/layers.tsx';
import { between, type CaveLayout, legsOf, routeThrough, translate } from '../map/layout.ts';
import { memoByContent } from '../state/memo.ts';
import { useSelector } from '../state/selectors.ts';

/** In map units: how far before a room's centre an arrowhead stops. */
const DOORWAY = 44;

interface RouteProps {
  readonly layout: CaveLayout;
  readonly rooms: readonly RoomId[];
  readonly colour: string;
  readonly kind: 'walk' | 'shot' | 'haul' | 'trail';
  /** Offsets the line, so that routes through the same tunnel do not overlap. */
  readonly lane?: number;
}

/** A leg with no tunnel is dotted. It means that a shot would stray, or that a hunter was carried. */
const Route = memoByContent(({ layout, rooms, colour, kind, lane = 0 }: RouteProps) => {
  const shift = (lane % 2 === 0 ? 1 : -1) * Math.ceil((lane % 7) / 2) * 4;
  return (
    <g class={`route ${kind}`} style={{ color: colour }} transform={`translate(${shift} ${shift * 0.7})`}>
      {legsOf(rooms).map(([last, room], index) => {
        const [from, to] = [layout.at(last), layout.at(room)];
        const head = between(to, from, Math.min(0.5, (DOORWAY + 8) / distance(from, to)));
        const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        return (
          <g key={`${index} ${room}`} class={layout.joins(last, room) ? undefined : 'astray'}>
            <path class="leg" d={routeThrough(layout, [last, room])} />
            <path class="head" d="M-8-10L11 0-8 10-4 0z" transform={`${translate(head)} rotate(${degrees})`} />
          </g>
        );
      })}
      {kind === 'shot' &&
        [...new Set(rooms.slice(1))].map((room) => (
          <path
            key={room}
            class="sights"
            transform={translate(layout.at(room))}
            d="M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0M0-54v16M0 54V38M-54 0h16M54 0H38"
          />
        ))}
    </g>
  );
});

export function Choices({ controls }: { controls: Controls }): JSX.Element {
  const choices = useSelector(() => choicesOf(controls));
  const aim = useSelector(() => {
    const { me, tool, path, step } = controls;
    return me && tool === 'aim' && !step ? [me.room, ...path.value] : null;
  });
  return (
    <Sheet>
      {choices.map(({ isPending, ...route }) => (
        <g key={route.lane} class={isPending ? 'pending' : undefined}>
          <Route layout={controls.layout} {...route} />
        </g>
      ))}
      {aim && <Route layout={controls.layout} rooms={aim} colour="#fff4dc" kind="shot" />}
    </Sheet>
  );
}

function choicesOf(controls: Controls): (Omit<RouteProps, 'layout'> & { isPending: boolean })[] {
  const { view, me, step, pendingChoice } = controls;
  if (step) return [];
  return view.hunters.flatMap(({ seat, room, choice: confirmed }, lane) => {
    const pending = seat === me?.seat ? pendingChoice : undefined;
    const choice = pending ?? confirmed;
    if (!choice || choice.type === 'wait') return [];
    const kind = ({ move: 'walk', shoot: 'shot', haul: 'haul' } as const)[choice.type];
    return {
      rooms: choice.type === 'haul' ? [...new Set([choice.room, room])] : [room, ...roomsOf(choice)],
      colour: controls.personIn(seat).colour,
      kind,
      lane,
      isPending: !!pending,
    };
  });
}

/** Rings round the rooms that can be picked next, and round those whose pick the server has not answered yet. */
export function Rings({ controls }: { controls: Controls }): JSX.Element {
  const { layout } = controls;
  const rings = useSelector(() => {
    const { view, tool, path, step, origin, table } = controls;
    const pending = [...new Set(table.pending.value.flatMap(roomsOf))];
    const leadsOn = !step && (tool === 'move' || (tool === 'aim' && path.value.length < view.reach));
    const ways = leadsOn && origin !== undefined ? layout.waysFrom(origin) : [];
    const open = ways.filter((room) => room !== path.value.at(-2) && !pending.includes(room));
    return [
      ...open.map((room) => ({ room, kind: `open ${tool}` })),
      ...pending.map((room) => ({ room, kind: 'pending-room' })),
    ];
  });
  return (
    <Sheet>
      {rings.map(({ room, kind }) => (
        <circle key={room} class={kind} cx={layout.at(room).x} cy={layout.at(room).y} r="49" />
      ))}
    </Sheet>
  );
}

export function Trails({ controls }: { controls: Controls }): JSX.Element | null {
  const { layout } = controls;
  const trails = useSelector(() => {
    const { reveal, log } = controls.view;
    return reveal && { reveal, winner: log.findLast((entry) => entry.type === 'shot' && entry.hit === 'quarry') };
  });
  if (!trails) return null;
  const { reveal, winner } = trails;
  return (
    <Sheet class="arrives">
      <g data-testid="reveal">
        {reveal.paths.map(({ seat, rooms }, lane) => (
          <Route
            key={seat}
            layout={layout}
            rooms={rooms}
            colour={controls.personIn(seat).colour}
            kind="trail"
            lane={lane}
          />
        ))}
        <Route layout={layout} rooms={reveal.quarryPath} colour="#ee5d5d" kind="walk" />
        {winner?.type === 'shot' && (
          <Route layout={layout} rooms={[winner.from, ...winner.flight]} colour="#fff4dc" kind="shot" />
        )}
      </g>
    </Sheet>
  );
}
