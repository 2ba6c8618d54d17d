/** The sprites of one actor. */

import type { Context2D } from '../../../kit/canvas.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import { lookOf } from '../../../kit/looks.ts';
import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { effectProgress } from '../animation/effects.ts';
import type { ActorPose } from '../animation/interpolator.ts';
import type { Pose } from '../animation/motion.ts';
import { type BoardLayout, spriteAt } from '../art/board-layout.ts';
import { drawEyes, drawFrightenedGhost, drawGhostBody, FRIGHT_BLUE } from '../art/ghost.ts';
import type { NameLabel } from '../art/labels.ts';
import { drawQueuedArrow, drawRing } from '../art/markers.ts';
import { drawPacman } from '../art/pacman.ts';
import { CREAM, FULL_TURN, halo, pulse } from '../art/shapes.ts';
import { sizeOf } from '../geometry.ts';
import { messages } from '../i18n/messages.ts';
import { keySetName } from '../input/key-names.ts';
import { keySetsOf } from '../input/keys.ts';
import { isVersus } from '../roles.ts';
import type { RenderState } from './render-state.ts';

/** In cells. Every actor's body fits within this radius. */
const BODY_RADIUS = 0.7;
/** Under three blinks a second, which is safe for people who are sensitive to flashes. */
const BLINK_MS = 380;
const SKIRT_SHAPE_MS = 66;
/** The number of animation frames for a ghost's skirt and for Pacman's mouth. Each is cached as a sprite. */
const SKIRT_SHAPES = 9;
const MOUTH_SHAPES = 16;
/** Rings and arrows stop shrinking below this cell size, so that they stay visible in a huge maze. */
const MIN_MARKER_CELL_PX = 14;

/** Returns the actor's glow, followed by the parts of its body. */
export function bodySprites(layout: BoardLayout, renderState: RenderState, pose: ActorPose): [Sprite, ...Sprite[]] {
  const { direction, role, state } = pose;
  const look = occupantOf(renderState, pose)?.look ?? renderState.poses.indexOf(pose);
  const opacity = opacityOf(renderState, pose);
  const light = (radius: number, colour: string): Sprite => ({
    ...spriteAt(layout, pose, radius, (context) => halo(context, radius, colour, 0.35)),
    cacheKey: `light ${colour}`,
    opacity,
  });
  const part = (cacheKey: string, draw: (context: Context2D) => void): Sprite => ({
    ...spriteAt(layout, pose, BODY_RADIUS, draw),
    cacheKey,
    opacity,
  });

  if (role === 'pacman') {
    const skin = isVersus(renderState.view) ? lookOf(look).colour : undefined;
    // The mouth opens between cells and shuts on each pellet.
    const open = pose.moving ? Math.abs(Math.sin((pose.row + pose.col) * Math.PI)) : 0.55;
    const mouthOpen = Math.round(open * MOUTH_SHAPES) / MOUTH_SHAPES;
    const body = part(`pacman ${skin} ${direction} ${mouthOpen}`, (context) =>
      drawPacman(context, direction, mouthOpen, skin),
    );
    return [light(2, skin ?? '#ffc44d'), body];
  }

  const eyes = part(`eyes ${direction}`, (context) => drawEyes(context, direction));
  if (state === 'eyes') return [light(0.8, CREAM), eyes];

  // Offset by `look`, so that the ghosts' skirts do not move in unison.
  const wave = (((Math.floor(renderState.clock / SKIRT_SHAPE_MS) + look) % SKIRT_SHAPES) / SKIRT_SHAPES) * FULL_TURN;
  if (state === 'frightened') {
    const pale = renderState.warning && pulse(renderState.clock, BLINK_MS) < 0.5;
    return [
      light(1.15, FRIGHT_BLUE),
      part(`fright ${pale} ${wave}`, (context) => drawFrightenedGhost(context, pale, wave)),
    ];
  }
  const { colour } = lookOf(look);
  return [
    light(1.15, colour),
    part(`sheet ${colour} ${wave}`, (context) => drawGhostBody(context, colour, wave)),
    eyes,
  ];
}

