/**
 * A lemming: a round, furry animal in a coloured jumper and cap. It faces right, its feet are at the origin, and it is
 * about a cell tall.
 */
import type { Job, Lemming, Skill } from '../../../../shared/games/lemmings/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import { at, fill, line, oval, slab, TURN } from './shapes.ts';

export interface Pose extends Partial<Pick<Lemming, 'climber' | 'floater' | 'basher'>> {
  readonly job: Job;
  /** How far through its movement it is, from 0 to 1. */
  readonly phase: number;
  readonly colour: string;
  readonly bomb?: boolean;
}

/** What one wears until a player gives it a skill. */
export const PLAIN = '#7c8db0';

/** The pose that stands for each skill on a button or a hint. */
export const SKILL_POSES: Readonly<Record<Skill, Omit<Pose, 'colour'>>> = {
  climber: { job: 'climbing', phase: 0.25, climber: true },
  floater: { job: 'floating', phase: 0 },
  bomber: { job: 'walking', phase: 0, bomb: true },
  blocker: { job: 'blocking', phase: 0 },
  builder: { job: 'building', phase: 0.75 },
  basher: { job: 'bashing', phase: 0.25 },
  miner: { job: 'mining', phase: 0.6 },
  digger: { job: 'digging', phase: 0.75 },
};

const FUR = '#cf8f56';
const PAW = '#b06f40';
const INK = '#2a1820';
const IRON = '#dfe6f2';
const WOOD = '#c08445';
/** In radians, forwards. */
const LEAN: Partial<Record<Job, number>> = {
  walking: 0.06,
  building: 0.2,
  bashing: 0.12,
  mining: 0.25,
  digging: 0.3,
  climbing: -0.08,
};

export function paintLemming(pen: Pen, pose: Pose): void {
  const { job, phase } = pose;
  const swing = Math.sin(phase * TURN);
  const strides = job === 'walking' || job === 'falling' ? swing : 0;
  at(pen, job === 'climbing' ? 0.17 : 0, 0, () => {
    if (job === 'climbing') {
      for (const side of [1, -1]) oval(pen, PAW, 0.2, -0.12 + 0.08 * side * swing, 0.07, 0.11);
    } else {
      const lift = job === 'walking' ? 0.06 * Math.cos(phase * TURN) : 0;
      oval(pen, '#8f5832', -0.07 - 0.17 * strides, -0.05 + Math.min(0, lift), 0.12, 0.06);
      oval(pen, PAW, 0.1 + 0.15 * strides, -0.05 - Math.max(0, lift), 0.12, 0.06);
    }
    pen.translate(0, -0.035 * Math.abs(strides));
    pen.rotate(job === 'floating' ? 0.14 * swing : (LEAN[job] ?? 0) * (1 + 0.4 * swing));
    paintPack(pen, pose);
    paintBody(pen, pose);
    ARMS[job]?.(pen, swing);
    if (pose.bomb) paintBomb(pen, swing);
  });
}

function paintBody(pen: Pen, { job, colour, climber }: Pose): void {
  oval(pen, PAW, -0.29, -0.2, 0.08, 0.06);
  oval(pen, INK, 0, -0.31, 0.3, 0.27);
  oval(pen, INK, 0.04, -0.64, 0.285, 0.265);
  oval(pen, colour, 0, -0.31, 0.275, 0.245);
  oval(pen, '#ffffff40', 0.1, -0.27, 0.12, 0.15);
  oval(pen, FUR, 0.04, -0.64, 0.26, 0.24);
  if (climber) {
    fill(pen, '#fff', 'M-.25 -.74a.29 .27 0 0 1 .58 0l.08 .02z');
    oval(pen, '#ffd24d', 0.25, -0.86, 0.07);
  } else {
    fill(pen, colour, 'M-.22 -.72Q-.26 -.86 -.36 -.92Q.16 -1.1 .28 -.77z');
    oval(pen, '#fff6e4', -0.36, -0.91, 0.06);
  }
  oval(pen, PAW, -0.17, -0.69, 0.095);
  oval(pen, '#f59a94', -0.165, -0.685, 0.05);
  // A blocker turns its face to the player.
  const front = job === 'blocking';
  const nose = front ? 0.06 : 0.33;
  oval(pen, '#ffdfb0', front ? nose : 0.21, -0.55, 0.14, 0.1);
  slab(pen, '#fff', nose - (front ? 0.035 : 0.1), -0.5, 0.07, 0.075, 0.015);
  oval(pen, '#7a3540', nose, -0.59, 0.045, 0.038);
  for (const eye of front ? [-0.05, 0.17] : [0.15]) {
    oval(pen, INK, eye, -0.68, 0.042, job === 'falling' ? 0.07 : 0.055);
    oval(pen, '#fff', eye + 0.012, -0.7, 0.016);
  }
}

