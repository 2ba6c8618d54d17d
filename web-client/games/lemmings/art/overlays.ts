/** Cursors, pings, hints and selection outlines. Units are CSS pixels, so these keep their size at any zoom. */
import type { SolutionStep } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import type { Point } from '../../../kit/math.ts';
import { prefersReducedMotion } from '../../../kit/media-queries.ts';
import { FADING_SHARE, type Marker } from '../animation/cursors.ts';
import { paintLemming, SKILL_POSES } from './lemming.ts';
import { FULL_TURN, fill, line, roundRect, translated } from './shapes.ts';

const NIGHT = '#120e18';
const GLOW = '#ffb84d';
const ARROW = 'M0 0v17l4.6-4 7.6-.6z';
const LABEL_HEIGHT = 20;

export function paintMarker(context: Context2D, { type, from, age }: Marker): void {
  const { colour, shape } = lookOf(from.look);
  context.globalAlpha = Math.min(1, (1 - age) / FADING_SHARE);
  if (type === 'cursor') {
    line(context, NIGHT, 3, ARROW);
    fill(context, colour, ARROW);
    paintLabel(context, from.name, colour, 28, 'beside');
    return;
  }
  for (const delay of [0, 0.5]) {
    const spread = ((prefersReducedMotion() ? 0.2 : age * 3) + delay) % 1;
    line(context, colour, 4 * (1 - spread) + 0.1, circle(10 + 32 * spread));
  }
  paintLabel(context, from.name, colour, -32, 'centred');
  context.scale(0.7, 0.7);
  context.translate(-12, -12);
  line(context, NIGHT, 5, shape);
  fill(context, colour, shape);
}

export function paintTargetBrackets(context: Context2D, scale: number): void {
  const half = Math.max(11, scale * 0.68);
  const corner = `M${-half} ${-half / 2}V${-half}H${-half / 2}`;
  for (let side = 0; side < 4; side++) {
    line(context, NIGHT, 5, corner);
    line(context, '#fff', 2.5, corner);
    context.rotate(FULL_TURN / 4);
  }
}

export function paintOutline(context: Context2D, side: number): void {
  const square = `M0 0h${side}v${side}H0z`;
  fill(context, '#ffffff22', square);
  line(context, NIGHT, 3.5, square);
  line(context, '#fff', 1.5, square);
}

/** Rings a lemming whose skill the server has not answered yet. */
export function paintPendingRing(context: Context2D, scale: number): void {
  paintDashed(context, circle(Math.max(16, scale * 0.85)));
}

/** Outlines squares that the server has not changed yet, given their top left corners. */
export function paintPendingCells(context: Context2D, corners: readonly Point[], side: number): void {
  paintDashed(context, corners.map(({ x, y }) => `M${x} ${y}h${side}v${side}h${-side}z`).join(''));
}

function paintDashed(context: Context2D, path: string | Path2D): void {
  fill(context, '#ffffff24', path);
  line(context, NIGHT, 4, path);
  context.setLineDash([4, 6]);
  line(context, '#fff', 2, path);
  context.setLineDash([]);
}

/** Paints a translucent lemming that is using the hinted skill, in a ring. */
export function paintHint(
  context: Context2D,
  { skill, direction }: SolutionStep,
  label: string,
  scale: number,
  seconds: number,
): void {
  const radius = Math.max(16, scale * 0.85) + 2 * Math.sin(seconds * 5);
  fill(context, `${GLOW}33`, circle(radius));
  line(context, GLOW, 3, circle(radius));
  translated(context, 0, scale / 2, () => {
    context.globalAlpha = 0.6;
    context.scale(scale * (direction ?? 1), scale);
    paintLemming(context, { ...SKILL_POSES[skill], colour: GLOW });
  });
  paintLabel(context, label, GLOW, -Math.max(16, scale * 0.85) - 18, 'centred');
}

/** Rings a place and names its player. It grows with the map, so that it can be read across a room. */
export function paintSpotlight(context: Context2D, name: string, colour: string, scale: number): void {
  const [radius, zoom] = [38, scale / 20];
  context.scale(zoom, zoom);
  context.translate(0, -14);
  line(context, NIGHT, 5, circle(radius));
  line(context, '#fff', 2.5, circle(radius));
  paintLabel(context, name, colour, -radius - LABEL_HEIGHT / 2, 'centred');
}

function paintLabel(context: Context2D, text: string, colour: string, y: number, place: 'beside' | 'centred'): void {
  context.font = '800 13px Nunito, system-ui, sans-serif';
  const width = context.measureText(text).width + 14;
  const left = place === 'beside' ? 8 : -width / 2;
  roundRect(context, colour, left, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, LABEL_HEIGHT / 2);
  context.fillStyle = NIGHT;
  context.fillText(text, left + 7, y + 4.5);
}

function circle(radius: number): Path2D {
  const path = new Path2D();
  path.arc(0, 0, radius, 0, FULL_TURN);
  return path;
}
