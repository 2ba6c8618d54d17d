/** The minimap: the ground, the lemmings, cursors and pings, and the camera's rectangle. */

import { TILE } from '../../../../shared/games/lemmings/view.ts';
import { type Context2D, fitLayer } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import { clamp } from '../../../kit/math.ts';
import { middleOf } from '../animation/motion.ts';
import { artOf } from '../art/looks.ts';
import type { Scenery } from '../art/scenery.ts';
import { createContext, oval, translated } from '../art/shapes.ts';
import { liveryOf } from '../battle/colonies.ts';
import { paintHat } from '../battle/landmarks.ts';
import { sizeOf } from './camera.ts';
import { changedCells } from './ground-changes.ts';
import type { ViewportState } from './render.ts';

const COLOURS: Readonly<Record<string, string>> = {
  [TILE.steel]: '#737a91',
  [TILE.water]: '#3a92cc',
  [TILE.trap]: '#ff5a48',
  [TILE.exit]: '#ffd24d',
  [TILE.stairLeft]: '#f0bd72',
  [TILE.stairRight]: '#f0bd72',
};

export class Minimap {
  private readonly context: Context2D;
  /** One pixel per cell. */
  private ground = createContext(0, 0);
  private rows: readonly string[] = [];
  private shown: ViewportState | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d') as Context2D;
  }

  /** Whether the camera or a marker has moved, which must show in this frame. */
  hasMoved({ camera, box, markers }: ViewportState): boolean {
    const { shown } = this;
    return camera !== shown?.camera || box !== shown.box || markers.length > 0 || shown.markers.length > 0;
  }

  /** At this size a lemming moves only a pixel or two per tick, so it is drawn once for each view. */
  isBehind({ view }: ViewportState): boolean {
    return view !== this.shown?.view;
  }

  draw(state: ViewportState): void {
    const { view, camera, box, figures, markers } = state;
    this.shown = state;
    const { context } = this;
    const map = sizeOf(view.rows);
    const scale = Math.min(clamp(box.width / 6, 120, 260) / map.width, clamp(box.height / 5, 56, 140) / map.height);
    const [width, height] = [Math.round(map.width * scale), Math.round(map.height * scale)];
    Object.assign(context.canvas.style, { width: `${width}px`, height: `${height}px` });
    fitLayer(context, { width, height, pixelRatio: box.pixelRatio });
    this.repaint(view);
    context.scale(scale, scale);
    context.imageSmoothingEnabled = scale * box.pixelRatio < 2;
    context.drawImage(this.ground.canvas, 0, 0);
    this.markEnds(state, scale);
    for (const { lemming } of figures) {
      context.fillStyle = lemming.colony === undefined ? '#9dffa8' : liveryOf(lemming.colony).colour;
      const { x, y } = middleOf(lemming);
      context.fillRect(x - 1 / scale, y - 1 / scale, 2 / scale, 2 / scale);
    }
    for (const { type, x, y, from, age } of markers) {
      oval(context, lookOf(from.look).colour, x, y, (type === 'ping' ? 3 + 4 * ((age * 4) % 1) : 1.5) / scale);
    }
    context.strokeStyle = '#fff';
    context.lineWidth = 1.5 / scale;
    context.strokeRect(camera.left, camera.top, box.width / camera.scale, box.height / camera.scale);
  }

  /** Marks the entrance and the exits, or in a battle each exit with its colony's hat. */
  private markEnds({ view, fixtures, own }: ViewportState, scale: number): void {
    const { context } = this;
    if (view.rules === 'battle') {
      for (const [colony, { exits }] of view.bases.entries()) {
        const paint = (): void => paintHat(context, liveryOf(colony), 10 / scale, colony === own ? '#fff' : undefined);
        for (const { row, col } of exits) translated(context, col + 0.5, row, paint);
      }
      return;
    }
    const entrance = middleOf(view.entrance);
    oval(context, '#bfe6ff', entrance.x, entrance.y, 2.5 / scale);
    for (const { tile, row, col } of fixtures)
      if (tile === TILE.exit) oval(context, '#ffd24d', col + 0.5, row + 0.5, 2.5 / scale);
  }

  private repaint({ rows, look }: Scenery): void {
    const { earth, air } = artOf(look).swatch;
    const { width, height } = sizeOf(rows);
    if (width !== this.ground.canvas.width || height !== this.ground.canvas.height) {
      this.ground = createContext(width, height);
      this.rows = [];
    }
    for (const { row, col, tile } of changedCells(this.rows, rows)) {
      this.ground.fillStyle = COLOURS[tile] ?? (tile === TILE.earth ? earth : air);
      this.ground.fillRect(col, row, 1, 1);
    }
    this.rows = rows;
  }
}
