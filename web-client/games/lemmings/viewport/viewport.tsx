import type { JSX, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Icon } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import type { PointerTool } from '../input/tool.ts';
import { isPending, type LemmingsTable } from '../table.ts';
import { ViewportController } from './controller.ts';

export type { PointerTool };

const ZOOM_STEP = 1.5;
/** The inputs that the map shows as pending. */
const ON_THE_MAP = ['assign', 'build', 'remove', 'stroke'] as const;

/** The interactive map, for any rule set. It fills its parent, which must be positioned. */
export function Viewport({ table, tool }: { table: LemmingsTable; tool: PointerTool }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const minimap = useRef<HTMLCanvasElement>(null);
  const controller = useMemo(() => new ViewportController(table), [table]);
  controller.setTool(tool);
  useLayoutEffect(() => {
    if (root.current && surface.current && minimap.current)
      return controller.run(root.current, surface.current, minimap.current);
  }, [controller]);

  const jump = ({
    currentTarget,
    type,
    pointerId,
    offsetX,
    offsetY,
  }: TargetedPointerEvent<HTMLCanvasElement>): void => {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    if (currentTarget.hasPointerCapture(pointerId))
      controller.jump(offsetX / currentTarget.clientWidth, offsetY / currentTarget.clientHeight);
  };
  const isBusy = ON_THE_MAP.some((type) => isPending(table, { type })) || undefined;
  const zooms = [
    ['zoomIn', (): void => controller.zoom(ZOOM_STEP)],
    ['zoomOut', (): void => controller.zoom(1 / ZOOM_STEP)],
    ['showAll', (): void => controller.showAll()],
  ] as const;

  return (
    <div class="lemmings-stage" ref={root}>
      <div class="lemmings-surface" ref={surface} role="img" aria-label={messages.stage.map} aria-busy={isBusy} />
      <canvas class="lemmings-minimap" ref={minimap} onPointerDown={jump} onPointerMove={jump} />
      <div class="lemmings-zoom" data-repeatable>
        {zooms.map(([name, zoom]) => (
          <button
            key={name}
            type="button"
            aria-label={messages.stage[name]}
            title={messages.stage[name]}
            onClick={zoom}
          >
            <Icon name={name} />
          </button>
        ))}
      </div>
    </div>
  );
}
