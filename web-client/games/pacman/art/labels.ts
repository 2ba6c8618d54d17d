/** Text on the board. It measures in CSS pixels, so that it can be read however small the cells are. */

import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { centreOf, type Frame } from './board-layout.ts';
import { CREAM, INK } from './shapes.ts';

export interface Tag extends Cell {
  readonly text: string;
  readonly look: number;
  readonly voice: 'mine' | 'person' | 'bot';
  readonly scale: number;
  /** How far from the actor's centre it begins, in cells. */
  readonly gap: number;
  readonly below: boolean;
}

/** In ems. A longer name is squeezed. */
const WIDEST_NAME = 8;
const LOUDNESS = { mine: 0, person: 1, bot: 2 };
const RULER_SIZE = 100;

let ruler: Pen | undefined;

/** A tag that would run into a louder one goes to the other side of its actor, or is cut down to its badge. */
export function tagSprites(frame: Frame, tags: readonly Tag[]): Sprite[] {
  const placed: Sprite[] = [];
  for (const tag of tags.toSorted((one, other) => LOUDNESS[one.voice] - LOUDNESS[other.voice])) {
    const choices = tag.voice === 'bot' ? [tag] : [tag, { ...tag, below: !tag.below }];
    const free = choices
      .map((choice) => tagSprite(frame, choice))
      .find((wanted) => !placed.some((other) => overlap(other, wanted)));
    placed.unshift(free ?? tagSprite(frame, { ...tag, text: '' }));
  }
  return placed;
}

/** Outlined words, centred on `place` as far as the box allows. `size` is in CSS pixels. */
export function caption(frame: Frame, place: Cell, text: string, size: number, colour: string): Sprite {
  const { across, down } = centreOf(frame, place);
  const paint = (pen: Pen): void => {
    setFont(pen, size);
    pen.textAlign = 'center';
    pen.lineJoin = 'round';
    pen.lineWidth = size * 0.3;
    pen.strokeStyle = INK;
    pen.strokeText(text, 0, 0);
    pen.fillStyle = colour;
    pen.fillText(text, 0, 0);
  };
  return {
    ...keptIn(frame, across, down, (emsOf(text) + 0.5) * size, size * 1.6),
    picture: `caption ${colour} ${text}`,
    paint,
  };
}

function tagSprite(frame: Frame, tag: Tag): Sprite {
  const { text, look, voice } = tag;
  const size = Math.round(clamp(frame.cell * 0.42, 11, 20) * (voice === 'bot' ? 0.82 : tag.scale));
  const height = size * 1.4;
  const width = height + (text ? (Math.min(emsOf(text), WIDEST_NAME) + 0.45) * size : 0);
  const { across, down } = centreOf(frame, tag);
  const away = (frame.cell * tag.gap + height / 2) * (tag.below ? 1 : -1);
  return {
    ...keptIn(frame, across, down + away, width, height),
    opacity: voice === 'bot' ? 0.8 : 1,
    picture: `tag ${look} ${voice} ${text}`,
    paint: (pen) => drawTag(pen, tag, width, height, size),
  };
}

function drawTag(pen: Pen, { text, look, voice }: Tag, width: number, height: number, size: number): void {
  const { colour, shape } = lookOf(look);
  const mine = voice === 'mine';
  pen.translate(-width / 2, -height / 2);
  pen.fillStyle = mine ? colour : `${INK}dd`;
  pen.beginPath();
  pen.roundRect(0, 0, width, height, height / 2);
  pen.fill();
  setFont(pen, size);
  pen.fillStyle = mine ? INK : CREAM;
  pen.fillText(text, size * 1.32, height * 0.54, WIDEST_NAME * size);
  pen.translate(size * 0.3, size * 0.3);
  pen.scale(size / 30, size / 30);
  pen.fillStyle = mine ? INK : colour;
  pen.fill(new Path2D(shape));
}

function keptIn(
  frame: Frame,
  across: number,
  down: number,
  width: number,
  height: number,
): Pick<Sprite, 'across' | 'down' | 'width' | 'height'> {
  return {
    across: clamp(across, width / 2, frame.width - width / 2),
    down: clamp(down, height / 2, frame.height - height / 2),
    width,
    height,
  };
}

function overlap(one: Sprite, other: Sprite): boolean {
  const sideBySide = 2 * Math.abs(one.across - other.across) >= one.width + other.width;
  return !sideBySide && 2 * Math.abs(one.down - other.down) < one.height + other.height;
}

function emsOf(text: string): number {
  if (!ruler) {
    ruler = document.createElement('canvas').getContext('2d') as Pen;
    setFont(ruler, RULER_SIZE);
  }
  return ruler.measureText(text).width / RULER_SIZE;
}

function setFont(pen: Pen, size: number): void {
  pen.font = `800 ${size}px Nunito, system-ui, sans-serif`;
  pen.textBaseline = 'middle';
}
