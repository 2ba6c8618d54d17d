/** Exit and death animations, kept mild enough for children. The origin is at the feet; `progress` runs from 0 to 1. */
import type { Job } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { type Area, FULL_TURN, fill, glow, noise, oval, translated } from './shapes.ts';

type DrawSprite = (job: Job) => void;

const STAR = 'M0 -.14L.04 -.04 .14 0 .04 .04 0 .14 -.04 .04 -.14 0 -.04 -.04z';
const HEART = 'M0 .2L-.2 0A.12 .12 0 0 1 0 -.13 .12 .12 0 0 1 .2 0z';
const CONFETTI = ['#ffd24d', '#ff7a90', '#5cc8ff', '#fff1dc'];

/** The bounding box of a fate's animation. */
export function boundsOfFate(fate: Job): Area {
  return fate === 'exploded'
    ? { left: -2.7, top: -3.2, right: 2.7, bottom: 2.2 }
    : { left: -1.1, top: -2.3, right: 1.1, bottom: fate === 'fell-out' ? 2.1 : 0.6 };
}

export function paintFate(context: Context2D, fate: Job, progress: number, drawSprite: DrawSprite): void {
  context.globalAlpha = Math.min(1, 2.5 * (1 - progress));
  FATE_PAINTERS[fate]?.(context, progress, drawSprite);
}

function scaled(context: Context2D, y: number, width: number, height: number, paint: () => void): void {
  if (width <= 0) return;
  translated(context, 0, y, () => {
    context.scale(width, height);
    paint();
  });
}

function ring(
  context: Context2D,
  count: number,
  width: number,
  height: number,
  spin: number,
  paint: (index: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const angle = (index / count + spin) * FULL_TURN;
    translated(context, width * Math.cos(angle), height * Math.sin(angle) - 0.5, () => paint(index));
  }
}

const FATE_PAINTERS: Partial<Record<Job, (context: Context2D, progress: number, drawSprite: DrawSprite) => void>> = {
  saved(context, progress, drawSprite) {
    const size = 1 - progress * 1.4;
    scaled(context, -0.35 * Math.sin(Math.min(1, progress * 1.5) * Math.PI) - 0.2 * progress, size, size, () =>
      drawSprite('falling'),
    );
    translated(context, 0, -1 - progress, () => fill(context, '#ff7a90', HEART));
  },
  splatted(context, progress, drawSprite) {
    const flat = Math.min(1, progress * 6);
    scaled(context, 0, 1 + 0.5 * flat, 1 - 0.62 * flat, () => drawSprite('falling'));
    ring(context, 3, 0.4, 0.12, progress, () => fill(context, '#ffd24d', STAR));
  },
  drowned(context, progress, drawSprite) {
    translated(context, 0, 0, () => {
      context.beginPath();
      context.rect(-1, -2, 2, 1.35);
      context.clip();
      scaled(context, progress * 0.9 - 0.4, 1, 1, () => drawSprite('falling'));
    });
    for (let bubble = 0; bubble < 5; bubble++) {
      oval(
        context,
        '#c9efffbb',
        noise(bubble, 3) - 0.5,
        -0.6 - progress * (0.3 + noise(bubble, 4)),
        0.05 + 0.06 * noise(bubble, 5),
      );
    }
  },
  trapped(context, progress, drawSprite) {
    scaled(context, -0.2, 1 - progress * 3, 1 - progress * 2, () => drawSprite('falling'));
    ring(context, 6, 0.15 + 0.4 * progress, 0.15 + 0.4 * progress, progress / 4, () =>
      oval(context, '#e6dcef', 0, 0, 0.22 * (1 - progress)),
    );
  },
  exploded(context, progress) {
    const spread = 1 - (1 - progress) ** 3;
    glow(context, '#ffc44d', 'cc', 0, -0.5, 0.5 + 2.2 * spread);
    ring(context, 7, 1.3 * spread, 1.3 * spread, 0.1, () => oval(context, '#fff1dc', 0, 0, 0.6 * (1 - progress)));
    ring(context, 12, 2.4 * spread, 2.4 * spread, progress / 9, (index) =>
      fill(context, CONFETTI[index % CONFETTI.length] ?? '', STAR),
    );
  },
  'fell-out': (context, progress, drawSprite) =>
    scaled(context, 2 * progress, 1 - progress, 1 - progress, () => drawSprite('falling')),
};
