/** What only the big screen downloads. */

export { Invite } from '../components/invite.tsx';
export { keepAwake } from '../tv/wake-lock.ts';
export { WithHighlight } from './highlight.tsx';
export { MovingScores } from './moving-scores.tsx';
export { MusicButton } from './music/music-button.tsx';
export { Figure } from './yard/figure.tsx';
export { Yard } from './yard/yard.tsx';
