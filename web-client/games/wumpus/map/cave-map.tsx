/** The map: its layers from back to front, the camera that moves them, and the zoom buttons. */
import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { DangerKind, RoomId } from '../../../../shared/games/wumpus/view.ts';
import { listen } from '../../../kit/listen.ts';
import { Backdrop } from '../art/backdrop.tsx';
import { DescentSigns } from '../art/descent-signs.tsx';
import { Pings, StepEffect } from '../art/effects.tsx';
import { Hunters } from '../art/hunters.tsx';
import { Icon, PICTURES, SIGNS } from '../art/icons.tsx';
import { Choices, Rings, Trails } from '../art/routes.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { memoByContent } from '../state/memo.ts';
import { selector, useSelector } from '../state/selectors.ts';
import { WayDown } from '../ui/way-down.tsx';
import { CameraRig } from './camera-rig.ts';
import { Rooms } from './rooms.tsx';

const ZOOM_STEP = 1.4;
const QUAKES_PER_STEP = 5;

export function CaveMap({ controls }: { controls: Controls }): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const pan = useRef<HTMLDivElement>(null);
  const rig = useMemo(() => new CameraRig(controls.layout, !!controls.featured), []);
  useLayoutEffect(() => rig.attach(surface.current as HTMLElement, pan.current as HTMLElement), []);
  useLayoutEffect(() => selector(() => cameraTarget(controls)).subscribe((target) => rig.track(target)), []);
  const omen = useSelector(() => omenOf(controls));
  const usesPointer = useUsesPointer();
  const followFocus = ({ target }: FocusEvent): void => {
    if (target instanceof HTMLElement && target.matches('.room') && !usesPointer.current)
      rig.follow([Number(target.dataset.room)]);
  };
  const buttons = useSelector(() => {
    const { tools, tool, canWait, path, view, table } = controls;
    return [tools, tool, canWait, path.value, view.result, table.stage.value];
  });
  // Focus the map at the start, and whenever the focused button is removed or disabled.
  useEffect(() => {
    if (document.activeElement?.matches('body, .wumpus :disabled')) surface.current?.focus();
  }, [buttons]);
  return (
    <div class="wumpus-map">
      {/* With role="application", a screen reader passes letters, digits and arrows to the page. */}
      <div
        ref={surface}
        role="application"
        aria-label={messages.map}
        aria-describedby="wumpus-senses wumpus-prompt"
        tabIndex={-1}
        class={omen ? 'surface quakes' : 'surface'}
        style={omen && { animationDuration: `${omen.ms / QUAKES_PER_STEP}ms` }}
        onFocusIn={followFocus}
        // Focusing a room that is out of the frame scrolls the element, which would offset the camera.
        onScroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
      >
        <div class="pan" ref={pan}>
          <Layers controls={controls} rig={rig} />
        </div>
      </div>
      {omen && (
        <div class="omen" key={omen.id} style={{ animationDuration: `${omen.ms}ms` }}>
          <Icon picture={PICTURES[controls.layout.variant][omen.kind]} />
        </div>
      )}
      <Zooms rig={rig} />
      <WayDown controls={controls} />
    </div>
  );
}

const Layers = memoByContent(({ controls, rig }: { controls: Controls; rig: CameraRig }) => (
  <>
    <Backdrop controls={controls} />
    <div class="layer">
      <Trails controls={controls} />
      <Choices controls={controls} />
      <Rings controls={controls} />
      <Rooms controls={controls} />
      {controls.layout.variant === 'descent' && <DescentSigns controls={controls} />}
      <StepEffect controls={controls} />
    </div>
    <Hunters controls={controls} scale={rig.paintedScale} />
    <Pings controls={controls} />
  </>
));

const Zooms = memoByContent(({ rig }: { rig: CameraRig }) => {
  const zooms = { in: () => rig.zoom(ZOOM_STEP), out: () => rig.zoom(1 / ZOOM_STEP), all: () => rig.showAll() };
  return (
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
  );
});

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

/** The hazard that is moving unseen in this step. */
function omenOf({ step, view }: Controls): { id: number; kind: DangerKind; ms: number } | undefined {
  const entry = step?.entries[0];
  if (!step || (entry?.type !== 'woke' && entry?.type !== 'shifted')) return undefined;
  return { id: view.log.length, kind: entry.type === 'woke' ? 'quarry' : entry.kind, ms: step.ms };
}

/** The rooms to keep visible: a flight's path, or else the player's room (or a teammate's, or the featured hunter's) and its neighbours. */
function cameraTarget(controls: Controls): RoomId[] | null {
  const { view, layout, featured } = controls;
  const flying = controls.step?.flying;
  if (flying) return flying.type === 'shot' ? [flying.from, ...flying.flight] : [flying.room];
  if (featured && !view.result) return [featured.room, ...layout.waysFrom(featured.room)];
  const fallenIn = view.descent && controls.me?.room;
  const origin = controls.origin ?? fallenIn ?? (view.hunters.find(({ alive }) => alive) ?? view.hunters[0])?.room;
  // Someone who only watches a descent follows the whole team.
  if (view.result || origin === undefined || (view.descent && !controls.me)) return null;
  return [origin, ...layout.waysFrom(origin)];
}
