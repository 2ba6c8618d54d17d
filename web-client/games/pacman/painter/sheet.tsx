/** The canvas that is painted on, by pointer and by keyboard. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cellsBetween, nearestCell } from '../../../../shared/drawings/cells.ts';
import type { Cell, Direction } from '../../../../shared/games/pacman/view.ts';
import { type Box, type Context2D, fitLayer, observeBox } from '../../../kit/canvas.ts';
import { type BoardLayout, boardAt, centreOf, drawAt, fitBoard } from '../art/board-layout.ts';
import { stroke } from '../art/shapes.ts';
import { drawStill, type Still } from '../art/still.ts';
import { type MazeRows, shifted, sizeOf } from '../geometry.ts';
import { lobbyMessages } from '../i18n/lobby/messages.ts';

interface Props {
  readonly rows: MazeRows;
  readonly still: Still;
  /** 1 fits the whole maze. */
  readonly zoom: number;
  readonly mirror: boolean;
  /** Whether a drag scrolls, and paints nothing. */
  readonly isMoving: boolean;
  paint(cells: readonly Cell[], stroke: object): void;
}

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
};
/** In device pixels. Safari draws nothing on a canvas with more than 4096² of them. */
const LONGEST_SIDE = 3000;

export function Sheet({ rows, still, zoom, mirror, isMoving, paint }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  const drag = useRef<{ pointer: number; last: Cell; x: number; y: number } | null>(null);
  const [box, setBox] = useState<Box>({ width: 1, height: 1, pixelRatio: 1 });
  const [wanted, setCursor] = useState<Cell | null>(null);
  const cursor = wanted && nearestCell(rows, wanted);
  const layout = layoutOf(rows, box, zoom);

  useLayoutEffect(() => observeBox(frame.current as HTMLElement, setBox), []);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d') as Context2D;
    fitLayer(context, layout);
    drawStill(context, layout, still);
    drawGuides(context, layout, rows, mirror);
  }, [still, box, zoom, mirror]);
  useLayoutEffect(() => {
    scroller.current?.scrollTo((layout.width - box.width) / 2, (layout.height - box.height) / 2);
  }, [zoom]);
  useLayoutEffect(() => void marker.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }), [wanted]);

  const cellAt = ({ clientX, clientY }: PointerEvent): Cell => {
    const { left, top } = (canvas.current as HTMLElement).getBoundingClientRect();
    const { cell } = layout;
    return nearestCell(rows, {
      row: (clientY - top - layout.top) / cell + 0.5,
      col: (clientX - left - layout.left) / cell + 0.5,
    });
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    canvas.current?.setPointerCapture(event.pointerId);
    drag.current = { pointer: event.pointerId, last: cellAt(event), x: event.clientX, y: event.clientY };
    setCursor(null);
    if (!isMoving) paint([drag.current.last], drag.current);
  };
  const move = (event: PointerEvent): void => {
    const held = drag.current;
    if (held?.pointer !== event.pointerId) return;
    // A finger scrolls by itself.
    if (isMoving && event.pointerType === 'mouse')
      scroller.current?.scrollBy(held.x - event.clientX, held.y - event.clientY);
    const cell = cellAt(event);
    if (!isMoving) paint(cellsBetween(held.last, cell), held);
    Object.assign(held, { last: cell, x: event.clientX, y: event.clientY });
  };
  const release = ({ pointerId }: PointerEvent): void => {
    if (drag.current?.pointer === pointerId) drag.current = null;
  };
  const type = (event: KeyboardEvent): void => {
    const direction = ARROWS[event.key];
    if (!direction && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    const from = cursor ?? still.pacmen[0] ?? { row: 0, col: 0 };
    const to = direction ? nearestCell(rows, shifted(from, direction)) : from;
    setCursor(to);
    // The first key shows the cursor, so that nothing is painted unseen.
    if (cursor && !isMoving && (!direction || event.shiftKey)) paint([from, to], event);
  };

  const { x, y } = centreOf(layout, shifted(shifted(cursor ?? { row: 0, col: 0 }, 'up', 0.5), 'left', 0.5));
  const tile = cursor && (rows[cursor.row]?.[cursor.col] as keyof typeof lobbyMessages.tiles);
  return (
    <div class="painter-frame" ref={frame}>
      <div
        class="painter-sheet"
        ref={scroller}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, and has keys of its own.
        tabIndex={0}
        aria-label={lobbyMessages.painter.keys}
        onKeyDown={type}
      >
        <div data-moving={isMoving} style={{ width: `${layout.width}px`, height: `${layout.height}px` }}>
          <canvas
            ref={canvas}
            onPointerDown={press}
            onPointerMove={move}
            onPointerUp={release}
            onPointerCancel={release}
          />
          {cursor && (
            <div
              ref={marker}
              class="painter-cursor"
              style={{ left: `${x}px`, top: `${y}px`, width: `${layout.cell}px`, height: `${layout.cell}px` }}
            />
          )}
        </div>
      </div>
      <p class="unseen" role="status">
        {cursor && tile && lobbyMessages.painter.cell(cursor.row + 1, cursor.col + 1, lobbyMessages.tiles[tile])}
      </p>
    </div>
  );
}

function layoutOf(rows: MazeRows, box: Box, zoom: number): BoardLayout {
  // A pixel to spare keeps rounding from bringing scroll bars.
  const { cell } = fitBoard(rows, { ...box, width: Math.max(box.width - 1, 1), height: Math.max(box.height - 1, 1) });
  const layout = boardAt(rows, cell * zoom);
  return { ...layout, pixelRatio: Math.min(box.pixelRatio, LONGEST_SIDE / Math.max(layout.width, layout.height)) };
}

/** The cells' edges, and the mirror's axis. */
function drawGuides(context: Context2D, layout: BoardLayout, maze: MazeRows, mirror: boolean): void {
  const { rows, cols } = sizeOf(maze);
  drawAt(context, layout, { row: -0.5, col: -0.5 }, () => {
    context.beginPath();
    for (let row = 0; row <= rows; row++) context.rect(0, row, cols, 0);
    for (let col = 0; col <= cols; col++) context.rect(col, 0, 0, rows);
    stroke(context, 1 / layout.cell, '#ffffff14');
    if (!mirror) return;
    context.beginPath();
    context.moveTo(cols / 2, 0);
    context.lineTo(cols / 2, rows);
    context.setLineDash([0.2, 0.3]);
    stroke(context, 1.5 / layout.cell, '#7fe08a');
  });
}
