/** The map: a static SVG layer, an animated one, and an HTML button over each room. */
import type { JSX, RefObject } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import { listen } from '../../../kit/listen.ts';
import { Backdrop } from '../art/backdrop.tsx';
import { Pings, StepEffect } from '../art/effects.tsx';
import { Hunters } from '../art/hunters.tsx';
import { Icon, PICTURES, SIGNS } from '../art/icons.tsx';
import { RoomContents } from '../art/rooms.tsx';
import { Choices, Trails } from '../art/routes.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { describeRoom } from '../ui/descriptions.ts';
import { ROOM_SPACING } from './layout.ts';
import { useCamera } from './use-camera.ts';

const ZOOM_STEP = 1.4;

export function CaveMap({ controls }: { controls: Controls }): JSX.Element {
  const { view, layout } = controls;
  const { step } = controls.animation.value;
  const surface = useRef<HTMLDivElement>(null);
  const control = useCamera(surface, layout, cameraTarget(controls));
  const { x, y, scale } = control.camera;
  const lit = view.reveal ? layout.rooms : view.notes.map(({ room }) => room);
  // Preact skips an identical element, so a drag updates only the camera's transform.
  const world = useMemo(() => <World controls={controls} />, [controls]);
  const [entry] = step?.entries ?? [];
  const movedHazard = entry?.type === 'woke' ? 'quarry' : entry?.type === 'shifted' && entry.kind;
  const zooms = { in: () => control.zoom(ZOOM_STEP), out: () => control.zoom(1 / ZOOM_STEP), all: control.showAll };
  const usesPointer = useUsesPointer();
  const followFocus = ({ target }: FocusEvent): void => {
    if (target instanceof HTMLElement && target.matches('.room') && !usesPointer.current)
      control.follow([Number(target.dataset.room)]);
  };
  // Focus the map at the start, and whenever the focused button is removed or disabled.
  useEffect(() => {
    if (document.activeElement?.matches('body, .wumpus :disabled')) surface.current?.focus();
  }, [view, controls.tool, controls.path.value, controls.table.stage.value]);
  return (
    <div class="wumpus-map" style={{ '--step-duration': `${step?.ms ?? 300}ms` }}>
      {/* With role="application", a screen reader passes letters, digits and arrows to the page. */}
      <div
        ref={surface}
        role="application"
        aria-label={messages.map}
        aria-describedby="wumpus-senses wumpus-prompt"
        tabIndex={-1}
        class={`surface ${control.animated ? 'glides' : ''} ${movedHazard ? 'quakes' : ''}`}
        onFocusIn={followFocus}
        // Focusing a room that is out of the frame scrolls the element, which would offset the camera.
        onScroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
      >
        <div class="pan" style={{ transform: `translate(${-x * scale}px, ${-y * scale}px)` }}>
          <div class="zoom" style={{ transform: `scale(${scale})` }}>
            <Backdrop layout={layout} lit={lit} />
            {world}
          </div>
        </div>
      </div>
      {movedHazard && (
        <div class="omen" key={view.log.length}>
          <Icon picture={PICTURES[view.variant][movedHazard]} />
        </div>
      )}
      <div class="zooms">
        {(['in', 'out', 'all'] as const).map((name) => (
          <button
            key={name}
            type="button"
            aria-label={messages.zoom[name]}
            title={messages.zoom[name]}
            onClick={zooms[name]}
          >
            <Icon picture={SIGNS[name]} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** Whether a pointer was pressed more recently than a key. */
function useUsesPointer(): RefObject<boolean> {
  const usesPointer = useRef(false);
  useEffect(() => {
    const stopped = new AbortController();
    const note = ({ type }: Event): void => {
      usesPointer.current = type === 'pointerdown';
    };
    for (const type of ['pointerdown', 'keydown'] as const)
      listen(window, type, note, stopped.signal, { capture: true });
    return () => stopped.abort();
  }, []);
  return usesPointer;
}

/** The room that the next pick continues from: the end of the aimed path, or else the player's own room. */
function originOf({ me, tool, path, view }: Controls): RoomId | undefined {
  if (tool === 'aim' && view.reach > 1) return path.value.at(-1) ?? me?.room;
  return me?.alive ? me.room : undefined;
}

/** The rooms to keep visible: a flight's path, or else the player's room (or a teammate's) and its neighbours. */
function cameraTarget(controls: Controls): RoomId[] | null {
  const { view, layout } = controls;
  const flying = controls.animation.value.step?.flying;
  if (flying) return flying.type === 'shot' ? [flying.from, ...flying.flight] : [flying.room];
  const origin = originOf(controls) ?? (view.hunters.find(({ alive }) => alive) ?? view.hunters[0])?.room;
  if (view.result || origin === undefined) return null;
  return layout.rooms.filter((room) => room === origin || layout.joins(origin, room));
}

function World({ controls }: { controls: Controls }): JSX.Element {
  const { view, layout, tool, path } = controls;
  const { step } = controls.animation.value;
  const leadsOn = !step && (tool === 'move' || (tool === 'aim' && path.value.length < view.reach));
  const origin = leadsOn ? originOf(controls) : undefined;
  const pending = layout.rooms.filter((room) => controls.isPending(room));
  const isOpen = (room: RoomId): boolean =>
    origin !== undefined && layout.joins(origin, room) && room !== path.value.at(-2) && !pending.includes(room);
  return (
    <>
      <svg class="pieces" aria-hidden="true">
        {view.reveal && <Trails controls={controls} reveal={view.reveal} />}
        {!step && <Choices controls={controls} />}
        {layout.rooms.filter(isOpen).map((room) => (
          <circle key={room} class={`open ${tool}`} cx={layout.at(room).x} cy={layout.at(room).y} r="49" />
        ))}
        {pending.map((room) => (
          <circle key={room} class="pending-room" cx={layout.at(room).x} cy={layout.at(room).y} r="49" />
        ))}
        {layout.rooms.map((room) => (
          <RoomContents key={room} controls={controls} room={room} />
        ))}
        {step && <StepEffect key={`${view.log.length} ${step.entries.length}`} layout={layout} step={step} />}
        <Hunters controls={controls} />
        <Pings controls={controls} />
      </svg>
      {layout.rooms.map((room) => (
        <RoomButton key={room} controls={controls} room={room} />
      ))}
    </>
  );
}

/** A replay takes no input, so there the room is a labelled image and not a button. */
function RoomButton({ controls, room }: { controls: Controls; room: RoomId }): JSX.Element {
  const { x, y } = controls.layout.at(room);
  const spot = {
    class: 'room',
    'data-room': room,
    'aria-label': messages.room.name(room),
    title: describeRoom(controls, room),
    style: { left: `${x}px`, top: `${y}px`, width: `${ROOM_SPACING}px`, height: `${ROOM_SPACING}px` },
  };
  if (controls.table.replay) return <div role="img" {...spot} />;
  return (
    <button
      type="button"
      data-players-only
      aria-busy={controls.isPending(room) || undefined}
      {...spot}
      onClick={() => controls.pick(room)}
    />
  );
}
