import type { JSX } from 'preact';
import { lookOf } from '../../kit/looks.ts';
import './figure.css';

/** For each look, where its shape has room for a face. */
// biome-ignore format: a table
const FACES = [[12, 10], [12, 14], [12, 10], [12, 11], [12, 11], [12, 10], [12, 11], [12, 10], [12, 11], [8, 12], [12, 13], [12, 6]];
const INK = '#1a1020';

/** A player's shape with a face and legs, as tall as one and a half lines of text. A bot has an aerial. */
export function Figure({ look, bot }: { look: number; bot?: boolean }): JSX.Element {
  const { colour, shape } = lookOf(look);
  const [x = 12, y = 10] = FACES[look % FACES.length] ?? [];
  return (
    <span class="figure">
      <svg viewBox="-1 -3 26 34" aria-hidden="true">
        <path
          d="M10 16l-1.5 13h-3M14 16l1.5 13h3"
          fill="none"
          stroke="#b7a9b8"
          stroke-width="2"
          stroke-linecap="round"
        />
        {bot && <path d="M12 8V-1m-2 0h4" stroke="#b7a9b8" stroke-width="1.6" stroke-linecap="round" />}
        <path d={shape} fill={colour} stroke={colour} stroke-width="1.2" stroke-linejoin="round" />
        <g transform={`translate(${x} ${y})`}>
          {bot ? (
            <path d="M-5-2h10v4h-10z" fill={INK} />
          ) : (
            <path
              d="M-5.4 0a2.6 3 0 1 0 5.2 0a2.6 3 0 1 0-5.2 0M.2 0a2.6 3 0 1 0 5.2 0a2.6 3 0 1 0-5.2 0"
              fill="#fff"
              stroke={INK}
              stroke-width="0.5"
            />
          )}
          <path d="M-2.4.3v.1M2.4.3v.1" stroke={bot ? '#7fe08a' : INK} stroke-width="2.4" stroke-linecap="round" />
        </g>
      </svg>
    </span>
  );
}
