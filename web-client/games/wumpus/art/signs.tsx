/** The small signs that the map and its legend share. Each is centred on the origin. */
import type { JSX } from 'preact';
import type { DangerKind } from '../../../../shared/games/wumpus/view.ts';
import { SENSES } from './descent-icons.ts';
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

export function Sense({ kind }: { kind: DangerKind }): JSX.Element {
  return (
    <g>
      <circle r="15" fill="#1a1020" />
      <Drawing picture={SENSES[kind]} size={22} />
    </g>
  );
}

const QUERY = 'M7-14c1-4 8-4 7 1 0 2-3 2-3 5m0 4v.1';

/** In a descent: a sense that has yet to be brought to a room. */
export function Unsensed({ kind }: { kind: DangerKind }): JSX.Element {
  return (
    <g class="wumpus-warning unsensed">
      <circle r="13" />
      <Drawing picture={SENSES[kind]} size={18} />
      <path class="query-edge" d={QUERY} />
      <path class="query" d={QUERY} />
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
