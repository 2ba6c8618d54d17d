/** The pictures of those who walk. `rem` is in CSS pixels. */
import type { MemberInfo } from '../../../shared/protocol.ts';
import type { Context2D } from '../../kit/canvas.ts';
import type { Point } from '../../kit/math.ts';
import type { Sprite } from '../../kit/sprites.ts';
import { FIGURE_BOX, figurePaths } from './figure-art.ts';
import { positionAt } from './stride.ts';
import { JUMP_MS, type Walker } from './walkers.ts';

/** In rem. It is the same however many are in the room, so that a walker can find themselves. */
export const WALKER_HEIGHT = 4.2;
const NAME_SIZE = 1.15;
/** A full turn has this many poses, each of which is cached. A waddle leans by one of them. */
const POSES = 32;
const WADDLE_MS = 340;
const FIREFLY = '#f3ff8a';

export function figureSprite(
  { stride, jumpedAt }: Walker,
  look: number,
  rem: number,
  now: number,
  isCalm: boolean,
): Sprite {
  const { x, y } = positionAt(stride, now);
  const jump = isCalm || now >= jumpedAt + JUMP_MS ? 0 : (now - jumpedAt) / JUMP_MS;
  const lean = isCalm || now >= stride.start + stride.ms ? 0 : Math.sin((2 * Math.PI * now) / WADDLE_MS);
  const pose = Math.round(jump > 0 ? jump * POSES : lean);
  const height = WALKER_HEIGHT * rem;
  const paint = (context: Context2D): void => {
    context.rotate((2 * Math.PI * pose) / POSES);
    context.scale(height / FIGURE_BOX.height, height / FIGURE_BOX.height);
    context.translate(-FIGURE_BOX.x - FIGURE_BOX.width / 2, -FIGURE_BOX.y - FIGURE_BOX.height / 2);
    for (const { d, fill = 'transparent', stroke, width } of figurePaths(look)) {
      Object.assign(context, {
        fillStyle: fill,
        strokeStyle: stroke,
        lineWidth: width,
        lineCap: 'round',
        lineJoin: 'round',
      });
      context.fill(new Path2D(d));
      context.stroke(new Path2D(d));
    }
  };
  const size = 1.15 * height;
  return { x, y: y - 4 * jump * (1 - jump) * height, width: size, height: size, cacheKey: `${look} ${pose}`, paint };
}

/** Returns a function that gives the name under a figure, with the fireflies that its owner has caught. */
export function nameSprites(
  measurer: Context2D,
  rem: number,
): (at: Point, member: MemberInfo, catches?: number) => Sprite {
  const size = NAME_SIZE * rem;
  const font = `800 ${size}px Nunito, system-ui, sans-serif`;
  const widths = new Map<string, number>();
  return ({ x, y }, { name }, catches) => {
    // The name is isolated, so that right-to-left text cannot reorder the count.
    const text = catches ? `\u2068${name}\u2069 · ${catches}` : name;
    const width = widths.get(text) ?? Object.assign(measurer, { font }).measureText(text).width + size;
    widths.set(text, width);
    const height = 1.4 * size;
    const paint = (context: Context2D): void => {
      context.fillStyle = '#120e18e6';
      context.roundRect(-width / 2, -height / 2, width, height, height / 2);
      context.fill();
      Object.assign(context, {
        font,
        textAlign: 'center',
        textBaseline: 'middle',
        fillStyle: catches ? FIREFLY : '#f6ecdc',
      });
      context.fillText(text, 0, 0.05 * size);
    };
    return { x, y: y + (WALKER_HEIGHT * rem + height) / 2, width, height, cacheKey: `name ${text}`, paint };
  };
}

export function fireflySprite({ x, y }: Point, rem: number, now: number, isCalm: boolean): Sprite {
  const radius = 2 * rem;
  const paint = (context: Context2D): void => {
    const glow = context.createRadialGradient(0, 0, 0, 0, 0, radius);
    for (const [at, colour] of [
      [0.14, '#fff'],
      [0.24, FIREFLY],
      [0.45, `${FIREFLY}55`],
      [1, `${FIREFLY}00`],
    ] as const)
      glow.addColorStop(at, colour);
    context.fillStyle = glow;
    context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  };
  const opacity = isCalm ? 1 : 0.8 + 0.2 * Math.sin(now / 150);
  return { x, y, width: 2 * radius, height: 2 * radius, opacity, cacheKey: 'firefly', paint };
}
