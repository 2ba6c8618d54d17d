/** Draws lemmings with their debris, badges, countdowns and fate animations. Units are cells. */
import { type Job, type Lemming, TICKS_PER_SECOND } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import type { Look } from '../../../kit/looks.ts';
import { type AnyLemming, type DrawnLemming, hasSkill } from '../animation/motion.ts';
import { liveryOf } from '../battle/colonies.ts';
import { paintHat } from '../battle/landmarks.ts';
import { boundsOfFate, paintFate } from './fates.ts';
import { DEFAULT_COLOUR, paintLemming } from './lemming.ts';
import { type Area, fill, line, noise, oval } from './shapes.ts';
import type { Picture, Stamps } from './stamps.ts';

const FRAMES = 8;
const CYCLES_PER_SECOND = 2;
/** Bounding boxes from the feet. A bare lemming walks or falls and carries nothing, as most of a crowd does. */
const BARE_POSE: Area = { left: -0.56, top: -1.1, right: 0.56, bottom: 0.04 };
const FLOATING_POSE: Area = { left: -0.9, top: -1.625, right: 0.9, bottom: 0.05 };
const OTHER_POSES: Area = { left: -1, top: -1.2, right: 1, bottom: 0.375 };
const HAT = { size: 0.68, top: -1.62, side: 0.66 };
/** Crumbs of earth, which shrink as they fly. */
const DEBRIS = ['#a9744a', '#d69a55'].map(
  (colour): Picture => ({
    key: `debris ${colour}`,
    bounds: { left: -0.08, top: -0.08, right: 0.08, bottom: 0.08 },
    frames: FRAMES,
    paint: (context, frame) => oval(context, colour, 0, 0, 0.07 * (1 - frame / FRAMES / 2)),
  }),
);
const PARTICLES = 5;
/** Badges are 24 units wide, and browsers do not render text under a pixel high. */
const ICON_UNITS_PER_CELL = 64;
/** Where each tool hits, in cells from the feet of a lemming that faces right. */
const IMPACT_POINTS: Partial<Record<Job, readonly [number, number]>> = {
  bashing: [0.6, -0.45],
  mining: [0.55, -0.05],
  digging: [0.2, 0],
};

export interface Crowd {
  /** In drawing order. */
  readonly figures: readonly DrawnLemming[];
  /** The look of each seat's player. */
  readonly looks: ReadonlyMap<string | null, Look>;
  /** Whether to show who gave each lemming its skill. */
  readonly badges: boolean;
  /** In a battle, the viewer's colony. Its lemmings are drawn in front, with a white edge to their hats. */
  readonly own: number;
  /** While play is not running, only a lemming that is finishing a step is animated. */
  readonly running: boolean;
  readonly seconds: number;
}

export function paintCrowd(stamps: Stamps, { figures, looks, badges, own, running, seconds }: Crowd): void {
  const actions: (() => void)[] = [];
  const isOwn = ({ lemming }: DrawnLemming): boolean => lemming.colony === own;
  for (const figure of own < 0 ? figures : [...figures.filter((one) => !isOwn(one)), ...figures.filter(isOwn)]) {
    const { id, x, y, job, lemming, moving, fateProgress } = figure;
    const animated = running || moving || fateProgress !== null;
    const cycle = animated ? (seconds * CYCLES_PER_SECOND + noise(id, 0)) % 1 : 0;
    const frame = Math.floor(cycle * FRAMES);
    const colour =
      (lemming.colony === undefined ? looks.get(lemming.by) : liveryOf(lemming.colony))?.colour ?? DEFAULT_COLOUR;
    if (fateProgress !== null) {
      const drawSprite = (shown: Job): void =>
        stamps.drawTransformed(lemmingPicture({ ...lemming, direction: 1 }, shown, colour, false), frame);
      actions.push(() =>
        atFeet(stamps, figure, boundsOfFate(job), (context) => paintFate(context, job, fateProgress, drawSprite)),
      );
      continue;
    }
    stamps.place(cachedPicture(lemming, job, colour, isOwn(figure)), x, y + 0.5, frame);
    const impact = IMPACT_POINTS[job];
    if (impact && animated) actions.push(() => paintDebris(stamps, figure, impact, cycle));
  }
  for (const paint of actions) paint();
  if (!badges) return;
  for (const figure of figures) {
    if (figure.fateProgress === null && hasSkill(figure.lemming))
      paintOverhead(stamps, figure, figure.lemming.colony === undefined ? looks.get(figure.lemming.by) : undefined);
  }
}

