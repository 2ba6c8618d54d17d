/** Moves the figures of the lobby as their phones say. Each leaves its place in the layout, and goes back when left alone. */
import type { MemberId, WalkMessage } from '../../../shared/protocol.ts';
import type { Point } from '../../kit/math.ts';
import { prefersReducedMotion } from '../../kit/media-queries.ts';
import { type Bounds, positionAt, type Stride, strideFrom } from './stride.ts';

/** In widths of the screen a second. */
const SPEED = 0.24;
const IDLE_MS = 8000;
const HOMEWARD_MS = 1200;
const JUMP: Keyframe[] = [
  { transform: 'none', easing: 'ease-out' },
  { transform: 'translateY(-110%) rotate(180deg)', easing: 'ease-in' },
  { transform: 'rotate(360deg)' },
];
const JUMP_MS = 550;

interface Walker {
  readonly element: HTMLElement;
  /** The centre of its place in the layout. */
  readonly home: Point;
  readonly bounds: Bounds;
  stride: Stride;
  heardAt: number;
  animation?: Animation;
}

export class Walkers {
  readonly #walkers = new Map<MemberId, Walker>();
  readonly #find: (member: MemberId) => HTMLElement | undefined;
  readonly #area: Element;

  /** `find` gives a member's figure, whose parent keeps its place. */
  constructor(area: Element, find: (member: MemberId) => HTMLElement | undefined) {
    this.#area = area;
    this.#find = find;
  }

  walk({ member, ...walk }: WalkMessage, now: number): void {
    const walker = this.#walkers.get(member) ?? this.#measure(member, now);
    if (!walker) return;
    this.#walkers.set(member, walker);
    walker.heardAt = now;
    move(walker, strideFrom(positionAt(walker.stride, now), walk, SPEED * innerWidth, walker.bounds, now));
    if (walk.jump && !prefersReducedMotion()) walker.element.querySelector('.figure')?.animate(JUMP, JUMP_MS);
  }

  /** Where those are who have left their places. */
  positions(now: number): [MemberId, Point][] {
    return [...this.#walkers]
      .filter(([, { heardAt }]) => now < heardAt + IDLE_MS)
      .map(([member, { stride }]) => [member, positionAt(stride, now)]);
  }

  /** Call it a few times a second. It stops the legs of those who have stopped, and sends the idle home. */
  tidy(now: number): void {
    for (const [member, walker] of this.#walkers) {
      const { element, stride, home, heardAt } = walker;
      if (now < stride.start + stride.ms) continue;
      element.toggleAttribute('data-walking', false);
      if (now < heardAt + IDLE_MS) continue;
      if (stride.to !== home) {
        move(walker, { from: stride.to, to: home, start: now, ms: prefersReducedMotion() ? 0 : HOMEWARD_MS });
      } else {
        walker.animation?.cancel();
        element.toggleAttribute('data-roaming', false);
        this.#walkers.delete(member);
      }
    }
  }

  /** Call it when the layout may have changed. The figures stay where they are on the screen. */
  remeasure(now: number): void {
    const measured = [...this.#walkers].map(([member, old]) => ({ member, old, walker: this.#measure(member, now) }));
    for (const { member, old, walker } of measured) {
      if (walker?.element === old.element && walker.home.x === old.home.x && walker.home.y === old.home.y) continue;
      old.animation?.cancel();
      this.#walkers.delete(member);
      if (!walker) continue;
      this.#walkers.set(member, Object.assign(walker, { heardAt: old.heardAt }));
      const { to, start, ms } = old.stride;
      move(walker, { from: positionAt(old.stride, now), to, start: now, ms: Math.max(0, start + ms - now) });
    }
  }

  #measure(member: MemberId, now: number): Walker | undefined {
    const element = this.#find(member);
    const place = element?.parentElement?.getBoundingClientRect();
    if (!element || !place) return undefined;
    const { left: edge, top, right, bottom } = this.#area.getBoundingClientRect();
    // Nobody may hide the code.
    const left = this.#area.querySelector('.invite')?.getBoundingClientRect().right || edge;
    const [across, down] = [place.width / 2, place.height / 2];
    const home = { x: place.left + across, y: place.top + down };
    const bounds = { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
    return { element, home, bounds, heardAt: now, stride: { from: home, to: home, start: now, ms: 0 } };
  }
}

function move(walker: Walker, stride: Stride): void {
  const { element, home } = walker;
  const frames = [stride.from, stride.to].map(({ x, y }) => ({
    transform: `translate(${x - home.x}px, ${y - home.y}px)`,
  }));
  walker.stride = stride;
  walker.animation?.cancel();
  walker.animation = element.animate(frames, { duration: stride.ms, fill: 'both' });
  element.toggleAttribute('data-roaming', true);
  element.toggleAttribute('data-walking', stride.ms > 0);
}
