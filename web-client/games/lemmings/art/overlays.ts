/** What is drawn over the map for the players' sake. The pen measures in CSS pixels, so these keep their size. */
import type { Step } from '../../../../shared/games/lemmings/view.ts';
import { type Pen, prefersCalm } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import type { Mark } from '../animation/cursors.ts';
import { paintLemming, SKILL_POSES } from './lemming.ts';
import { at, fill, line, slab, TURN } from './shapes.ts';

const NIGHT = '#120e18';
const GLOW = '#ffb84d';
const ARROW = 'M0 0v17l4.6-4 7.6-.6z';
const LABEL_HEIGHT = 20;

export function paintMark(pen: Pen, { type, from, age }: Mark): void {
  const { colour, shape } = lookOf(from.look);
  pen.globalAlpha = Math.min(1, 4 * (1 - age));
  if (type === 'cursor') {
    line(pen, NIGHT, 3, ARROW);
    fill(pen, colour, ARROW);
    paintLabel(pen, from.name, colour, 28, 'beside');
    return;
  }
  for (const delay of [0, 0.5]) {
    const spread = ((prefersCalm() ? 0.2 : age * 3) + delay) % 1;
    line(pen, colour, 4 * (1 - spread) + 0.1, circle(10 + 32 * spread));
  }
  paintLabel(pen, from.name, colour, -32, 'centred');
  pen.scale(0.7, 0.7);
  pen.translate(-12, -12);
  line(pen, NIGHT, 5, shape);
  fill(pen, colour, shape);
}

/** Corners round the lemming that a click would pick. */
export function paintSights(pen: Pen, scale: number): void {
  const half = Math.max(11, scale * 0.68);
  const corner = `M${-half} ${-half / 2}V${-half}H${-half / 2}`;
  for (let side = 0; side < 4; side++) {
    line(pen, NIGHT, 5, corner);
    line(pen, '#fff', 2.5, corner);
    pen.rotate(TURN / 4);
  }
}

export function paintOutline(pen: Pen, side: number): void {
  const square = `M0 0h${side}v${side}H0z`;
  fill(pen, '#ffffff22', square);
  line(pen, NIGHT, 3.5, square);
  line(pen, '#fff', 1.5, square);
}

/** A ghost of the lemming at its new work, in a ring. */
export function paintHint(pen: Pen, { skill, direction }: Step, label: string, scale: number, seconds: number): void {
  const radius = Math.max(16, scale * 0.85) + 2 * Math.sin(seconds * 5);
  fill(pen, `${GLOW}33`, circle(radius));
  line(pen, GLOW, 3, circle(radius));
  at(pen, 0, scale / 2, () => {
    pen.globalAlpha = 0.6;
    pen.scale(scale * (direction ?? 1), scale);
    paintLemming(pen, { ...SKILL_POSES[skill], colour: GLOW });
  });
  paintLabel(pen, label, GLOW, -Math.max(16, scale * 0.85) - 18, 'centred');
}

function paintLabel(pen: Pen, text: string, colour: string, down: number, place: 'beside' | 'centred'): void {
  pen.font = '800 13px Nunito, system-ui, sans-serif';
  const width = pen.measureText(text).width + 14;
  const left = place === 'beside' ? 8 : -width / 2;
  slab(pen, colour, left, down - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, LABEL_HEIGHT / 2);
  pen.fillStyle = NIGHT;
  pen.fillText(text, left + 7, down + 4.5);
}

function circle(radius: number): Path2D {
  const path = new Path2D();
  path.arc(0, 0, radius, 0, TURN);
  return path;
}
