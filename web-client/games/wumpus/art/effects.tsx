/** What plays on the map for a moment. The style sheet moves it, for as long as the beat lasts. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Kind, LogEntry, RoomId } from '../../../../shared/games/wumpus/view.ts';
import type { Sender } from '../../../kit/game-client.ts';
import { lookOf } from '../../../kit/looks.ts';
import type { Beat } from '../animation/steps.ts';
import type { Controls } from '../input/controls.ts';
import { type Plan, routeThrough, translate } from '../map/layout.ts';
import { Drawing, PICTURES } from './icons.tsx';

export function Effect({ plan, beat: { flying, entries } }: { plan: Plan; beat: Beat }): JSX.Element | null {
  const pictures = PICTURES[plan.variant];
  if (flying?.type === 'shot') {
    const route = routeThrough(plan, [flying.from, ...flying.flight]);
    return (
      <g>
        <path class="streak" d={route} pathLength={1} />
        <g class="missile" style={{ offsetPath: `path("${route}")` }}>
          <g transform={plan.variant === 'superhack' ? 'rotate(90)' : 'rotate(45)'}>
            <Drawing picture={pictures.shot} size={44} />
          </g>
        </g>
      </g>
    );
  }
  const [entry] = entries;
  const { room, kind } = (entry && burstOf(entry)) ?? {};
  if (room === undefined) return null;
  return (
    <g transform={translate(plan.at(room))}>
      <circle class="burst" r="70" />
      {kind && (
        <g class="looms">
          <Drawing picture={pictures[kind]} size={76} />
        </g>
      )}
    </g>
  );
}

function burstOf(entry: LogEntry): { room?: RoomId; kind?: Kind } | null {
  switch (entry.type) {
    case 'bumped':
      return { room: entry.room, kind: 'quarry' };
    case 'robbed':
      return { room: entry.room, kind: 'lusers' };
    case 'fell':
      return { room: entry.room, kind: entry.cause === 'shot' ? undefined : entry.cause };
    case 'shot':
      return { room: entry.flight.at(-1), kind: entry.hit === 'quarry' ? 'quarry' : undefined };
    default:
      return null;
  }
}

const POINTING_MS = 3000;

interface Pointing {
  readonly room: RoomId;
  readonly from: Sender;
}

/** A ripple where each person last pointed. */
export function Pointers({ controls: { table, plan } }: { controls: Controls }): JSX.Element {
  const [pointings, setPointings] = useState<readonly Pointing[]>([]);
  useEffect(
    () =>
      table.onSignal(({ room }, from) => {
        if (!plan.rooms.includes(room)) return;
        const pointing = { room, from };
        setPointings((all) => [...all.filter((other) => other.from.member !== from.member), pointing]);
        setTimeout(() => setPointings((all) => all.filter((other) => other !== pointing)), POINTING_MS);
      }),
    [table, plan],
  );
  return (
    <>
      {pointings.map(({ room, from }) => (
        <g
          key={`${from.member} ${room}`}
          data-pointed={room}
          transform={translate(plan.at(room))}
          style={{ color: lookOf(from.look).colour }}
        >
          <circle class="ripple" r="64" />
          <circle class="ripple still" r="46" />
          <text class="name" y="-58" fill="currentColor">
            {from.name}
          </text>
        </g>
      ))}
    </>
  );
}
