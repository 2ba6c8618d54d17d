/** A board that follows its player round a maze that does not fit. The maze is painted once, and a part is copied for each frame. */
import { type Box, fitLayer, newLayer } from '../../../kit/canvas.ts';
import type { Point } from '../../../kit/math.ts';
import { createSpriteRenderer } from '../../../kit/sprites.ts';
import { boardAt, centreOf } from '../art/board-layout.ts';
import { updatePellets } from '../art/pellets.ts';
import { drawWalls } from '../art/walls.ts';
import type { MazeRows } from '../geometry.ts';
import { approach, LEAST_CELL_PX, scrollFor } from './camera.ts';
import { createFogRenderer } from './fog.ts';
import type { DrawFrame, Layers } from './layers.ts';
import { createMinimap } from './minimap.ts';
import { buildSprites } from './sprites.ts';

/** iOS allows no larger canvas, so a huge maze is painted less finely. */
const MOST_PIXELS = 2 ** 23;

export function followPlayer({ floor, fog, top, arrange }: Layers, box: Box, maze: MazeRows): DrawFrame {
  const { pixelRatio } = box;
  const sized = boardAt(maze, LEAST_CELL_PX, pixelRatio);
  const whole = { ...sized, pixelRatio: Math.min(pixelRatio, Math.sqrt(MOST_PIXELS / (sized.width * sized.height))) };
  const painted = newLayer(whole);
  drawWalls(painted, whole, maze);
  fitLayer(floor, box);
  floor.resetTransform();
  const drawFog = createFogRenderer(fog, whole, maze);
  const drawSprites = createSpriteRenderer(top, box);
  const drawMinimap = createMinimap(top, { ...whole, ...box }, maze);
  // With less than this out of sight, a map would hide more than it showed.
  const needsMap = Math.max(whole.width - box.width, whole.height - box.height) > 3 * LEAST_CELL_PX;
  let drawn: MazeRows = [];
  let wanted = scrollFor({ x: whole.width / 2, y: whole.height / 2 }, box, whole);
  let scroll: Point | undefined;
  let drawnAt = 0;

  return (renderState, seen) => {
    const { view, poses, occupants, now, reducedMotion } = renderState;
    if (view.maze !== drawn) updatePellets(painted, whole, drawn, view.maze);
    drawn = view.maze;
    const own = poses.find((pose) => occupants.some(({ seat, mine }) => mine && seat === pose.seat));
    // A player in the queue follows a Pacman that is in sight, or else a ghost.
    const followed = own ?? poses[0];
    if (followed) wanted = scrollFor(centreOf(whole, followed), box, whole);
    scroll = scroll && !reducedMotion ? approach(scroll, wanted, Math.max(1, now - drawnAt)) : wanted;
    drawnAt = now;
    // Whole device pixels keep the copy sharp and quick.
    const [left, above] = [Math.round(-scroll.x * pixelRatio), Math.round(-scroll.y * pixelRatio)];
    const layout = {
      ...box,
      cell: whole.cell,
      left: whole.left + left / pixelRatio,
      top: whole.top + above / pixelRatio,
    };

    const arrangement = arrange(view);
    const ground = arrangement === 'merged' ? top : floor;
    if (ground !== top) top.clearRect(0, 0, box.width * pixelRatio + 1, box.height * pixelRatio + 1);
    const zoom = pixelRatio / whole.pixelRatio;
    // Replacing the pixels costs two thirds of clearing them and blending.
    ground.globalCompositeOperation = 'copy';
    ground.drawImage(painted.canvas, left, above, painted.canvas.width * zoom, painted.canvas.height * zoom);
    ground.globalCompositeOperation = 'source-over';
    if (arrangement === 'fog') {
      drawFog(seen);
      fog.canvas.style.transform = `translate(${left / pixelRatio}px, ${above / pixelRatio}px)`;
    }
    drawSprites(buildSprites(layout, renderState));
    if (needsMap) drawMinimap(layout, renderState, own);
    return scroll !== wanted;
  };
}
