/** Lines on the map: what hunters have chosen, the shot that is being aimed, and at the end where everyone went. */
import type { JSX } from 'preact';
import type { Reveal, RoomId } from '../../../../shared/games/wumpus/view.ts';
import { distance } from '../../../kit/math.ts';
import type { Controls } from '../input/controls.ts';
import { between, type CaveLayout, legsOf, routeThrough, translate } from '../map/layout.ts';

/** In map units: how far before a room's centre an arrowhead stops. */
const DOORWAY = 44;

interface RouteProps {
  readonly layout: CaveLayout;
  readonly rooms: readonly RoomId[];
  readonly colour: string;
  readonly kind: 'walk' | 'shot' | 'trail';
  /** Offsets the line, so that routes through the same tunnel do not overlap. */
  readonly lane?: number;
}

/** A leg with no tunnel is dotted. It means that a shot would stray, or that a hunter was carried. */
function Route({ layout, rooms, colour, kind, lane = 0 }: RouteProps): JSX.Element {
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
}

export function Choices({ controls }: { controls: Controls }): JSX.Element {
  const { view, layout, me, tool, path, pendingChoice } = controls;
  return (
    <>
      {view.hunters.map(({ seat, room, choice: confirmed }, lane) => {
        const pending = seat === me?.seat ? pendingChoice : undefined;
        const choice = pending ?? confirmed;
        if (!choice || choice.type === 'wait') return null;
        const [kind, onward] =
          choice.type === 'move' ? (['walk', [choice.room]] as const) : (['shot', choice.path] as const);
        const { colour } = controls.personIn(seat);
        return (
          <g key={seat} class={pending && 'pending'}>
            <Route layout={layout} rooms={[room, ...onward]} colour={colour} kind={kind} lane={lane} />
          </g>
        );
      })}
      {me && tool === 'aim' && <Route layout={layout} rooms={[me.room, ...path.value]} colour="#fff4dc" kind="shot" />}
    </>
  );
}

export function Trails({ controls, reveal }: { controls: Controls; reveal: Reveal }): JSX.Element {
  const { layout, view } = controls;
  const winner = view.log.findLast((entry) => entry.type === 'shot' && entry.hit === 'quarry');
  return (
    <g class="arrives" data-testid="reveal">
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
  );
}