/** What it carries for later. */
function paintPack(pen: Pen, { job, floater, basher }: Pose): void {
  if (floater && job !== 'floating') {
    line(pen, IRON, 0.04, 'M-.24 -.15L-.56 -.92');
    fill(pen, '#ff6b6b', 'M-.56 -.9L-.5 -.3 -.18 -.42z');
  }
  if (basher) at(pen, 0.24, -0.3, () => paintMallet(pen, -1.2));
}

function paintBomb(pen: Pen, swing: number): void {
  oval(pen, IRON, 0.33, -0.28, 0.225);
  oval(pen, '#2b2b3c', 0.33, -0.28, 0.2);
  oval(pen, '#ffffff77', 0.27, -0.35, 0.05);
  line(pen, WOOD, 0.04, 'M.45 -.45q.1 -.04 .1 -.16');
  oval(pen, '#ffd24d', 0.55, -0.65, 0.075 + 0.025 * swing);
}

function arm(pen: Pen, fromX: number, toX: number, toY: number): void {
  line(pen, PAW, 0.1, `M${fromX} -.4L${toX} ${toY}`);
  oval(pen, FUR, toX, toY, 0.068);
}

/** A tool is held at the origin, and points along `angle`. */
function paintHandle(pen: Pen, angle: number): void {
  pen.rotate(angle);
  line(pen, WOOD, 0.07, 'M-.08 0H.5');
}

function paintMallet(pen: Pen, angle: number): void {
  paintHandle(pen, angle);
  slab(pen, IRON, 0.36, -0.19, 0.24, 0.38, 0.05);
  slab(pen, '#8990a6', 0.36, -0.05, 0.24, 0.1);
}

function wield(pen: Pen, paint: () => void): void {
  at(pen, 0.2, -0.36, paint);
  arm(pen, 0, 0.2, -0.36);
}

const ARMS: Partial<Record<Job, (pen: Pen, swing: number) => void>> = {
  walking: (pen, swing) => arm(pen, -0.02, -0.02 - 0.15 * swing, -0.25),
  falling(pen, swing) {
    arm(pen, -0.18, -0.42, -0.62 + 0.1 * swing);
    arm(pen, 0.22, 0.46, -0.62 - 0.1 * swing);
  },
  floating(pen) {
    line(pen, IRON, 0.04, 'M.32 -.42L.05 -1.4');
    fill(
      pen,
      '#ff6b6b',
      'M-.55 -1.05Q-.5 -1.55 .03 -1.55T.65 -1.15Q.45 -1.24 .26 -1.11 .05 -1.22 -.16 -1.08-.36 -1.17 -.55 -1.05z',
    );
    fill(pen, '#fff1dc', 'M-.16 -1.08Q-.2 -1.45 .03 -1.55 .27 -1.45 .26 -1.11 .05 -1.22 -.16 -1.08z');
    arm(pen, 0.08, 0.32, -0.45);
  },
  climbing(pen, swing) {
    arm(pen, 0.1, 0.33, -0.42 + 0.12 * swing);
    arm(pen, 0.22, 0.38, -0.74 - 0.14 * swing);
  },
  blocking(pen, swing) {
    arm(pen, -0.2, -0.46, -0.44);
    arm(pen, 0.2, 0.48, -0.44);
    line(pen, IRON, 0.04, 'M.48 -.36v-.4');
    oval(pen, '#fff', 0.5, -0.86 + 0.02 * swing, 0.21);
    oval(pen, '#e8434d', 0.5, -0.86 + 0.02 * swing, 0.18);
    slab(pen, '#fff', 0.38, -0.895 + 0.02 * swing, 0.24, 0.07);
  },
  building: (pen, swing) =>
    wield(pen, () => {
      pen.rotate(-0.35 + 0.4 * swing);
      slab(pen, '#8f5a2b', -0.04, -0.08, 0.66, 0.18, 0.03);
      slab(pen, '#f0bd72', -0.04, -0.08, 0.66, 0.11, 0.03);
    }),
  bashing: (pen, swing) => wield(pen, () => paintMallet(pen, -0.85 + 0.65 * swing)),
  mining: (pen, swing) =>
    wield(pen, () => {
      paintHandle(pen, -0.35 + 0.8 * swing);
      fill(pen, IRON, 'M.36 -.36Q.8 0 .36 .36 .54 0 .36 -.36z');
    }),
  digging: (pen, swing) =>
    wield(pen, () => {
      paintHandle(pen, 0.75 + 0.45 * swing);
      fill(pen, IRON, 'M.3 -.15h.2q.16 .04 .2 .15-.04 .11-.2 .15h-.2z');
    }),
};
