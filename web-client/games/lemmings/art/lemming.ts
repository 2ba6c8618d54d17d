/**
 * A lemming: a round, furry animal in a coloured jumper and cap. It faces right, its feet are at the origin, and it is
 * about a cell tall.
 */
import type { Job, Lemming, Skill } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { FULL_TURN, fill, line, oval, roundRect, translated } from './shapes.ts';

export interface LemmingPose extends Partial<Pick<Lemming, 'climber' | 'floater' | 'basher'>> {
  readonly job: Job;
  /** The position in the animation loop, from 0 to 1. */
  readonly phase: number;
  readonly colour: string;
  readonly bomb?: boolean;
  /** Paints a hat about the origin, in place of the cap. */
  readonly hat?: (context: Context2D) => void;
}

/** The jumper's colour until a player gives the lemming a skill. */
export const DEFAULT_COLOUR = '#7c8db0';

/** The pose that stands for each skill on a button or a hint. */
export const SKILL_POSES: Readonly<Record<Skill, Omit<LemmingPose, 'colour'>>> = {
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
/** The forward tilt, in radians. */
const LEAN: Partial<Record<Job, number>> = {
  walking: 0.06,
  building: 0.2,
  bashing: 0.12,
  mining: 0.25,
  digging: 0.3,
  climbing: -0.08,
};

export function paintLemming(context: Context2D, pose: LemmingPose): void {
  const { job, phase } = pose;
  const swing = Math.sin(phase * FULL_TURN);
  const strides = job === 'walking' || job === 'falling' ? swing : 0;
  translated(context, job === 'climbing' ? 0.17 : 0, 0, () => {
    if (job === 'climbing') {
      for (const side of [1, -1]) oval(context, PAW, 0.2, -0.12 + 0.08 * side * swing, 0.07, 0.11);
    } else {
      const lift = job === 'walking' ? 0.06 * Math.cos(phase * FULL_TURN) : 0;
      oval(context, '#8f5832', -0.07 - 0.17 * strides, -0.05 + Math.min(0, lift), 0.12, 0.06);
      oval(context, PAW, 0.1 + 0.15 * strides, -0.05 - Math.max(0, lift), 0.12, 0.06);
    }
    context.translate(0, -0.035 * Math.abs(strides));
    context.rotate(job === 'floating' ? 0.14 * swing : (LEAN[job] ?? 0) * (1 + 0.4 * swing));
    paintPack(context, pose);
    paintBody(context, pose);
    ARMS[job]?.(context, swing);
    if (pose.bomb) paintBomb(context, swing);
  });
}

function paintBody(context: Context2D, { job, colour, climber, hat }: LemmingPose): void {
  oval(context, PAW, -0.29, -0.2, 0.08, 0.06);
  oval(context, INK, 0, -0.31, 0.3, 0.27);
  oval(context, INK, 0.04, -0.64, 0.285, 0.265);
  oval(context, colour, 0, -0.31, 0.275, 0.245);
  oval(context, '#ffffff40', 0.1, -0.27, 0.12, 0.15);
  oval(context, FUR, 0.04, -0.64, 0.26, 0.24);
  if (climber) {
    fill(context, '#fff', 'M-.25 -.74a.29 .27 0 0 1 .58 0l.08 .02z');
    oval(context, '#ffd24d', 0.25, -0.86, 0.07);
  } else if (!hat) {
    fill(context, colour, 'M-.22 -.72Q-.26 -.86 -.36 -.92Q.16 -1.1 .28 -.77z');
    oval(context, '#fff6e4', -0.36, -0.91, 0.06);
  }
  if (hat) translated(context, 0.03, climber ? -1.16 : -1.05, () => hat(context));
  oval(context, PAW, -0.17, -0.69, 0.095);
  oval(context, '#f59a94', -0.165, -0.685, 0.05);
  // A blocker turns its face to the player.
  const front = job === 'blocking';
  const nose = front ? 0.06 : 0.33;
  oval(context, '#ffdfb0', front ? nose : 0.21, -0.55, 0.14, 0.1);
  roundRect(context, '#fff', nose - (front ? 0.035 : 0.1), -0.5, 0.07, 0.075, 0.015);
  oval(context, '#7a3540', nose, -0.59, 0.045, 0.038);
  for (const eye of front ? [-0.05, 0.17] : [0.15]) {
    oval(context, INK, eye, -0.68, 0.042, job === 'falling' ? 0.07 : 0.055);
    oval(context, '#fff', eye + 0.012, -0.7, 0.016);
  }
}

/** Paints the equipment for skills that the lemming has but is not using. */
function paintPack(context: Context2D, { job, floater, basher }: LemmingPose): void {
  if (floater && job !== 'floating') {
    line(context, IRON, 0.04, 'M-.24 -.15L-.56 -.92');
    fill(context, '#ff6b6b', 'M-.56 -.9L-.5 -.3 -.18 -.42z');
  }
  if (basher) translated(context, 0.24, -0.3, () => paintMallet(context, -1.2));
}

function paintBomb(context: Context2D, swing: number): void {
  oval(context, IRON, 0.33, -0.28, 0.225);
  oval(context, '#2b2b3c', 0.33, -0.28, 0.2);
  oval(context, '#ffffff77', 0.27, -0.35, 0.05);
  line(context, WOOD, 0.04, 'M.45 -.45q.1 -.04 .1 -.16');
  oval(context, '#ffd24d', 0.55, -0.65, 0.075 + 0.025 * swing);
}

function arm(context: Context2D, fromX: number, toX: number, toY: number): void {
  line(context, PAW, 0.1, `M${fromX} -.4L${toX} ${toY}`);
  oval(context, FUR, toX, toY, 0.068);
}

/** A tool is held at the origin, and points along `angle`. */
function paintHandle(context: Context2D, angle: number): void {
  context.rotate(angle);
  line(context, WOOD, 0.07, 'M-.08 0H.5');
}

function paintMallet(context: Context2D, angle: number): void {
  paintHandle(context, angle);
  roundRect(context, IRON, 0.36, -0.19, 0.24, 0.38, 0.05);
  roundRect(context, '#8990a6', 0.36, -0.05, 0.24, 0.1);
}

function wield(context: Context2D, paint: () => void): void {
  translated(context, 0.2, -0.36, paint);
  arm(context, 0, 0.2, -0.36);
}

const ARMS: Partial<Record<Job, (context: Context2D, swing: number) => void>> = {
  walking: (context, swing) => arm(context, -0.02, -0.02 - 0.15 * swing, -0.25),
  falling(context, swing) {
    arm(context, -0.18, -0.42, -0.62 + 0.1 * swing);
    arm(context, 0.22, 0.46, -0.62 - 0.1 * swing);
  },
  floating(context) {
    line(context, IRON, 0.04, 'M.32 -.42L.05 -1.4');
    fill(
      context,
      '#ff6b6b',
      'M-.55 -1.05Q-.5 -1.55 .03 -1.55T.65 -1.15Q.45 -1.24 .26 -1.11 .05 -1.22 -.16 -1.08-.36 -1.17 -.55 -1.05z',
    );
    fill(context, '#fff1dc', 'M-.16 -1.08Q-.2 -1.45 .03 -1.55 .27 -1.45 .26 -1.11 .05 -1.22 -.16 -1.08z');
    arm(context, 0.08, 0.32, -0.45);
  },
  climbing(context, swing) {
    arm(context, 0.1, 0.33, -0.42 + 0.12 * swing);
    arm(context, 0.22, 0.38, -0.74 - 0.14 * swing);
  },
  blocking(context, swing) {
    arm(context, -0.2, -0.46, -0.44);
    arm(context, 0.2, 0.48, -0.44);
    line(context, IRON, 0.04, 'M.48 -.36v-.4');
    oval(context, '#fff', 0.5, -0.86 + 0.02 * swing, 0.21);
    oval(context, '#e8434d', 0.5, -0.86 + 0.02 * swing, 0.18);
    roundRect(context, '#fff', 0.38, -0.895 + 0.02 * swing, 0.24, 0.07);
  },
  building: (context, swing) =>
    wield(context, () => {
      context.rotate(-0.35 + 0.4 * swing);
      roundRect(context, '#8f5a2b', -0.04, -0.08, 0.66, 0.18, 0.03);
      roundRect(context, '#f0bd72', -0.04, -0.08, 0.66, 0.11, 0.03);
    }),
  bashing: (context, swing) => wield(context, () => paintMallet(context, -0.85 + 0.65 * swing)),
  mining: (context, swing) =>
    wield(context, () => {
      paintHandle(context, -0.35 + 0.8 * swing);
      fill(context, IRON, 'M.36 -.36Q.8 0 .36 .36 .54 0 .36 -.36z');
    }),
  digging: (context, swing) =>
    wield(context, () => {
      paintHandle(context, 0.75 + 0.45 * swing);
      fill(context, IRON, 'M.3 -.15h.2q.16 .04 .2 .15-.04 .11-.2 .15h-.2z');
    }),
};
