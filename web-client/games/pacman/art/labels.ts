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
const BY_PRIORITY = ['mine', 'person', 'bot'] as const;
const MEASURING_FONT_PX = 100;

let measuringContext: Context2D | undefined;
const widths = new Map<string, number>();

/** A label that would overlap one of higher priority moves to the other side of its actor, or shrinks to its badge. */
export function labelSprites(layout: BoardLayout, labels: readonly NameLabel[]): Sprite[] {
  const placed: Sprite[] = [];
  const ifFree = (wanted: Sprite): Sprite | false => !placed.some((other) => overlap(other, wanted)) && wanted;
  for (const owner of BY_PRIORITY) {
    for (const label of labels) {
      if (label.owner !== owner || !isInSight(layout, label)) continue;
      const { text, below } = label;
      placed.unshift(
        ifFree(labelSprite(layout, label, text, below)) ||
          (owner !== 'bot' && ifFree(labelSprite(layout, label, text, !below))) ||
          labelSprite(layout, label, '', below),
      );
    }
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
  const [width, height] = [(widthInEms(text) + 0.5) * size, size * 1.6];
  const cacheKey = `caption ${Math.ceil(width)} ${colour} ${text}`;
  return { x: within(x, width, layout.width), y: within(y, height, layout.height), width, height, cacheKey, paint };
}

function labelSprite(layout: BoardLayout, label: NameLabel, text: string, below: boolean): Sprite {
  const { look, owner } = label;
  const size = Math.round(clamp(layout.cell * 0.42, 11, 20) * (owner === 'bot' ? 0.82 : label.scale));
  const height = size * 1.4;
  const width = height + (text ? (Math.min(widthInEms(text), MAX_NAME_WIDTH) + 0.45) * size : 0);
  const { x, y } = centreOf(layout, label);
  const away = (layout.cell * label.gap + height / 2) * (below ? 1 : -1);
  return {
    x: within(x, width, layout.width),
    y: within(y + away, height, layout.height),
    width,
    height,
    opacity: owner === 'bot' ? 0.8 : 1,
    scale: 1,
    cacheKey: `tag ${Math.ceil(width)} ${look} ${owner} ${text}`,
    paint: (context) => drawLabel(context, { ...label, text }, width, height, size),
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

/** An actor in a tunnel is just off the board, and keeps its label. */
function isInSight(layout: BoardLayout, actor: Cell): boolean {
  const { x, y } = centreOf(layout, actor);
  return Math.max(-x, -y, x - layout.width, y - layout.height) < layout.cell;
}

/** Along one axis: the nearest place to `centre` at which something of `length` is wholly on the board. */
function within(centre: number, length: number, boardLength: number): number {
  return clamp(centre, length / 2, boardLength - length / 2);
}

function overlap(one: Sprite, other: Sprite): boolean {
  const sideBySide = 2 * Math.abs(one.x - other.x) >= one.width + other.width;
  return !sideBySide && 2 * Math.abs(one.y - other.y) < one.height + other.height;
}

function widthInEms(text: string): number {
  const known = widths.get(text);
  if (known !== undefined) return known;
  measuringContext ??= document.createElement('canvas').getContext('2d') as Context2D;
  setFont(measuringContext, MEASURING_FONT_PX);
  const width = measuringContext.measureText(text).width / MEASURING_FONT_PX;
  // While a font loads, text is measured in a fallback.
  if (document.fonts.status === 'loaded') widths.set(text, width);
  return width;
}

function setFont(context: Context2D, size: number): void {
  context.font = `800 ${size}px Nunito, system-ui, sans-serif`;
  context.textBaseline = 'middle';
}
