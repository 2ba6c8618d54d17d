/** The sprites of one actor. */

import type { Pen } from '../../../kit/canvas.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import { lookOf } from '../../../kit/looks.ts';
import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { ageOf } from '../animation/effects.ts';
import type { Figure } from '../animation/lab-interpolator.ts';
import type { Pose } from '../animation/motion.ts';
import { artAt, type Frame } from '../art/board-layout.ts';
import { drawEyes, drawFrightenedGhost, drawSheet, FRIGHT_BLUE } from '../art/ghost.ts';
import type { Tag } from '../art/labels.ts';
import { drawRing, drawWish } from '../art/markers.ts';
import { drawPacman } from '../art/pacman.ts';
import { CREAM, FULL_TURN, halo, pulse } from '../art/shapes.ts';
import { sizeOf } from '../geometry.ts';
import { messages } from '../i18n/messages.ts';
import { keySetName } from '../input/key-names.ts';
import { keySetsOf } from '../input/keys.ts';
import { isVersus } from '../roles.ts';
import type { Scene } from './sprites.ts';

/** In cells. Every body fits within it. */
const BODY = 0.7;
/** Under three blinks a second, which is safe for people who are sensitive to flashes. */
const BLINK_MS = 380;
/** How long a skirt keeps each of its shapes. */
const FLUTTER_MS = 66;
/** How many shapes a skirt and a mouth have. Each is a picture that is painted once. */
const SKIRTS = 9;
const GAPES = 16;
/** In CSS pixels. Marks stop shrinking with the cells here, so that they can be found in a huge maze. */
const SMALLEST_MARKED_CELL = 14;

/** The actor's light, and then its body. */
export function bodyOf(frame: Frame, scene: Scene, pose: Figure): [Sprite, ...Sprite[]] {
  const { direction, role, state } = pose;
  const look = occupantOf(scene, pose)?.look ?? scene.poses.indexOf(pose);
  const opacity = opacityOf(scene, pose);
  const light = (radius: number, colour: string): Sprite => ({
    ...artAt(frame, pose, radius, (pen) => halo(pen, radius, colour, 0.35)),
    picture: `light ${colour}`,
    opacity,
  });
  const part = (picture: string, draw: (pen: Pen) => void): Sprite => ({
    ...artAt(frame, pose, BODY, draw),
    picture,
    opacity,
  });

  if (role === 'pacman') {
    const skin = isVersus(scene.shown) ? lookOf(look).colour : undefined;
    // The mouth opens between cells and shuts on each pellet.
    const open = pose.moving ? Math.abs(Math.sin((pose.row + pose.col) * Math.PI)) : 0.55;
    const gape = Math.round(open * GAPES) / GAPES;
    const body = part(`pacman ${skin} ${direction} ${gape}`, (pen) => drawPacman(pen, direction, gape, skin));
    return [light(2, skin ?? '#ffc44d'), body];
  }

  const eyes = part(`eyes ${direction}`, (pen) => drawEyes(pen, direction));
  if (state === 'eyes') return [light(0.8, CREAM), eyes];

  // Each ghost is out of step with the others.
  const wave = (((Math.floor(scene.clock / FLUTTER_MS) + look) % SKIRTS) / SKIRTS) * FULL_TURN;
  if (state === 'frightened') {
    const pale = scene.warning && pulse(scene.clock, BLINK_MS) < 0.5;
    return [light(1.15, FRIGHT_BLUE), part(`fright ${pale} ${wave}`, (pen) => drawFrightenedGhost(pen, pale, wave))];
  }
  const { colour } = lookOf(look);
  return [light(1.15, colour), part(`sheet ${colour} ${wave}`, (pen) => drawSheet(pen, colour, wave)), eyes];
}

/** The ring round an actor of this page's, and the beacon that calls the eye to it before play. */
export function ringsOf(frame: Frame, scene: Scene, pose: Pose): Sprite[] {
  const occupant = occupantOf(scene, pose);
  if (!occupant?.mine) return [];
  const { colour } = lookOf(occupant.look);
  const zoom = zoomOf(frame);
  const ring = (name: string, radius: number, width: number): Sprite => ({
    ...artAt(frame, pose, (radius + width) * zoom, (pen) => drawRing(pen, radius * zoom, width * zoom, colour)),
    picture: `${name} ${colour}`,
  });
  const own = { ...ring('ring', 0.84, 0.07), opacity: 0.8 };
  if (!scene.spotlight) return [own];
  const spread = (scene.clock / 900) % 1;
  const glow = artAt(frame, pose, 3.2 * zoom, (pen) => halo(pen, 3.2 * zoom, colour, 0.6));
  return [
    { ...glow, picture: `beacon ${colour}` },
    { ...ring('ripple', 2.7, 0.2), scale: 0.4 + 0.6 * spread, opacity: 1 - spread },
    own,
  ];
}

export function arrowOf(frame: Frame, { wishes }: Scene, pose: Pose): Sprite[] {
  const wish = wishes.get(pose.seat);
  if (!wish) return [];
  const zoom = zoomOf(frame);
  const art = artAt(frame, pose, 1.6 * zoom, (pen) => {
    pen.scale(zoom, zoom);
    drawWish(pen, wish);
  });
  return [{ ...art, picture: `wish ${wish}` }];
}

export function tagOf(frame: Frame, scene: Scene, pose: Pose): Tag[] {
  const occupant = occupantOf(scene, pose);
  if (!occupant) return [];
  const { seat, row, col } = pose;
  // Above a ghost at home, a tag would hide the door.
  const below = scene.shown.maze[Math.round(row)]?.[Math.round(col)] === 'H';
  const tag = { row, col, below, look: occupant.look, text: occupant.name, scale: 1, gap: 0.72 };
  if (!occupant.mine) return [{ ...tag, voice: occupant.bot ? 'bot' : 'person' }];

  const mine = scene.occupants.filter((held) => held.mine);
  const [keys] = keySetsOf(occupant, mine);
  const name = scene.spotlight ? messages.you : occupant.name;
  // Seats that share a keyboard share a name too, so their keys tell them apart.
  const text = mine.length > 1 && keys ? keySetName(keys) : name;
  const arrowInTheWay = scene.wishes.get(seat) === (below ? 'down' : 'up');
  const gap = (arrowInTheWay ? 1.55 : 0.95) * zoomOf(frame);
  return [{ ...tag, voice: 'mine', text, gap, scale: scene.spotlight ? 1.45 : 1 }];
}

function occupantOf({ occupants }: Scene, pose: Pose): Occupant | undefined {
  return occupants.find(({ seat }) => seat === pose.seat);
}

function zoomOf(frame: Frame): number {
  return Math.max(1, SMALLEST_MARKED_CELL / frame.cell);
}

/** Ghosts dim for a death and take shape as their eyes return. Pacman fades out of a tunnel and into its other end. */
function opacityOf({ effects, now, phase, shown }: Scene, { seat, row, col }: Pose): number {
  if (phase === 'dying') return 0.35;
  const trip = effects.find(({ kind, meeting }) => kind === 'trip' && meeting.ghost === seat);
  if (trip) return ageOf(trip, now) ** 2;
  const { rows, cols } = sizeOf(shown.maze);
  return clamp(1 - 1.6 * Math.max(0, -row, -col, row - rows + 1, col - cols + 1));
}
