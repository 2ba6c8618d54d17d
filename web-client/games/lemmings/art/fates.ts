/** How a lemming leaves. None of it should upset a child. The origin is at its feet, and `done` goes from 0 to 1. */
import type { Job } from '../../../../shared/games/lemmings/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import { at, fill, glow, noise, oval, TURN } from './shapes.ts';

type Stamp = (job: Job) => void;

const STAR = 'M0 -.14L.04 -.04 .14 0 .04 .04 0 .14 -.04 .04 -.14 0 -.04 -.04z';
const HEART = 'M0 .2L-.2 0A.12 .12 0 0 1 0 -.13 .12 .12 0 0 1 .2 0z';
const CONFETTI = ['#ffd24d', '#ff7a90', '#5cc8ff', '#fff1dc'];

export function paintEnding(pen: Pen, fate: Job, done: number, stamp: Stamp): void {
  pen.globalAlpha = Math.min(1, 2.5 * (1 - done));
  ENDINGS[fate]?.(pen, done, stamp);
}

function shrunk(pen: Pen, down: number, wide: number, high: number, paint: () => void): void {
  if (wide <= 0) return;
  at(pen, 0, down, () => {
    pen.scale(wide, high);
    paint();
  });
}

function ring(pen: Pen, count: number, wide: number, high: number, spin: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    const angle = (index / count + spin) * TURN;
    at(pen, wide * Math.cos(angle), high * Math.sin(angle) - 0.5, () => paint(index));
  }
}

const ENDINGS: Partial<Record<Job, (pen: Pen, done: number, stamp: Stamp) => void>> = {
  saved(pen, done, stamp) {
    const size = 1 - done * 1.4;
    shrunk(pen, -0.35 * Math.sin(Math.min(1, done * 1.5) * Math.PI) - 0.2 * done, size, size, () => stamp('falling'));
    at(pen, 0, -1 - done, () => fill(pen, '#ff7a90', HEART));
  },
  splatted(pen, done, stamp) {
    const flat = Math.min(1, done * 6);
    shrunk(pen, 0, 1 + 0.5 * flat, 1 - 0.62 * flat, () => stamp('falling'));
    ring(pen, 3, 0.4, 0.12, done, () => fill(pen, '#ffd24d', STAR));
  },
  drowned(pen, done, stamp) {
    at(pen, 0, 0, () => {
      pen.beginPath();
      pen.rect(-1, -2, 2, 1.35);
      pen.clip();
      shrunk(pen, done * 0.9 - 0.4, 1, 1, () => stamp('falling'));
    });
    for (let bubble = 0; bubble < 5; bubble++) {
      oval(
        pen,
        '#c9efffbb',
        noise(bubble, 3) - 0.5,
        -0.6 - done * (0.3 + noise(bubble, 4)),
        0.05 + 0.06 * noise(bubble, 5),
      );
    }
  },
  trapped(pen, done, stamp) {
    shrunk(pen, -0.2, 1 - done * 3, 1 - done * 2, () => stamp('falling'));
    ring(pen, 6, 0.15 + 0.4 * done, 0.15 + 0.4 * done, done / 4, () => oval(pen, '#e6dcef', 0, 0, 0.22 * (1 - done)));
  },
  exploded(pen, done) {
    const spread = 1 - (1 - done) ** 3;
    glow(pen, '#ffc44d', 'cc', 0, -0.5, 0.5 + 2.2 * spread);
    ring(pen, 7, 1.3 * spread, 1.3 * spread, 0.1, () => oval(pen, '#fff1dc', 0, 0, 0.6 * (1 - done)));
    ring(pen, 12, 2.4 * spread, 2.4 * spread, done / 9, (index) =>
      fill(pen, CONFETTI[index % CONFETTI.length] ?? '', STAR),
    );
  },
  'fell-out': (pen, done, stamp) => shrunk(pen, 2 * done, 1 - done, 1 - done, () => stamp('falling')),
};
