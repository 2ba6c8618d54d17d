/** Where the figures are that have left their places in the lobby. Lengths are in CSS pixels, and times are from `performance.now()`. */
import type { MemberId, Walk } from '../../../shared/protocol.ts';
import { distance, type Point } from '../../kit/math.ts';
import { type Bounds, positionAt, type Stride, strideFrom } from './stride.ts';

export const IDLE_MS = 8000;
const HOMEWARD_MS = 1200;
export const JUMP_MS = 550;
/** In widths of the ground: how far a figure walks in a second, and how near it must come to the firefly. */
const SPEED = 0.33;
const REACH = 0.04;
/** With many walkers the firefly would be caught at once, so it is safe for this long in each new place. */
const SAFE_MS = 900;

export interface Walker {
  readonly member: MemberId;
  stride: Stride;
  heardAt: number;
  jumpedAt: number;
  isHomeward: boolean;
}

export interface Ground {
  bounds(): Bounds;
  /** Where a member's figure stands in the layout, if they are still here. */
  homeOf(member: MemberId): Point | undefined;
}

export class Walkers {
  readonly all = new Map<MemberId, Walker>();
  readonly catches = new Map<MemberId, number>();
  /** It is there only while someone walks. */
  firefly: (Point & { readonly since: number }) | undefined;
  readonly #ground: Ground;

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  walk(member: MemberId, walk: Walk, now: number): void {
    const known = this.all.get(member);
    const from = known ? positionAt(known.stride, now) : this.#ground.homeOf(member);
    if (!from) return;
    const bounds = this.#ground.bounds();
    const stride = strideFrom(from, walk, SPEED * (bounds.right - bounds.left), bounds, now);
    const earlier = known?.jumpedAt ?? -Infinity;
    const jumpedAt = walk.jump && now >= earlier + JUMP_MS ? now : earlier;
    this.all.set(member, { member, stride, heardAt: now, jumpedAt, isHomeward: false });
  }

  /** Sends the idle home, at once unless they `glide`, and moves the firefly on. Returns whether it has been caught. */
  update(now: number, glide: boolean): boolean {
    for (const walker of this.all.values()) {
      const { member, stride, heardAt, isHomeward } = walker;
      if (now < heardAt + IDLE_MS || now < stride.start + stride.ms) continue;
      const home = !isHomeward && glide && this.#ground.homeOf(member);
      if (home)
        Object.assign(walker, { stride: { from: stride.to, to: home, start: now, ms: HOMEWARD_MS }, isHomeward: true });
      else this.all.delete(member);
    }
    return this.#chase(now);
  }

  #chase(now: number): boolean {
    const { firefly } = this;
    const chasers = [...this.all.values()].filter(({ isHomeward }) => !isHomeward);
    if (chasers.length === 0) this.firefly = undefined;
    if (chasers.length === 0 || (firefly && now < firefly.since + SAFE_MS)) return false;
    const { left, top, right, bottom } = this.#ground.bounds();
    const catcher =
      firefly && chasers.find(({ stride }) => distance(positionAt(stride, now), firefly) < REACH * (right - left));
    if (catcher) this.catches.set(catcher.member, (this.catches.get(catcher.member) ?? 0) + 1);
    if (catcher || !firefly) {
      const between = (low: number, high: number): number => low + (high - low) * (0.1 + 0.8 * Math.random());
      this.firefly = { x: between(left, right), y: between(top, bottom), since: now };
    }
    return Boolean(catcher);
  }
}
