/** Lemmings on the stage, with their crumbs, badges, countdowns and endings. The pen measures in cells. */
import { type Job, TICKS_PER_SECOND } from '../../../../shared/games/lemmings/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import type { Look } from '../../../kit/looks.ts';
import type { Point } from '../../../kit/pan-zoom.ts';
import type { Figure } from '../animation/motion.ts';
import { paintEnding } from './fates.ts';
import { PLAIN, type Pose, paintLemming } from './lemming.ts';
import { at, fill, line, newPen, noise, oval } from './shapes.ts';

const FRAMES = 8;
const CYCLES_PER_SECOND = 2;
/** What a pose can cover round its feet, in cells. */
const BOUNDS = { left: -0.75, top: -1.625, width: 1.875, height: 2 };
const MOST_SPRITES = 800;
const ZOOM_REST_SECONDS = 0.2;
/** Where a tool strikes, from the feet of one that faces right. */
const STRIKES: Partial<Record<Job, readonly [number, number]>> = {
  bashing: [0.6, -0.45],
  mining: [0.55, -0.05],
  digging: [0.2, 0],
};

/** Each pose is painted once and then stamped, which keeps a crowd cheap. */
export class Wardrobe {
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private pixels = 0;
  private asked = { pixels: 0, since: 0 };

  /** `pixels` is the screen's pixels to a cell. During a zoom it is rounded up, so as to repaint only now and then. */
  fit(pixels: number, seconds: number): void {
    if (pixels !== this.asked.pixels) this.asked = { pixels, since: seconds };
    const fitted = seconds > this.asked.since + ZOOM_REST_SECONDS ? pixels : Math.ceil(pixels / 8) * 8;
    if (fitted !== this.pixels || this.sprites.size > MOST_SPRITES) this.sprites.clear();
    this.pixels = fitted;
  }

  /** Draws round the origin, facing right, under whatever transform the pen has. */
  stamp(pen: Pen, pose: Pose): void {
    const sprite = this.spriteOf(pose, 1);
    pen.drawImage(sprite, BOUNDS.left, BOUNDS.top, sprite.width / this.pixels, sprite.height / this.pixels);
  }

  /**
   * For a pen that measures in the screen's pixels, as `feet` does. Except during a zoom this is a plain copy, which
   * costs a fraction of one that is mirrored, stretched or smoothed.
   */
  copy(pen: Pen, pose: Pose, direction: number, feet: Point): void {
    const { pixels } = this.asked;
    const sprite = this.spriteOf(pose, direction);
    const stretch = pixels / this.pixels;
    const [left, top] = [Math.round(feet.x + leftOf(direction) * pixels), Math.round(feet.y + BOUNDS.top * pixels)];
    pen.imageSmoothingEnabled = stretch !== 1;
    pen.drawImage(sprite, left, top, sprite.width * stretch, sprite.height * stretch);
  }

  private spriteOf(pose: Pose, direction: number): HTMLCanvasElement {
    const { job, phase, colour, climber, floater, basher, bomb } = pose;
    const key = `${job} ${phase} ${colour} ${climber} ${floater} ${basher} ${bomb} ${direction}`;
    const known = this.sprites.get(key);
    if (known) return known;
    const pen = newPen(Math.ceil(BOUNDS.width * this.pixels), Math.ceil(BOUNDS.height * this.pixels));
    pen.scale(this.pixels, this.pixels);
    pen.translate(-leftOf(direction), -BOUNDS.top);
    pen.scale(direction, 1);
    paintLemming(pen, pose);
    this.sprites.set(key, pen.canvas);
    return pen.canvas;
  }
}

function leftOf(direction: number): number {
  return direction > 0 ? BOUNDS.left : -BOUNDS.left - BOUNDS.width;
}

/** A figure in one frame. `cycle` is how far it is through its movement, from 0 to 1, or null if it stands still. */
export interface Posed {
  readonly figure: Figure;
  readonly pose: Pose;
  readonly cycle: number | null;
}

/** `seconds` is null for one that stands still. */
export function posed(figure: Figure, look: Look | undefined, seconds: number | null): Posed {
  const { id, lemming, job } = figure;
  const { climber, floater, basher, fuse } = lemming;
  const cycle = seconds === null ? null : (seconds * CYCLES_PER_SECOND + noise(id, 0)) % 1;
  const phase = Math.floor((cycle ?? 0) * FRAMES) / FRAMES;
  const pose = { job, phase, colour: look?.colour ?? PLAIN, climber, floater, basher, bomb: fuse !== null };
  return { figure, pose, cycle };
}

/** What a plain copy of its pose cannot show: its ending, or the crumbs from its tool. */
export function paintAction(pen: Pen, wardrobe: Wardrobe, { figure, pose, cycle }: Posed): void {
  const { x, y, job, ending, lemming } = figure;
  const atFeet = (paint: () => void): void =>
    at(pen, x, y + 0.5, () => {
      pen.scale(lemming.direction, 1);
      paint();
    });
  const strike = STRIKES[job];
  if (ending !== null)
    atFeet(() => paintEnding(pen, job, ending, (shown) => wardrobe.stamp(pen, { ...pose, job: shown })));
  else if (strike && cycle !== null) atFeet(() => paintCrumbs(pen, strike, cycle));
}

/** Over its head: a bomber's countdown, or else the shape of whoever gave it a skill. */
export function paintToken(pen: Pen, { x, y, job, lemming: { fuse } }: Figure, look: Look | undefined): void {
  at(pen, x, y - (job === 'floating' ? 1.35 : 0.82), () => {
    // Shapes are drawn in a box of 24, and browsers will not set text that is under a pixel high.
    pen.scale(1 / 64, 1 / 64);
    if (fuse !== null) {
      oval(pen, '#e8434d', 0, -12, 25);
      Object.assign(pen, { font: '800 40px Nunito, sans-serif', textAlign: 'center', fillStyle: '#fff' });
      pen.fillText(String(Math.ceil(fuse / TICKS_PER_SECOND)), 0, 2);
      pen.translate(0, -54);
    }
    if (!look) return;
    pen.translate(-12, -12);
    line(pen, '#120e18', 6, look.shape);
    fill(pen, look.colour, look.shape);
  });
}

function paintCrumbs(pen: Pen, [across, down]: readonly [number, number], cycle: number): void {
  for (let crumb = 0; crumb < 5; crumb++) {
    const flown = (cycle + crumb / 5) % 1;
    const height = (2 + 1.5 * noise(crumb, 1)) * flown * (1 - flown);
    oval(
      pen,
      crumb % 2 ? '#d69a55' : '#a9744a',
      across + (0.3 - 1.4 * noise(crumb, 2)) * flown,
      down - height,
      0.07 * (1 - flown / 2),
    );
  }
}
