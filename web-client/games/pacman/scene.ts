/** Draws everything that moves, for one frame. */
import type { Cell } from '../../../shared/games/pacman/view.ts';
import type { Pen } from '../../kit/canvas.ts';
import type { Occupant } from '../../kit/game-client.ts';
import { lookOf } from '../../kit/looks.ts';
import { drawAt, type Frame } from './art/frame.ts';
import { drawEyes, drawFrightenedGhost, drawGhost } from './art/ghost.ts';
import { drawCaption, drawTags, type Tag } from './art/lettering.ts';
import { drawRing, drawWish } from './art/marks.ts';
import { drawDeath, drawPacman } from './art/pacman.ts';
import { drawPowerGlow } from './art/pellets.ts';
import { CREAM, halo, pulse } from './art/shapes.ts';
import { ageOf, type Effect } from './effects.ts';
import { clamp, shifted, sizeOf } from './geometry.ts';
import { keySetsOf } from './keys.ts';
import type { Moment, Pose } from './motion.ts';
import type { Wishes } from './steering.ts';
import { words } from './words/en.ts';

export interface Scene extends Moment {
  readonly now: number;
  /** The time for decoration. It stands still for people who ask for less motion. */
  readonly clock: number;
  readonly effects: readonly Effect[];
  readonly powerPellets: readonly Cell[];
  readonly occupants: readonly Occupant[];
  readonly wishes: Wishes;
  /** Whether play is about to start, and people are looking for themselves. */
  readonly spotlight: boolean;
}

/** Frightened ghosts blink for this many turns before power ends. */
const WARNING_TURNS = 12;
/** Under three blinks a second, which is safe for people who are sensitive to flashes. */
const BLINK_MS = 380;

export function drawScene(pen: Pen, frame: Frame, scene: Scene): void {
  pen.clearRect(0, 0, frame.width, frame.height);
  for (const cell of scene.powerPellets) drawAt(pen, frame, cell, () => drawPowerGlow(pen, pulse(scene.clock, 900)));

  const poses = scene.poses.filter(({ seat }) => seat !== 'pacman' || scene.phase !== 'dying');
  for (const pose of poses) drawOwnRing(pen, frame, scene, pose);
  for (const pose of poses.toReversed()) drawActor(pen, frame, scene, pose);
  if (scene.phase !== 'dying') drawTags(pen, frame, tagsOf(scene));
  for (const pose of poses) {
    const wish = scene.wishes.get(pose.seat);
    if (wish) drawAt(pen, frame, pose, () => drawWish(pen, wish));
  }
  for (const effect of scene.effects) drawEffect(pen, frame, scene, effect);

  if (scene.phase === 'ready') {
    const { rows, cols } = sizeOf(scene.shown.maze);
    const size = Math.min(frame.width, frame.height) / 8;
    drawCaption(pen, frame, { row: rows * 0.22 - 1, col: (cols - 1) / 2 }, words.ready, size, '#ffd83d');
  }
}

function occupantOf({ occupants }: Scene, pose: Pose): Occupant | undefined {
  return occupants.find(({ seat }) => seat === pose.seat);
}

function drawOwnRing(pen: Pen, frame: Frame, scene: Scene, pose: Pose): void {
  const occupant = occupantOf(scene, pose);
  if (!occupant?.mine) return;
  const { colour } = lookOf(occupant.look);
  drawAt(pen, frame, pose, () => {
    // The ring stops shrinking with the cells at 14 px, so that it can be found in a huge maze.
    const zoom = Math.max(1, 14 / frame.cell);
    pen.scale(zoom, zoom);
    drawRing(pen, 0.84, 0.07, `${colour}cc`);
    if (!scene.spotlight) return;
    const spread = (scene.clock / 900) % 1;
    halo(pen, 3.2, colour, 0.6);
    pen.globalAlpha = 1 - spread;
    drawRing(pen, 1.1 + 1.6 * spread, 0.14, colour);
  });
}

function drawActor(pen: Pen, frame: Frame, scene: Scene, pose: Pose): void {
  const { rows, cols } = sizeOf(scene.shown.maze);
  const beyond = Math.max(0, -pose.row, -pose.col, pose.row - rows + 1, pose.col - cols + 1);
  const trip = scene.effects.find(({ kind, meeting }) => kind === 'trip' && meeting.ghost === pose.seat);
  const solid = trip ? ageOf(trip, scene.now) ** 2 : 1;
  drawAt(pen, frame, pose, () => {
    // Pacman fades out of one end of a tunnel and into the other.
    pen.globalAlpha = clamp(1 - beyond * 1.6) * solid;
    if (pose.seat === 'pacman') drawPacman(pen, pose.direction, gapeOf(pose));
    else drawGhostIn(pen, scene, pose);
  });
}

/** The mouth opens between cells and shuts on each pellet. */
function gapeOf({ row, col, moving }: Pose): number {
  return moving ? Math.abs(Math.sin((row + col) * Math.PI)) : 0.55;
}

function drawGhostIn(pen: Pen, scene: Scene, pose: Pose): void {
  const { power } = scene.shown;
  const look = occupantOf(scene, pose)?.look ?? scene.poses.indexOf(pose);
  const wave = scene.clock / 110 + look;
  if (scene.phase === 'dying') pen.globalAlpha *= 0.35;
  if (power === 0) drawGhost(pen, lookOf(look).colour, pose.direction, wave);
  else drawFrightenedGhost(pen, power <= WARNING_TURNS && pulse(scene.clock, BLINK_MS) < 0.5, wave);
}

function tagsOf(scene: Scene): Tag[] {
  const mine = scene.occupants.filter((occupant) => occupant.mine);
  return scene.poses.flatMap((pose): Tag[] => {
    const occupant = occupantOf(scene, pose);
    if (!occupant) return [];
    const tag = { row: pose.row, col: pose.col, look: occupant.look, text: occupant.name, scale: 1, below: false };
    if (!occupant.mine) return [{ ...tag, voice: occupant.bot ? 'bot' : 'person' }];
    // Seats that share a keyboard share a name too, so their keys tell them apart.
    const [keys] = keySetsOf(occupant, mine);
    const alone = scene.spotlight ? words.you : occupant.name;
    const text = mine.length > 1 && keys ? words.keySets[keys] : alone;
    return [{ ...tag, text, voice: 'mine', scale: scene.spotlight ? 1.45 : 1 }];
  });
}

function drawEffect(pen: Pen, frame: Frame, scene: Scene, effect: Effect): void {
  const { kind, meeting } = effect;
  const age = ageOf(effect, scene.now);
  if (kind === 'death') {
    drawAt(pen, frame, meeting, () => drawDeath(pen, age));
  } else if (kind === 'points') {
    const size = Math.max(frame.cell * 0.9, 18);
    pen.globalAlpha = clamp(3 * (1 - age));
    drawCaption(pen, frame, shifted(meeting, 'up', 1.2 * Math.sqrt(age)), String(meeting.points), size, '#8ff0ff');
    pen.globalAlpha = 1;
  } else {
    const ghost = scene.poses.find(({ seat }) => seat === meeting.ghost) ?? meeting;
    const [down, across] = [ghost.row - meeting.row, ghost.col - meeting.col];
    drawAt(pen, frame, { row: meeting.row + down * age, col: meeting.col + across * age }, () => {
      halo(pen, 1, CREAM, 0.35);
      drawEyes(pen, across < 0 ? 'left' : 'right');
    });
  }
}
