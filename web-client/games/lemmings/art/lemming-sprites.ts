/** Draws lemmings with their debris, badges, countdowns and fate animations. Units are cells. */
import { type Job, TICKS_PER_SECOND } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import type { Look } from '../../../kit/looks.ts';
import type { Point } from '../../../kit/math.ts';
import type { DrawnLemming } from '../animation/motion.ts';
import { paintFate } from './fates.ts';
import { DEFAULT_COLOUR, type LemmingPose, paintLemming } from './lemming.ts';
import { createContext, fill, line, noise, oval, translated } from './shapes.ts';

const FRAMES = 8;
const CYCLES_PER_SECOND = 2;
/** The bounding box of every pose, in cells from the feet. */
const BOUNDS = { left: -0.75, top: -1.625, width: 1.875, height: 2 };
const MAX_SPRITES = 800;
const ZOOM_SETTLE_SECONDS = 0.2;
/** Where each tool hits, in cells from the feet of a lemming that faces right. */
const IMPACT_POINTS: Partial<Record<Job, readonly [number, number]>> = {
  bashing: [0.6, -0.45],
  mining: [0.55, -0.05],
  digging: [0.2, 0],
};

/** Paints each pose once and reuses the bitmap, so that a crowd is cheap to draw. */
export class SpriteCache {
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private pixels = 0;
  private requested = { pixels: 0, since: 0 };

  /**
   * `pixels` is device pixels per cell. During a zoom it is rounded up, so that the cache is not cleared every frame.
   */
  setScale(pixels: number, seconds: number): void {
    if (pixels !== this.requested.pixels) this.requested = { pixels, since: seconds };
    const fitted = seconds > this.requested.since + ZOOM_SETTLE_SECONDS ? pixels : Math.ceil(pixels / 8) * 8;
    if (fitted !== this.pixels || this.sprites.size > MAX_SPRITES) this.sprites.clear();
    this.pixels = fitted;
  }

  /** Draws the pose at the origin, facing right, under the context's current transform. */
  draw(context: Context2D, pose: LemmingPose): void {
    const sprite = this.spriteOf(pose, 1);
    context.drawImage(sprite, BOUNDS.left, BOUNDS.top, sprite.width / this.pixels, sprite.height / this.pixels);
  }

  /**
   * Draws the pose at `feet`, in device pixels; the context must have no transform. Except during a zoom this is a 1:1
   * copy, which is much cheaper than a mirrored, scaled or smoothed one.
   */
  blit(context: Context2D, pose: LemmingPose, direction: number, feet: Point): void {
    const { pixels } = this.requested;
    const sprite = this.spriteOf(pose, direction);
    const stretch = pixels / this.pixels;
    const [left, top] = [Math.round(feet.x + leftOf(direction) * pixels), Math.round(feet.y + BOUNDS.top * pixels)];
    context.imageSmoothingEnabled = stretch !== 1;
    context.drawImage(sprite, left, top, sprite.width * stretch, sprite.height * stretch);
  }

  private spriteOf(pose: LemmingPose, direction: number): HTMLCanvasElement {
    const { job, phase, colour, climber, floater, basher, bomb } = pose;
    const key = `${job} ${phase} ${colour} ${climber} ${floater} ${basher} ${bomb} ${direction}`;
    const cached = this.sprites.get(key);
    if (cached) return cached;
    const context = createContext(Math.ceil(BOUNDS.width * this.pixels), Math.ceil(BOUNDS.height * this.pixels));
    context.scale(this.pixels, this.pixels);
    context.translate(-leftOf(direction), -BOUNDS.top);
    context.scale(direction, 1);
    paintLemming(context, pose);
    this.sprites.set(key, context.canvas);
    return context.canvas;
  }
}

function leftOf(direction: number): number {
  return direction > 0 ? BOUNDS.left : -BOUNDS.left - BOUNDS.width;
}

/** `cycle` is the position in the animation loop, from 0 to 1, or null for a lemming that is not animated. */
export interface PosedLemming {
  readonly figure: DrawnLemming;
  readonly pose: LemmingPose;
  readonly cycle: number | null;
}

/** Pass null for `seconds` to freeze the animation. */
export function poseOf(figure: DrawnLemming, look: Look | undefined, seconds: number | null): PosedLemming {
  const { id, lemming, job } = figure;
  const { climber, floater, basher, fuse } = lemming;
  const cycle = seconds === null ? null : (seconds * CYCLES_PER_SECOND + noise(id, 0)) % 1;
  const phase = Math.floor((cycle ?? 0) * FRAMES) / FRAMES;
  const pose = { job, phase, colour: look?.colour ?? DEFAULT_COLOUR, climber, floater, basher, bomb: fuse !== null };
  return { figure, pose, cycle };
}

/** Paints what the cached sprite lacks: the fate animation, or the debris from a tool. */
export function paintAction(context: Context2D, sprites: SpriteCache, { figure, pose, cycle }: PosedLemming): void {
  const { x, y, job, fateProgress, lemming } = figure;
  const atFeet = (paint: () => void): void =>
    translated(context, x, y + 0.5, () => {
      context.scale(lemming.direction, 1);
      paint();
    });
  const impact = IMPACT_POINTS[job];
  if (fateProgress !== null)
    atFeet(() => paintFate(context, job, fateProgress, (shown) => sprites.draw(context, { ...pose, job: shown })));
  else if (impact && cycle !== null) atFeet(() => paintDebris(context, impact, cycle));
}

/** Paints a bomber's countdown, and the badge of the player who gave the lemming a skill. */
export function paintOverheadIcon(
  context: Context2D,
  { x, y, job, lemming: { fuse } }: DrawnLemming,
  look: Look | undefined,
): void {
  translated(context, x, y - (job === 'floating' ? 1.35 : 0.82), () => {
    // Badges are 24 units wide, and browsers do not render text under a pixel high.
    context.scale(1 / 64, 1 / 64);
    if (fuse !== null) {
      oval(context, '#e8434d', 0, -12, 25);
      Object.assign(context, { font: '800 40px Nunito, sans-serif', textAlign: 'center', fillStyle: '#fff' });
      context.fillText(String(Math.ceil(fuse / TICKS_PER_SECOND)), 0, 2);
      context.translate(0, -54);
    }
    if (!look) return;
    context.translate(-12, -12);
    line(context, '#120e18', 6, look.shape);
    fill(context, look.colour, look.shape);
  });
}

function paintDebris(context: Context2D, [x, y]: readonly [number, number], cycle: number): void {
  for (let particle = 0; particle < 5; particle++) {
    const flown = (cycle + particle / 5) % 1;
    const height = (2 + 1.5 * noise(particle, 1)) * flown * (1 - flown);
    oval(
      context,
      particle % 2 ? '#d69a55' : '#a9744a',
      x + (0.3 - 1.4 * noise(particle, 2)) * flown,
      y - height,
      0.07 * (1 - flown / 2),
    );
  }
}
