import type { Brush, Cell, EditorInput } from '../../../../shared/games/lemmings/view.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { Point } from '../../../kit/pan-zoom.ts';
import type { Tool } from '../viewport/viewport.tsx';

/** Often enough that the others see a line grow, and well under the server's limit on messages. */
const SEGMENT_MS = 66;

interface Pen {
  readonly brush: Brush;
  readonly size: number;
  rows(): readonly string[];
  send(input: EditorInput): void;
}

/** Sends a drag as it happens, in segments that each begin where the last ended. Together they are one undo. */
export function strokeWith({ brush, size, rows, send }: Pen): Tool['drag'] {
  let unsent: Cell[] = [];
  let joint: Cell | undefined;
  let timer: number | undefined;

  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (unsent.length === 0) return;
    send({ type: 'stroke', brush, size, points: joint ? [joint, ...unsent] : unsent, continues: joint !== undefined });
    joint = unsent.at(-1);
    unsent = [];
  };
  const move = (point: Point): void => {
    const cell = nearestCell(rows(), point);
    const last = unsent.at(-1) ?? joint;
    if (last?.row === cell.row && last.col === cell.col) return;
    unsent.push(cell);
    if (unsent.length + 1 === LIMITS.strokePoints) flush();
    else timer ??= window.setTimeout(flush, SEGMENT_MS);
  };
  const end = (): void => {
    flush();
    joint = undefined;
  };
  return { start: move, move, end };
}

function nearestCell(rows: readonly string[], { x, y }: Point): Cell {
  const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(value)));
  return { row: within(y, rows.length), col: within(x, rows[0]?.length ?? 1) };
}