/** The last picture of each lemming. A view's lemmings are drawn on many frames, and a key is slow to build. */
const lastPictures = new WeakMap<
  Lemming,
  { readonly job: Job; readonly colour: string; readonly isOwn: boolean; readonly picture: Picture }
>();

function cachedPicture(lemming: Lemming, job: Job, colour: string, isOwn: boolean): Picture {
  const last = lastPictures.get(lemming);
  if (last?.job === job && last.colour === colour && last.isOwn === isOwn) return last.picture;
  const picture = lemmingPicture(lemming, job, colour, isOwn);
  lastPictures.set(lemming, { job, colour, isOwn, picture });
  return picture;
}

function lemmingPicture(
  { climber, floater, basher, fuse, direction, colony }: AnyLemming,
  job: Job,
  colour: string,
  isOwn: boolean,
): Picture {
  const bomb = fuse !== null;
  const isBare = (job === 'walking' || job === 'falling') && !floater && !basher && !bomb;
  const bounds = isBare ? BARE_POSE : job === 'floating' ? FLOATING_POSE : OTHER_POSES;
  const side = Math.max(bounds.right, HAT.side);
  const hat =
    colony === undefined
      ? undefined
      : (context: Context2D): void => paintHat(context, liveryOf(colony), HAT.size, isOwn ? '#fff' : undefined);
  return {
    key: `${job} ${colour} ${climber} ${floater} ${basher} ${bomb} ${direction} ${isOwn}`,
    bounds: hat ? { ...bounds, left: -side, right: side, top: Math.min(bounds.top, HAT.top) } : bounds,
    frames: FRAMES,
    paint(context: Context2D, frame: number): void {
      context.scale(direction, 1);
      paintLemming(context, { job, phase: frame / FRAMES, colour, climber, floater, basher, bomb, hat });
    },
  };
}

/** Runs `paint` with the origin at the lemming's feet, and the lemming facing right. */
function atFeet(
  stamps: Stamps,
  { x, y, lemming }: DrawnLemming,
  bounds: Area,
  paint: (context: Context2D) => void,
): void {
  stamps.freehand(x, y + 0.5, bounds, (context) => {
    context.scale(lemming.direction, 1);
    paint(context);
  });
}

/** Paints a bomber's countdown, and the badge of the player who gave the lemming a skill. */
function paintOverhead(
  stamps: Stamps,
  { x, y, job, lemming: { fuse, colony } }: DrawnLemming,
  look: Look | undefined,
): void {
  const above = y - (job === 'floating' ? 1.35 : colony === undefined ? 0.82 : 1.2);
  if (fuse !== null) stamps.place(countdownPicture(Math.ceil(fuse / TICKS_PER_SECOND)), x, above);
  if (look) stamps.place(badgePicture(look), x, fuse === null ? above : above - 0.85);
}

function countdownPicture(seconds: number): Picture {
  return {
    key: `countdown ${seconds}`,
    bounds: { left: -0.4, top: -0.6, right: 0.4, bottom: 0.22 },
    paint(context: Context2D): void {
      context.scale(1 / ICON_UNITS_PER_CELL, 1 / ICON_UNITS_PER_CELL);
      oval(context, '#e8434d', 0, -12, 25);
      Object.assign(context, { font: '800 40px Nunito, sans-serif', textAlign: 'center', fillStyle: '#fff' });
      context.fillText(String(seconds), 0, 2);
    },
  };
}

function badgePicture({ colour, shape }: Look): Picture {
  return {
    key: `badge ${colour}`,
    bounds: { left: -0.25, top: -0.25, right: 0.25, bottom: 0.25 },
    paint(context: Context2D): void {
      context.scale(1 / ICON_UNITS_PER_CELL, 1 / ICON_UNITS_PER_CELL);
      context.translate(-12, -12);
      line(context, '#120e18', 6, shape);
      fill(context, colour, shape);
    },
  };
}

function paintDebris(
  stamps: Stamps,
  { x, y, lemming }: DrawnLemming,
  [across, down]: readonly [number, number],
  cycle: number,
): void {
  for (let particle = 0; particle < PARTICLES; particle++) {
    const flown = (cycle + particle / PARTICLES) % 1;
    const ahead = across + (0.3 - 1.4 * noise(particle, 2)) * flown;
    const height = (2 + 1.5 * noise(particle, 1)) * flown * (1 - flown);
    const picture = DEBRIS[particle % DEBRIS.length] as Picture;
    stamps.place(picture, x + ahead * lemming.direction, y + 0.5 + down - height, Math.floor(flown * FRAMES));
  }
}
