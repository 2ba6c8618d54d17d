import { nearestCell } from '../../../../shared/drawings/cells.ts';
import { LEMMINGS_LIMITS } from '../../../../shared/games/lemmings/limits.ts';
import type { Brush, Cell, EditorInput } from '../../../../shared/games/lemmings/view.ts';
import type { Point } from '../../../kit/math.ts';
import type { PointerTool } from '../viewport/viewport.tsx';

/** Short enough that other players see the line grow, and well within the server's rate limit. */
const SEGMENT_MS = 66;

interface StrokeOptions {
  readonly brush: Brush;
  readonly size: number;
  rows(): readonly string[];
  send(input: EditorInput): void;
}

/** Sends a drag in segments while it happens, each starting where the last ended. One undo reverts them all. */
export function createStroke({ brush, size, rows, send }: StrokeOptions): PointerTool['drag'] {
  let unsent: Cell[] = [];
  let lastSent: Cell | undefined;
  let timer: number | undefined;

  const segment = (): EditorInput[] => {
    const points = lastSent ? [lastSent, ...unsent] : unsent;
    return unsent.length > 0 ? [{ type: 'stroke', brush, size, points, continues: lastSent !== undefined }] : [];
  };
  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (unsent.length === 0) return;
    for (const input of segment()) send(input);
    lastSent = unsent.at(-1);
    unsent = [];
  };
  const move = (point: Point): void => {
    const cell = nearestCell(rows(), { row: point.y, col: point.x });
    const last = unsent.at(-1) ?? lastSent;
    if (last?.row === cell.row && last.col === cell.col) return;
    unsent.push(cell);
    if (unsent.length + 1 === LEMMINGS_LIMITS.strokePoints) flush();
    else timer ??= window.setTimeout(flush, SEGMENT_MS);
  };
  const end = (): void => {
    flush();
    lastSent = undefined;
  };
  return { start: move, move, end, unsent: segment };
}
