/** The small signs that the map and its legend share. Each is centred on the origin. */
import type { JSX } from 'preact';
import { Drawing, type Picture } from './icons.tsx';

export function Strike({ reach }: { reach: number }): JSX.Element {
  return <path class="wumpus-strike" d={`M${-reach} ${reach}L${reach} ${-reach}`} />;
}

/** `unsure` means that nothing was sensed, but the hazard has moved since and may be near now. */
export type WarningState = 'fresh' | 'stale' | 'unsure';

export function Warning({ picture, state }: { picture: Picture; state: WarningState }): JSX.Element {
  return (
    <g class={`wumpus-warning ${state}`}>
      <circle r="15" />
      <Drawing picture={picture} size={22} />
      {state === 'stale' && <Strike reach={10} />}
      {state === 'unsure' && <text>?</text>}
    </g>
  );
}

export function Flag({ picture, colour }: { picture: Picture; colour: string }): JSX.Element {
  return (
    <g>
      <path d="M-14 22V-13h31l-4 12 4 12h-31" fill="#1a1020" stroke={colour} stroke-width="2.5" />
      <Drawing picture={picture} size={19} />
    </g>
  );
}
