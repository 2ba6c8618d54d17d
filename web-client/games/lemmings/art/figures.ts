/** Lemmings on the stage, with their crumbs, badges, countdowns and endings. The pen measures in cells. */
import { type Job, TICKS_PER_SECOND } from '../../../../shared/games/lemmings/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import type { Look } from '../../../kit/looks.ts';
import type { Figure } from '../stage/motion.ts';
import { paintEnding } from './endings.ts';
import { PLAIN, type Pose, paintLemming } from './lemming.ts';
import { at, fill, line, newPen, noise, oval } from './shapes.ts';

const FRAMES = 8;
const CYCLES_PER_SECOND = 2;
/** What a pose can cover round its feet, in cells. */
const BOUNDS = { left: -0.75, top: -1.625, width: 1.875, height: 2 };
const MOST_SPRITES = 400;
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

  /** Whether a stamp has a pixel for each of the screen's. It then needs no smoothing, which is most of its cost. */
  get exact(): boolean {
    return this.pixels === this.asked.pixels;
  }

  stamp(pen: Pen, pose: Pose): void {
    const key = Object.values(pose).join();
    const sprite = this.sprites.get(key) ?? this.painted(pose);
    this.sprites.set(key, sprite);
    pen.drawImage(sprite, BOUNDS.left, BOUNDS.top, sprite.width / this.pixels, sprite.height / this.pixels);
  }

  private painted(pose: Pose): HTMLCanvasElement {
    const pen = newPen(Math.ceil(BOUNDS.width * this.pixels), Math.ceil(BOUNDS.height * this.pixels));
    pen.scale(this.pixels, this.pixels);
    pen.translate(-BOUNDS.left, -BOUNDS.top);
    paintLemming(pen, pose);
    return pen.canvas;
  }
}

/** `seconds` is null for one that stands still. */
export function paintFigure(
  pen: Pen,
  wardrobe: Wardrobe,
  figure: Figure,
  look: Look | undefined,
  seconds: number | null,
): void {
  const { id, lemming, job, ending } = figure;
  const { climber, floater, basher, fuse, direction } = lemming;
  const cycle = seconds === null ? 0 : (seconds * CYCLES_PER_SECOND + noise(id, 0)) % 1;
  const phase = Math.floor(cycle * FRAMES) / FRAMES;
  const pose: Pose = { job, phase, colour: look?.colour ?? PLAIN, climber, floater, basher, bomb: fuse !== null };
  at(pen, figure.x, figure.y + 0.5, () => {
    pen.scale(direction, 1);
    if (ending !== null) {
      paintEnding(pen, job, ending, (shown) => wardrobe.stamp(pen, { ...pose, job: shown }));
      return;
    }
    pen.imageSmoothingEnabled = !wardrobe.exact;
    wardrobe.stamp(pen, pose);
    const strike = STRIKES[job];
    if (strike && seconds !== null) paintCrumbs(pen, strike, cycle);
  });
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
