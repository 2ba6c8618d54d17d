/** Text on the board. Units are CSS pixels, so that it stays readable however small the cells are. */

import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { type BoardLayout, centreOf } from './board-layout.ts';
import { CREAM, INK } from './shapes.ts';

export interface NameLabel extends Cell {
  readonly text: string;
  readonly look: number;
  readonly owner: 'mine' | 'person' | 'bot';
  readonly scale: number;
  /** The distance from the actor's centre to the label, in cells. */
  readonly gap: number;
  readonly below: boolean;
}

/** In ems. A longer name is squeezed. */
const MAX_NAME_WIDTH = 8;
const PRIORITY = { mine: 0, person: 1, bot: 2 };
const MEASURING_FONT_PX = 100;

let measuringContext: Context2D | undefined;

/** A label that would overlap one of higher priority moves to the other side of its actor, or shrinks to its badge. */
export function labelSprites(layout: BoardLayout, labels: readonly NameLabel[]): Sprite[] {
  const placed: Sprite[] = [];
  for (const label of labels.toSorted((one, other) => PRIORITY[one.owner] - PRIORITY[other.owner])) {
    const choices = label.owner === 'bot' ? [label] : [label, { ...label, below: !label.below }];
    const free = choices
      .map((choice) => labelSprite(layout, choice))
      .find((wanted) => !placed.some((other) => overlap(other, wanted)));
    placed.unshift(free ?? labelSprite(layout, { ...label, text: '' }));
  }
  return placed;
}

/** Outlined text, centred on `place` but kept inside the board. `size` is in CSS pixels. */
export function caption(layout: BoardLayout, place: Cell, text: string, size: number, colour: string): Sprite {
  const { x, y } = centreOf(layout, place);
  const paint = (context: Context2D): void => {
    setFont(context, size);
    context.textAlign = 'center';
    context.lineJoin = 'round';
    context.lineWidth = size * 0.3;
    context.strokeStyle = INK;
    context.strokeText(text, 0, 0);
    context.fillStyle = colour;
    context.fillText(text, 0, 0);
  };
  return {
    ...clampToBoard(layout, x, y, (widthInEms(text) + 0.5) * size, size * 1.6),
    cacheKey: `caption ${colour} ${text}`,
    paint,
  };
}

function labelSprite(layout: BoardLayout, label: NameLabel): Sprite {
  const { text, look, owner } = label;
  const size = Math.round(clamp(layout.cell * 0.42, 11, 20) * (owner === 'bot' ? 0.82 : label.scale));
  const height = size * 1.4;
  const width = height + (text ? (Math.min(widthInEms(text), MAX_NAME_WIDTH) + 0.45) * size : 0);
  const { x, y } = centreOf(layout, label);
  const away = (layout.cell * label.gap + height / 2) * (label.below ? 1 : -1);
  return {
    ...clampToBoard(layout, x, y + away, width, height),
    opacity: owner === 'bot' ? 0.8 : 1,
    cacheKey: `tag ${look} ${owner} ${text}`,
    paint: (context) => drawLabel(context, label, width, height, size),
  };
}

function drawLabel(
  context: Context2D,
  { text, look, owner }: NameLabel,
  width: number,
  height: number,
  size: number,
): void {
  const { colour, shape } = lookOf(look);
  const mine = owner === 'mine';
  context.translate(-width / 2, -height / 2);
  context.fillStyle = mine ? colour : `${INK}dd`;
  context.beginPath();
  context.roundRect(0, 0, width, height, height / 2);
  context.fill();
  setFont(context, size);
  context.fillStyle = mine ? INK : CREAM;
  context.fillText(text, size * 1.32, height * 0.54, MAX_NAME_WIDTH * size);
  context.translate(size * 0.3, size * 0.3);
  context.scale(size / 30, size / 30);
  context.fillStyle = mine ? INK : colour;
  context.fill(new Path2D(shape));
}

function clampToBoard(
  layout: BoardLayout,
  x: number,
  y: number,
  width: number,
  height: number,
): Pick<Sprite, 'x' | 'y' | 'width' | 'height'> {
  return {
    x: clamp(x, width / 2, layout.width - width / 2),
    y: clamp(y, height / 2, layout.height - height / 2),
    width,
    height,
  };
}

function overlap(one: Sprite, other: Sprite): boolean {
  const sideBySide = 2 * Math.abs(one.x - other.x) >= one.width + other.width;
  return !sideBySide && 2 * Math.abs(one.y - other.y) < one.height + other.height;
}

function widthInEms(text: string): number {
  if (!measuringContext) {
    measuringContext = document.createElement('canvas').getContext('2d') as Context2D;
    setFont(measuringContext, MEASURING_FONT_PX);
  }
  return measuringContext.measureText(text).width / MEASURING_FONT_PX;
}

function setFont(context: Context2D, size: number): void {
  context.font = `800 ${size}px Nunito, system-ui, sans-serif`;
  context.textBaseline = 'middle';
}
