/** Text on the board. It measures in CSS pixels, so that it can be read however small the cells are. */
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import { clamp } from '../geometry.ts';
import type { Frame } from './frame.ts';
import { CREAM, INK } from './shapes.ts';

export interface Tag extends Cell {
  readonly text: string;
  readonly look: number;
  readonly voice: 'mine' | 'person' | 'bot';
  readonly scale: number;
  readonly below: boolean;
}

type Rect = { readonly left: number; readonly top: number; readonly width: number; readonly height: number };

/** In ems. A longer name is squeezed. */
const WIDEST_NAME = 8;
const LOUDNESS = { mine: 0, person: 1, bot: 2 };

/** Names the actors. A tag that would run into a louder one is cut down to its badge. */
export function drawTags(pen: Pen, frame: Frame, tags: readonly Tag[]): void {
  const placed: { tag: Tag; rect: Rect }[] = [];
  for (const whole of tags.toSorted((one, other) => LOUDNESS[one.voice] - LOUDNESS[other.voice])) {
    const isFree = (tag: Tag): boolean => {
      const wanted = rectOf(pen, frame, tag);
      return !placed.some(({ rect }) => overlap(rect, wanted));
    };
    const choices = whole.voice === 'bot' ? [whole] : [whole, { ...whole, below: !whole.below }];
    const tag = choices.find(isFree) ?? { ...whole, text: '' };
    placed.push({ tag, rect: rectOf(pen, frame, tag) });
  }
  for (const { tag, rect } of placed.reverse()) drawTag(pen, tag, rect, sizeOf(frame, tag));
}

/** Outlined words, centred on `place` as far as the box allows. `size` is in CSS pixels. */
export function drawCaption(pen: Pen, frame: Frame, place: Cell, text: string, size: number, colour: string): void {
  pen.save();
  setFont(pen, size);
  const half = pen.measureText(text).width / 2;
  const left = clamp(frame.left + place.col * frame.cell, half, frame.width - half) - half;
  const middle = Math.max(frame.top + place.row * frame.cell, size / 2);
  pen.lineJoin = 'round';
  pen.lineWidth = size * 0.3;
  pen.strokeStyle = INK;
  pen.strokeText(text, left, middle);
  pen.fillStyle = colour;
  pen.fillText(text, left, middle);
  pen.restore();
}

function setFont(pen: Pen, size: number): void {
  pen.font = `800 ${size}px Nunito, system-ui, sans-serif`;
  pen.textBaseline = 'middle';
}

function sizeOf(frame: Frame, { voice, scale }: Tag): number {
  return Math.round(clamp(frame.cell * 0.42, 11, 20) * (voice === 'bot' ? 0.82 : scale));
}

function rectOf(pen: Pen, frame: Frame, tag: Tag): Rect {
  const size = sizeOf(frame, tag);
  setFont(pen, size);
  const height = size * 1.4;
  const width = height + (tag.text ? Math.min(pen.measureText(tag.text).width, WIDEST_NAME * size) + size * 0.45 : 0);
  const middle = frame.top + tag.row * frame.cell;
  const gap = frame.cell * (tag.voice === 'mine' ? 0.9 : 0.72) * tag.scale;
  return {
    left: clamp(frame.left + tag.col * frame.cell - width / 2, 0, frame.width - width),
    top: clamp(tag.below ? middle + gap : middle - gap - height, 0, frame.height - height),
    width,
    height,
  };
}

function overlap(one: Rect, other: Rect): boolean {
  const across = one.left < other.left + other.width && other.left < one.left + one.width;
  return across && one.top < other.top + other.height && other.top < one.top + one.height;
}

function drawTag(pen: Pen, { text, look, voice }: Tag, { left, top, width, height }: Rect, size: number): void {
  const { colour, shape } = lookOf(look);
  const mine = voice === 'mine';
  pen.save();
  pen.translate(left, top);
  pen.globalAlpha = voice === 'bot' ? 0.75 : 1;
  pen.fillStyle = mine ? colour : `${INK}cc`;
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
  pen.restore();
}
