/** Short effects on the map. They are animated for the duration of the current step. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LogEntry, RoomId, VariantName } from '../../../../shared/games/wumpus/view.ts';
import type { Sender } from '../../../kit/game-client.ts';
import { lookOf } from '../../../kit/looks.ts';
import type { AnimationStep } from '../animation/steps.ts';
import type { Controls } from '../input/controls.ts';
import { Sheet } from '../map/layers.tsx';
import { type CaveLayout, routeThrough, translate } from '../map/layout.ts';
import { useSelector } from '../state/selectors.ts';
import { OIL, ROPE } from './descent-icons.ts';
import { Drawing, PICTURES, type Picture } from './icons.tsx';

export function StepEffect({ controls }: { controls: Controls }): JSX.Element | null {
  const playing = useSelector(() => {
    const { step, view } = controls;
    const isShown = step?.flying?.type === 'shot' || step?.entries.some((entry) => burstOf(view.variant, entry));
    return step && isShown ? { step, id: `${view.log.length} ${step.entries.length}` } : null;
  });
  if (!playing) return null;
  return (
    <Sheet key={playing.id} animationMs={playing.step.ms}>
      <Effect layout={controls.layout} step={playing.step} />
    </Sheet>
  );
}

function Effect({
  layout,
  step: { flying, entries, ms },
}: {
  layout: CaveLayout;
  step: AnimationStep;
}): JSX.Element | null {
  const pictures = PICTURES[layout.variant];
  if (flying?.type === 'shot') {
    const route = routeThrough(layout, [flying.from, ...flying.flight]);
    return (
      <g>
        <path class="streak" d={route} pathLength={1} />
        <g class="missile">
          <animateMotion
            ref={(motion) => begin(motion, route)}
            begin="indefinite"
            dur={`${ms}ms`}
            rotate="auto"
            fill="freeze"
          />
          <g transform={layout.variant === 'superhack' ? 'rotate(90)' : 'rotate(45)'}>
            <Drawing picture={pictures.shot} size={44} />
          </g>
        </g>
      </g>
    );
  }
  const [entry] = entries;
  const { room, picture } = (entry && burstOf(layout.variant, entry)) ?? {};
  if (room === undefined) return null;
  return (
    <g transform={translate(layout.at(room))}>
      <circle class="burst" r="70" />
      {picture && (
        <g class="looms">
          <Drawing picture={picture} size={76} />
        </g>
      )}
    </g>
  );
}

/** Starts the motion once. It would otherwise be timed from when the whole picture appeared. */
function begin(motion: SVGAnimateMotionElement | null, path: string): void {
  if (!motion || motion.hasAttribute('path')) return;
  motion.setAttribute('path', path);
  motion.beginElement();
}

function burstOf(variant: VariantName, entry: LogEntry): { room?: RoomId; picture?: Picture } | null {
  const pictures = PICTURES[variant];
  switch (entry.type) {
    case 'bumped':
    case 'shrugged':
      return { room: entry.room, picture: pictures.quarry };
    case 'roamed':
      return { room: entry.from, picture: pictures.quarry };
    case 'hauled':
      return { room: entry.room, picture: ROPE };
    case 'found':
      return { room: entry.room, picture: entry.kind === 'oil' ? OIL : pictures.shot };
    case 'robbed':
      return { room: entry.room, picture: pictures.lusers };
    case 'fell':
      return { room: entry.room, picture: entry.cause === 'shot' ? undefined : pictures[entry.cause] };
    case 'shot':
      return { room: entry.flight.at(-1), picture: entry.hit === 'quarry' ? pictures.quarry : undefined };
    default:
      return null;
  }
}

const PING_MS = 3000;

interface Ping {
  readonly room: RoomId;
  readonly from: Sender;
}

/** A ripple where each person last pointed. */
export function Pings({ controls: { table, layout } }: { controls: Controls }): JSX.Element {
  const [pings, setPings] = useState<readonly Ping[]>([]);
  useEffect(
    () =>
      table.onSignal(({ room }, from) => {
        if (!layout.rooms.includes(room)) return;
        const ping = { room, from };
        setPings((all) => [...all.filter((other) => other.from.member !== from.member), ping]);
        setTimeout(() => setPings((all) => all.filter((other) => other !== ping)), PING_MS);
      }),
    [table, layout],
  );
  return (
    <Sheet>
      {pings.map(({ room, from }) => (
        <g
          key={`${from.member} ${room}`}
          data-pointed={room}
          transform={translate(layout.at(room))}
          style={{ color: lookOf(from.look).colour }}
        >
          <circle class="ripple" r="64" />
          <circle class="ripple still" r="46" />
          <text class="name" y="-58" fill="currentColor">
            {from.name}
          </text>
        </g>
      ))}
    </Sheet>
  );
}
