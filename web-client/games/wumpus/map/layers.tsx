/**
 * The map is a stack of layers, which the compositor moves without painting them again. The camera's scale is applied
 * inside each layer, because a layer that is scaled as a whole is blurred.
 */
import type { ComponentChildren, JSX } from 'preact';
import type { Point } from '../../../kit/math.ts';

interface SheetProps {
  readonly class?: string;
  /** The length of the CSS animations in it. */
  readonly animationMs?: number;
  readonly children: ComponentChildren;
}

/** An SVG in map units. */
export function Sheet({ class: name = '', animationMs, children }: SheetProps): JSX.Element {
  return (
    <svg
      class={`sheet ${name}`}
      style={animationMs ? { '--step-duration': `${animationMs}ms` } : undefined}
      aria-hidden="true"
    >
      <g class="scaled">{children}</g>
    </svg>
  );
}

/** A CSS translation by whole device pixels, at which a layer is sharp and is copied without resampling. */
export function offsetOf({ x, y }: Point, scale: number): string {
  const snap = (length: number): number => Math.round(length * scale * devicePixelRatio) / devicePixelRatio;
  return `translate(${snap(x)}px, ${snap(y)}px)`;
}
