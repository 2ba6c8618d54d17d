import type { JSX } from 'preact';
import type { HunterView } from '../../../../shared/games/wumpus/view.ts';
import { lookOf } from '../../../kit/looks.ts';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { Drawing, PICTURES, SIGNS } from './icons.tsx';

/** Twelve hunters then fit in two rows, without covering the number of the room below. */
const MAX_PER_ROW = 6;
/** With more hunters in a room, only the viewer's own name is drawn. */
const MAX_NAMES = 2;
const MAX_LARGE_TOKENS = 3;
/** In map units. A longer name than `FULL_SIZE_LENGTH` is drawn smaller, to keep clear of the next rooms' numbers. */
const NAME_SIZE = 19;
const FULL_SIZE_LENGTH = 10;
const MAX_LABEL_LENGTH = 14;

export function Hunters({ controls }: { controls: Controls }): JSX.Element {
  return (
    <>
      {controls.view.hunters.map((hunter) => (
        <Token key={hunter.seat} controls={controls} hunter={hunter} />
      ))}
    </>
  );
}

function Token({ controls, hunter }: { controls: Controls; hunter: HunterView }): JSX.Element {
  const { view, layout } = controls;
  const { step } = controls.animation.value;
  const { name, look, colour, mine } = controls.personIn(hunter.seat);
  const crowd = view.hunters.filter(({ room }) => room === hunter.room);
  const place = crowd.indexOf(hunter);
  const row = Math.floor(place / MAX_PER_ROW);
  const inRow = Math.min(MAX_PER_ROW, crowd.length - row * MAX_PER_ROW);
  const size = crowd.length > MAX_LARGE_TOKENS ? 17 : 27;
  const [across, down] = [((place % MAX_PER_ROW) - (inRow - 1) / 2) * (size + 2), 26 + row * size];
  const nameLine = crowd.length > MAX_NAMES ? Math.ceil(crowd.length / MAX_PER_ROW) - 1 : place;
  const carried = step?.flying?.type === 'dropped' && step.flying.seat === hunter.seat ? step.flying : undefined;
  const action = (carried ?? step?.entries.find((entry) => 'seat' in entry && entry.seat === hunter.seat))?.type ?? '';
  const { x, y } = layout.at((carried ?? hunter).room);
  const label = mine ? messages.you : labelOf(name);
  const fontSize = NAME_SIZE * Math.min(1, FULL_SIZE_LENGTH / label.length);
  return (
    <g
      class={`token ${action} ${hunter.alive ? '' : 'fallen'}`}
      style={{ transform: `translate(${x + across}px, ${y + down}px)` }}
    >
      <g class="body">
        {(action === 'seized' || action === 'dropped') && (
          <g transform="translate(0 -26)">
            <Drawing picture={PICTURES[view.variant].bats} size={56} />
          </g>
        )}
        <path
          d={lookOf(look).shape}
          transform={`scale(${size / 24}) translate(-12 -12)`}
          fill={colour}
          stroke={mine ? '#fff' : '#1a1020'}
          stroke-width="2.5"
        />
        <g style={{ color: '#1a1020' }}>
          {!hunter.alive && <Drawing picture={SIGNS.wipe} size={size * 0.7} />}
          {!step && hunter.choice?.type === 'wait' && <Drawing picture={SIGNS.wait} size={size * 0.55} />}
        </g>
      </g>
      {(mine || crowd.length <= MAX_NAMES) && (
        <text class="name" x={-across} y={51 - down + nameLine * 18} fill={colour} font-size={fontSize}>
          {label}
        </text>
      )}
    </g>
  );
}

/** The name, or else its first word, if that can be read on the map. The team list has every name whole. */
function labelOf(name: string): string {
  return [name, ...name.split(' ', 1)].find(({ length }) => length <= MAX_LABEL_LENGTH) ?? '';
}
