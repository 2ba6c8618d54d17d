/** Earth tiles: strata, stones, lit edges and moss. */
import { TILE } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { type Area, eachCell, fill, line, noise, oval, roundRect } from './shapes.ts';

const CORNER = 0.26;
const STRATA_SPACING = 1.7;
const STONES = ['#a9744a', '#4d2c20', '#8d6a58', '#55321f'];

/** The canvas must be blank in `area`, because the texture is composited onto every painted pixel. */
export function paintEarth(context: Context2D, rows: readonly string[], area: Area, detailed: boolean): void {
  const isOpen = (col: number, row: number): boolean => {
    const tile = rows[row]?.[col] ?? TILE.earth;
    return tile !== TILE.earth && tile !== TILE.steel;
  };
  const [edges, undersides] = [new Path2D(), new Path2D()];
  // Cells overlap by half a pixel, or hairlines would show between them.
  const overlap = 0.6 / context.getTransform().a;
  const cells: [number, number][] = [];
  context.fillStyle = '#68402a';
  eachCell(rows, area, 1, (tile, col, row) => {
    if (tile !== TILE.earth) return;
    cells.push([col, row]);
    const [up, right, down, left] = [
      isOpen(col, row - 1),
      isOpen(col + 1, row),
      isOpen(col, row + 1),
      isOpen(col - 1, row),
    ];
    const corners = [up && left, up && right, down && right, down && left].map((open) => (open ? CORNER : 0));
    if (corners.includes(CORNER))
      roundRect(context, '#68402a', col - overlap, row - overlap, 1 + 2 * overlap, 1 + 2 * overlap, corners);
    else context.fillRect(col - overlap, row - overlap, 1 + 2 * overlap, 1 + 2 * overlap);
    if (up) segment(edges, col, row, 1, 0);
    if (left) segment(edges, col, row, 0, 1);
    if (right) segment(edges, col + 1, row, 0, 1);
    if (down) segment(undersides, col, row + 1, 1, 0);
  });
  if (cells.length === 0) return;

  context.globalCompositeOperation = 'source-atop';
  paintStrata(context, area);
  edges.addPath(undersides);
  for (const width of detailed ? [1.9, 1.4, 0.95, 0.55] : [1])
    line(context, detailed ? '#f0a05a11' : '#f0a05a33', width, edges);
  if (detailed) for (const [col, row] of cells) paintStones(context, col, row);
  for (const width of [0.7, 0.3]) line(context, '#1c0f1840', width, undersides);
  line(context, '#2a161699', 0.12, edges);
  context.globalCompositeOperation = 'source-over';

  for (const [col, row] of cells) {
    const above = rows[row - 1]?.[col];
    if (isOpen(col, row - 1) && above !== TILE.water) paintMoss(context, col, row, detailed && above === TILE.empty);
    if (detailed && rows[row + 1]?.[col] === TILE.empty) paintRoots(context, col, row);
  }
}

function segment(path: Path2D, col: number, row: number, across: number, down: number): void {
  path.moveTo(col, row);
  path.lineTo(col + across, row + down);
}

function paintStrata(context: Context2D, { left, top, right, bottom }: Area): void {
  for (let band = Math.floor(top / STRATA_SPACING) - 1; band <= bottom / STRATA_SPACING + 1; band++) {
    const path = new Path2D();
    for (let col = Math.floor(left) - 1; col <= right + 2; col++) {
      path.lineTo(col, band * STRATA_SPACING + 0.4 * Math.sin(col / 3.1 + band * 2) + 0.18 * noise(col, band));
    }
    line(context, band % 2 ? '#2a12182b' : '#d98a4a1a', 0.3 + 0.7 * noise(0, band, 5), path);
  }
}

function paintStones(context: Context2D, col: number, row: number): void {
  const chance = (salt: number): number => noise(col, row, salt);
  context.fillStyle = '#2a151555';
  context.fillRect(col + chance(1), row + chance(2), 0.07, 0.05);
  context.fillStyle = '#f0b87844';
  context.fillRect(col + chance(3), row + chance(4), 0.05, 0.05);
  if (chance(5) > 0.45) return;
  const [across, down, size] = [col + 0.2 + 0.6 * chance(6), row + 0.3 + 0.5 * chance(7), 0.07 + 0.15 * chance(8) ** 2];
  oval(context, '#2a151566', across, down + 0.035, size, size * 0.7, chance(9) - 0.5);
  oval(context, STONES[Math.floor(chance(10) * STONES.length)] ?? '', across, down, size, size * 0.7, chance(9) - 0.5);
}

function paintMoss(context: Context2D, col: number, row: number, sprouts: boolean): void {
  roundRect(context, '#4d7a35', col - 0.04, row, 1.08, 0.22, 0.08);
  if (sprouts) {
    for (let tuft = 0; tuft < 3; tuft++) {
      oval(context, '#4d7a35', col + 0.17 + tuft / 3, row + 0.19, 0.17, 0.05 + 0.12 * noise(col, row, tuft));
    }
    const [root, tall] = [col + 0.15 + 0.7 * noise(col, row, 11), 0.1 + 0.16 * noise(col, row, 12)];
    fill(
      context,
      '#7fb249',
      `M${root - 0.09} ${row}l-.04 ${-tall * 0.7} .09 ${tall * 0.6} .05 ${-tall} .04 ${tall} .1 -.1 -.05 .15z`,
    );
    if (noise(col, row, 13) < 0.07) {
      roundRect(context, '#e9d9bd', root - 0.03, row - 0.18, 0.06, 0.2);
      roundRect(context, '#e8804a', root - 0.12, row - 0.28, 0.24, 0.12, [0.12, 0.12, 0.02, 0.02]);
    }
  }
  roundRect(context, '#93c355', col - 0.05, row - 0.03, 1.1, 0.12, 0.06);
}

function paintRoots(context: Context2D, col: number, row: number): void {
  if (noise(col, row, 14) > 0.3) return;
  const [root, length] = [col + 0.3 + 0.2 * noise(col, row, 15), 0.12 + 0.25 * noise(col, row, 16)];
  fill(context, '#44291f', `M${root - 0.06} ${row + 0.98}l.16 ${length} .16 ${-length}z`);
}
