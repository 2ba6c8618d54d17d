import type { JSX } from 'preact';
import { FIGURE_BOX, figurePaths } from './figure-art.ts';
import './figure.css';

/** It is as tall as one and a half lines of text. */
export function Figure({ look, bot }: { look: number; bot?: boolean }): JSX.Element {
  return (
    <span class="figure">
      <svg
        viewBox={Object.values(FIGURE_BOX).join(' ')}
        stroke-linecap="round"
        stroke-linejoin="round"
        aria-hidden="true"
      >
        {figurePaths(look, bot).map(({ d, fill = 'none', stroke, width }) => (
          <path key={d} d={d} fill={fill} stroke={stroke} stroke-width={width} />
        ))}
      </svg>
    </span>
  );
}
