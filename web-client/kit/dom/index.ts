/** The entry point of `lantern-arcade/kit`. Everything exported here is public API. */
export type { Direction } from '../directions.ts';
export type { Cue } from '../game-client.ts';
export type { Look } from '../looks.ts';
export { badge, lookOf, nameTag } from './badge.ts';
export { type CanvasOptions, type Frame, mountCanvas } from './canvas.ts';
export { mountDeadline } from './deadline.ts';
export { mountPad, type PadChange } from './pad.ts';
export { playSound } from './sound.ts';
export { onSwipe, type Swipe } from './swipe.ts';
