/** The sprites of one actor. */

import type { Occupant } from '../../../kit/game-client.ts';
import { lookOf } from '../../../kit/looks.ts';
import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { effectProgress } from '../animation/effects.ts';
import type { ActorPose } from '../animation/interpolator.ts';
import type { Pose } from '../animation/motion.ts';
import { type Art, type BoardLayout, spriteAt } from '../art/board-layout.ts';
import { ART } from '../art/catalogue.ts';
import { FRIGHT_BLUE } from '../art/ghost.ts';
import type { NameLabel } from '../art/labels.ts';
import { CREAM, FULL_TURN, pulse } from '../art/shapes.ts';
import { sizeOf } from '../geometry.ts';
import { messages } from '../i18n/messages.ts';
import { keySetName } from '../input/key-names.ts';
import { keySetsOf } from '../input/keys.ts';
import { isVersus } from '../roles.ts';
import type { RenderState } from './render-state.ts';

/** Under three blinks a second, which is safe for people who are sensitive to flashes. */
const BLINK_MS = 380;
const SKIRT_SHAPE_MS = 66;
/** The number of animation frames for a ghost's skirt and for Pacman's mouth. Each is cached as a sprite. */
const SKIRT_SHAPES = 9;
const MOUTH_SHAPES = 9;
/** Rings and arrows stop shrinking below this cell size, so that they stay visible in a huge maze. */
const MIN_MARKER_CELL_PX = 14;
const GLOW_STRENGTH = 0.35;

/** Returns the actor's glow, followed by the parts of its body. */
export function bodySprites(layout: BoardLayout, renderState: RenderState, pose: ActorPose): Sprite[] {
  const opacity = opacityOf(renderState, pose);
  return bodyArt(renderState, pose).map((art) => spriteAt(layout, pose, art, opacity));
}

function bodyArt(renderState: RenderState, pose: ActorPose): Art[] {
  const { direction, role, state } = pose;
  const look = occupantOf(renderState, pose)?.look ?? renderState.poses.indexOf(pose);
  const { colour } = lookOf(look);

  if (role === 'pacman') {
    const skin = isVersus(renderState.view) ? colour : undefined;
    // The mouth opens between cells and shuts on each pellet.
    const open = pose.moving ? Math.abs(Math.sin((pose.row + pose.col) * Math.PI)) : 0.55;
    const mouthOpen = Math.round(open * MOUTH_SHAPES) / MOUTH_SHAPES;
    return [ART.light(2, skin ?? '#ffc44d', GLOW_STRENGTH), ART.pacman(direction, mouthOpen, skin)];
  }
  if (state === 'eyes') return [ART.light(0.8, CREAM, GLOW_STRENGTH), ART.eyes(direction)];

  // Offset by `look`, so that the ghosts' skirts do not move in unison.
  const wave = (((Math.floor(renderState.clock / SKIRT_SHAPE_MS) + look) % SKIRT_SHAPES) / SKIRT_SHAPES) * FULL_TURN;
  if (state === 'frightened') {
    const pale = renderState.warning && pulse(renderState.clock, BLINK_MS) < 0.5;
    return [ART.light(1.15, FRIGHT_BLUE, GLOW_STRENGTH), ART.frightened(pale, wave)];
  }
  return [ART.light(1.15, colour, GLOW_STRENGTH), ART.sheet(colour, wave), ART.eyes(direction)];
}

/** The ring round an actor that this page controls or features, with a ripple while `highlightMine` is set. */
export function ringSprites(layout: BoardLayout, renderState: RenderState, pose: Pose): Sprite[] {
  const occupant = occupantOf(renderState, pose);
  if (!occupant?.mine && !occupant?.featured) return [];
  const { colour } = lookOf(occupant.look);
  const zoom = zoomOf(layout);
  const ring = spriteAt(layout, pose, ART.ring(0.84 * zoom, 0.07 * zoom, colour), 0.8);
  if (!renderState.highlightMine) return [ring];
  const spread = (renderState.clock / 900) % 1;
  return [
    spriteAt(layout, pose, ART.light(3.2 * zoom, colour, 0.6)),
    spriteAt(layout, pose, ART.ring(2.7 * zoom, 0.2 * zoom, colour), 1 - spread, 0.4 + 0.6 * spread),
    ring,
  ];
}

export function arrowSprites(layout: BoardLayout, { queued }: RenderState, pose: Pose): Sprite[] {
  const requested = queued.get(pose.seat);
  if (!requested || requested === pose.direction) return [];
  return [spriteAt(layout, pose, ART.arrow(zoomOf(layout), requested))];
}

export function nameLabel(layout: BoardLayout, renderState: RenderState, pose: Pose): NameLabel | undefined {
  const occupant = occupantOf(renderState, pose);
  if (!occupant) return undefined;
  const { seat, row, col } = pose;
  const { look, name } = occupant;
  // Above a ghost at home, the label would hide the door.
  const below = renderState.view.maze[Math.round(row)]?.[Math.round(col)] === 'H';
  if (!occupant.mine) {
    return { row, col, below, look, owner: occupant.bot ? 'bot' : 'person', text: name, gap: 0.72, scale: 1 };
  }

  const { highlightMine } = renderState;
  const mine = renderState.occupants.filter((other) => other.mine);
  // Seats on one keyboard have the same member's name, so label them by their keys.
  const keys = mine.length > 1 && keySetsOf(occupant, mine)[0];
  const text = keys ? keySetName(keys) : highlightMine ? messages.you : name;
  const arrowInTheWay = renderState.queued.get(seat) === (below ? 'down' : 'up');
  const gap = (arrowInTheWay ? 1.55 : 0.95) * zoomOf(layout);
  return { row, col, below, look, owner: 'mine', text, gap, scale: highlightMine ? 1.45 : 1 };
}

function occupantOf({ occupants }: RenderState, pose: Pose): Occupant | undefined {
  return occupants.find(({ seat }) => seat === pose.seat);
}

/** In tenths, so that resizing the window does not fill the catalogue of art. */
function zoomOf(layout: BoardLayout): number {
  return Math.max(1, Math.round((10 * MIN_MARKER_CELL_PX) / layout.cell) / 10);
}

/** Ghosts dim during a death, and fade in as their eyes return. An actor fades out and in through a tunnel. */
function opacityOf({ effects, now, phase, view }: RenderState, { seat, row, col }: Pose): number {
  if (phase === 'dying') return 0.35;
  const trip = effects.find(({ kind, meeting }) => kind === 'trip' && meeting.ghost === seat);
  if (trip) return effectProgress(trip, now) ** 2;
  const { rows, cols } = sizeOf(view.maze);
  return clamp(1 - 1.6 * Math.max(0, -row, -col, row - rows + 1, col - cols + 1));
}
