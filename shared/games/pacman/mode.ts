import type { PacmanView } from './view.ts';

/** In seconds: scatter, chase, scatter and so on. After the last phase the ghosts chase permanently. */
const PHASES = [7, 20, 7, 20, 5, 20, 5];

/** `seconds` counts from the start of a life, and leaves out the time spent in fright. */
export function modeAfter(seconds: number): PacmanView['mode'] {
  let left = seconds;
  for (const [index, phase] of PHASES.entries()) {
    if (left < phase) return index % 2 === 0 ? 'scatter' : 'chase';
    left -= phase;
  }
  return 'chase';
}