/** The ring round an actor that this page controls, with a ripple while `highlightMine` is set. */
export function ringSprites(layout: BoardLayout, renderState: RenderState, pose: Pose): Sprite[] {
  const occupant = occupantOf(renderState, pose);
  if (!occupant?.mine) return [];
  const { colour } = lookOf(occupant.look);
  const zoom = zoomOf(layout);
  const ring = (name: string, radius: number, width: number): Sprite => ({
    ...spriteAt(layout, pose, (radius + width) * zoom, (context) =>
      drawRing(context, radius * zoom, width * zoom, colour),
    ),
    cacheKey: `${name} ${colour}`,
  });
  const own = { ...ring('ring', 0.84, 0.07), opacity: 0.8 };
  if (!renderState.highlightMine) return [own];
  const spread = (renderState.clock / 900) % 1;
  const glow = spriteAt(layout, pose, 3.2 * zoom, (context) => halo(context, 3.2 * zoom, colour, 0.6));
  return [
    { ...glow, cacheKey: `beacon ${colour}` },
    { ...ring('ripple', 2.7, 0.2), scale: 0.4 + 0.6 * spread, opacity: 1 - spread },
    own,
  ];
}

export function arrowSprites(layout: BoardLayout, { queued }: RenderState, pose: Pose): Sprite[] {
  const requested = queued.get(pose.seat);
  if (!requested || requested === pose.direction) return [];
  const zoom = zoomOf(layout);
  const art = spriteAt(layout, pose, 1.6 * zoom, (context) => {
    context.scale(zoom, zoom);
    drawQueuedArrow(context, requested);
  });
  return [{ ...art, cacheKey: `arrow ${requested}` }];
}

export function nameLabels(layout: BoardLayout, renderState: RenderState, pose: Pose): NameLabel[] {
  const occupant = occupantOf(renderState, pose);
  if (!occupant) return [];
  const { seat, row, col } = pose;
  // Above a ghost at home, the label would hide the door.
  const below = renderState.view.maze[Math.round(row)]?.[Math.round(col)] === 'H';
  const label = { row, col, below, look: occupant.look, text: occupant.name, scale: 1, gap: 0.72 };
  if (!occupant.mine) return [{ ...label, owner: occupant.bot ? 'bot' : 'person' }];

  const mine = renderState.occupants.filter((other) => other.mine);
  const [keys] = keySetsOf(occupant, mine);
  const name = renderState.highlightMine ? messages.you : occupant.name;
  // Seats on one keyboard have the same member's name, so label them by their keys.
  const text = mine.length > 1 && keys ? keySetName(keys) : name;
  const arrowInTheWay = renderState.queued.get(seat) === (below ? 'down' : 'up');
  const gap = (arrowInTheWay ? 1.55 : 0.95) * zoomOf(layout);
  return [{ ...label, owner: 'mine', text, gap, scale: renderState.highlightMine ? 1.45 : 1 }];
}

function occupantOf({ occupants }: RenderState, pose: Pose): Occupant | undefined {
  return occupants.find(({ seat }) => seat === pose.seat);
}

function zoomOf(layout: BoardLayout): number {
  return Math.max(1, MIN_MARKER_CELL_PX / layout.cell);
}

/** Ghosts dim during a death, and fade in as their eyes return. An actor fades out and in through a tunnel. */
function opacityOf({ effects, now, phase, view }: RenderState, { seat, row, col }: Pose): number {
  if (phase === 'dying') return 0.35;
  const trip = effects.find(({ kind, meeting }) => kind === 'trip' && meeting.ghost === seat);
  if (trip) return effectProgress(trip, now) ** 2;
  const { rows, cols } = sizeOf(view.maze);
  return clamp(1 - 1.6 * Math.max(0, -row, -col, row - rows + 1, col - cols + 1));
}
