// The measures that the rules, the bot and the screen share. A screen may import this, since it needs only types.
import type { Direction } from 'lantern-arcade/kit';
import type { Moth, Point } from './types.ts';

export const TICK_MS = 50;
/** How far the garden reaches from the lantern, on each side. */
export const EDGE = 500;
/** The radius of the lantern's light. */
export const HOME = 85;
export const LANTERN: Point = { x: 0, y: 0 };
export const HEADINGS: Readonly<Record<Direction, number>> = { right: 0, down: 90, left: 180, up: 270 };

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** The shorter turn between two headings, from -180 to 180. */
export const turnBetween = (from: number, to: number): number => ((to - from + 540) % 360) - 180;

export function mix(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Each spark is worth one more than the last, so a long trail is worth its risk. */
export const worth = (sparks: number): number => (sparks * (sparks + 1)) / 2;

/** A thief can neither steal nor be robbed for a moment, or two moths would swap a trail on every tick. */
export const isFleeing = ({ deed }: Moth, time: number): boolean => deed?.kind === 'theft' && time < deed.at + 1500;
