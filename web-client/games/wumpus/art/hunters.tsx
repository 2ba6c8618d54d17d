import type { JSX } from 'preact';
import type { HunterView } from '../../../../shared/games/wumpus/view.ts';
import { lookOf } from '../../../kit/looks.ts';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { Drawing, PICTURES, SIGNS } from './icons.tsx';

/** Twelve then stand in two rows, and keep off the number of the room below. */
const MOST_IN_A_ROW = 6;
/** In a bigger crowd only your own name fits. The list of hunters has the rest. */
const MOST_NAMES = 3;
const MOST_LETTERS = 10;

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
  const { view, plan } = controls;
  const { beat } = controls.scene.value;
  const { name, look, colour, mine } = controls.personIn(hunter.seat);
  const crowd = view.hunters.filter(({ room }) => room === hunter.room);
  const place = crowd.indexOf(hunter);
  const row = Math.floor(place / MOST_IN_A_ROW);
  const inRow = Math.min(MOST_IN_A_ROW, crowd.length - row * MOST_IN_A_ROW);
  const size = crowd.length > MOST_NAMES ? 17 : 27;
  const [across, down] = [((place % MOST_IN_A_ROW) - (inRow - 1) / 2) * (size + 2), 26 + row * size];
  const nameLine = crowd.length > MOST_NAMES ? Math.ceil(crowd.length / MOST_IN_A_ROW) - 1 : place;
  const carried = beat?.flying?.type === 'dropped' && beat.flying.seat === hunter.seat ? beat.flying : undefined;
  const deed = (carried ?? beat?.entries.find((entry) => 'seat' in entry && entry.seat === hunter.seat))?.type ?? '';
  const { x, y } = plan.at((carried ?? hunter).room);
  const letters = [...name];
  const shortName = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : name;
  return (
    <g
      class={`token ${deed} ${hunter.alive ? '' : 'fallen'}`}
      style={{ transform: `translate(${x + across}px, ${y + down}px)` }}
    >
      <g class="body">
        {(deed === 'seized' || deed === 'dropped') && (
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
          {!beat && hunter.choice?.type === 'wait' && <Drawing picture={SIGNS.wait} size={size * 0.55} />}
        </g>
      </g>
      {(mine || crowd.length <= MOST_NAMES) && (
        <text class="name" x={-across} y={51 - down + nameLine * 18} fill={colour}>
          {mine ? messages.you : shortName}
        </text>
      )}
    </g>
  );
}
