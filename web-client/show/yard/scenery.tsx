import type { JSX } from 'preact';

const LAMPS = ['#ffc44d', '#ff7a90', '#5cc8ff', '#7fe08a', '#ff9a52', '#c79bff'];
const LAMP_COUNT = 15;
/** Where each star is, in hundredths of the yard's width and height. */
// biome-ignore format: a table
const STARS = [[4, 24], [11, 41], [19, 19], [27, 52], [35, 27], [46, 46], [58, 22], [66, 55], [73, 33], [82, 18], [89, 47], [96, 29]];

/** A garden at night, under a string of lamps. It stretches to any size, and never moves. */
export function Scenery(): JSX.Element {
  return (
    <div class="scenery" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 80C14 70 26 72 40 79S70 66 100 77V100H0z" fill="#1d1a33" />
        <path d="M0 90C22 80 38 92 58 87S86 82 100 88V100H0z" fill="#172a2b" />
        <path d="M0 97C30 92 64 99 100 95V100H0z" fill="#1b3a2e" />
        <path class="stars" d={STARS.map(([x, y]) => `M${x} ${y}h.01`).join('')} />
      </svg>
      <div class="lamps">
        {Array.from({ length: LAMP_COUNT }, (_, index) => (
          <span key={index} style={{ color: LAMPS[index % LAMPS.length] }} />
        ))}
      </div>
    </div>
  );
}
