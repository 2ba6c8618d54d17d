/** Earth tiles: their shape and lit edges, under a look's texture and trimmings. */
import { TILE } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import type { EarthArt } from './looks/look-art.ts';
import { type Area, eachCell, line, roundRect } from './shapes.ts';

/** The canvas must be blank in `area`, because the texture is composited onto every painted pixel. */
export function paintEarth(
  context: Context2D,
  rows: readonly string[],
  area: Area,
  detailed: boolean,
  art: EarthArt,
): void {
  const { colour, light, shade, corner } = art;
  const isOpen = (col: number, row: number): boolean => {
    const tile = rows[row]?.[col] ?? TILE.earth;
    return tile !== TILE.earth && tile !== TILE.steel;
  };
  const [edges, undersides] = [new Path2D(), new Path2D()];
  // Cells overlap by half a pixel, or hairlines would show between them.
  const overlap = 0.6 / context.getTransform().a;
  const cells: [number, number][] = [];
  context.fillStyle = colour;
  eachCell(rows, area, 1, (tile, col, row) => {
    if (tile !== TILE.earth) return;
    cells.push([col, row]);
    const [up, right, down, left] = [
      isOpen(col, row - 1),
      isOpen(col + 1, row),
      isOpen(col, row + 1),
      isOpen(col - 1, row),
    ];
    const corners = [up && left, up && right, down && right, down && left].map((open) => (open ? corner : 0));
    if (corners.includes(corner))
      roundRect(context, colour, col - overlap, row - overlap, 1 + 2 * overlap, 1 + 2 * overlap, corners);
    else context.fillRect(col - overlap, row - overlap, 1 + 2 * overlap, 1 + 2 * overlap);
    if (up) segment(edges, col, row, 1, 0);
    if (left) segment(edges, col, row, 0, 1);
    if (right) segment(edges, col + 1, row, 0, 1);
    if (down) segment(undersides, col, row + 1, 1, 0);
  });
  if (cells.length === 0) return;

  context.globalCompositeOperation = 'source-atop';
  art.paintTexture(context, area);
  edges.addPath(undersides);
  for (const width of detailed ? [1.9, 1.4, 0.95, 0.55] : [1])
    line(context, light + (detailed ? '11' : '33'), width, edges);
  if (detailed) for (const [col, row] of cells) art.paintDetail(context, col, row);
  for (const width of [0.7, 0.3]) line(context, `${shade}40`, width, undersides);
  line(context, `${shade}99`, 0.12, edges);
  context.globalCompositeOperation = 'source-over';

  for (const [col, row] of cells) {
    const above = rows[row - 1]?.[col];
    if (detailed && above === TILE.empty) art.paintOnTop(context, col, row);
    if (isOpen(col, row - 1) && above !== TILE.water) art.paintTop(context, col, row);
    if (detailed && rows[row + 1]?.[col] === TILE.empty) art.paintBelow(context, col, row);
  }
}

function segment(path: Path2D, col: number, row: number, across: number, down: number): void {
  path.moveTo(col, row);
  path.lineTo(col + across, row + down);
}
