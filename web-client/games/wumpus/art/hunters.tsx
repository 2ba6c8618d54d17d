import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SeatId } from '../../../../shared/game.ts';
import type { DangerKind, HunterView, VariantName } from '../../../../shared/games/wumpus/view.ts';
import { lookOf } from '../../../kit/looks.ts';
import type { Point } from '../../../kit/math.ts';
import { type Spot, useWalk } from '../animation/use-walk.ts';
import { messages } from '../i18n/messages.ts';
import type { Controls, Person } from '../input/controls.ts';
import { Sheet } from '../map/layers.tsx';
import { memoByContent } from '../state/memo.ts';
import { useSelector } from '../state/selectors.ts';
import { Drawing, PICTURES, SIGNS } from './icons.tsx';
import { Sense } from './signs.tsx';

/** Twelve hunters then fit in two rows, without covering the number of the room below. */
const MAX_PER_ROW = 6;
/** With more hunters in a room, only the viewer's own name, or the featured one, is drawn. */
const MAX_NAMES = 2;
const MAX_LARGE_TOKENS = 3;
/** In map units. A longer name than `FULL_SIZE_LENGTH` is drawn smaller, to keep clear of the next rooms' numbers. */
const NAME_SIZE = 19;
const FULL_SIZE_LENGTH = 10;
const MAX_LABEL_LENGTH = 14;
/** In map units: the space between two tokens, for the sign of a sense. */
const SENSE_ROOM = 12;
/** How long a token takes to make room for another, outside a round's animation. */
const SHUFFLE_MS = 300;

interface Token {
  readonly person: Person;
  readonly size: number;
  readonly isAlive: boolean;
  readonly isWaiting: boolean;
  /** Empty unless they set the hunter apart, and there is room to draw them. */
  readonly senses: readonly DangerKind[];
  /** What is happening to the hunter in this step, if that has an animation. */
  readonly action: { readonly type: 'seized' | 'dropped' | 'fell'; readonly ms: number } | null;
  /** From the token to its name, in map units. */
  readonly nameAt: Point | null;
}

interface HuntersProps {
  readonly controls: Controls;
  readonly scale: ReadonlySignal<number>;
}

export function Hunters({ controls, scale }: HuntersProps): JSX.Element {
  const hunters = useSelector(() => controls.view.hunters.map((hunter) => placeHunter(controls, hunter)));
  return (
    <>
      {hunters.map(({ seat, spot, token }) => (
        <Hunter key={seat} controls={controls} scale={scale} spot={spot} token={token} />
      ))}
    </>
  );
}

function placeHunter(controls: Controls, hunter: HunterView): { seat: SeatId; spot: Spot; token: Token } {
  const { view, layout, step } = controls;
  const { seat } = hunter;
  const person = controls.personIn(seat);
  const crowd = view.hunters.filter(({ room }) => room === hunter.room);
  const place = crowd.indexOf(hunter);
  const row = Math.floor(place / MAX_PER_ROW);
  const inRow = Math.min(MAX_PER_ROW, crowd.length - row * MAX_PER_ROW);
  const size = crowd.length > MAX_LARGE_TOKENS ? 17 : 27;
  const { senses: all = [] } = hunter;
  const senses = all.length < view.kinds.length && crowd.length <= MAX_LARGE_TOKENS ? all : [];
  const pitch = size + (view.descent && crowd.length <= MAX_LARGE_TOKENS ? SENSE_ROOM : 2);
  const [across, down] = [((place % MAX_PER_ROW) - (inRow - 1) / 2) * pitch, 26 + row * size];
  const nameLine = crowd.length > MAX_NAMES ? Math.ceil(crowd.length / MAX_PER_ROW) - 1 : place;
  const carried = step?.flying?.type === 'dropped' && step.flying.seat === seat ? step.flying : undefined;
  const type = (carried ?? step?.entries.find((entry) => 'seat' in entry && entry.seat === seat))?.type;
  const { room } = carried ?? hunter;
  return {
    seat,
    spot: { room, x: layout.at(room).x + across, y: layout.at(room).y + down },
    token: {
      person,
      size,
      senses,
      isAlive: hunter.alive,
      isWaiting: !step && hunter.choice?.type === 'wait',
      action: step && (type === 'seized' || type === 'dropped' || type === 'fell') ? { type, ms: step.ms } : null,
      nameAt:
        person.mine || person.featured || crowd.length <= MAX_NAMES
          ? { x: -across, y: 51 - down + nameLine * 18 }
          : null,
    },
  };
}

/** Each hunter is a layer, so that a walk paints nothing. */
function Hunter({ controls, scale, spot, token }: HuntersProps & { spot: Spot; token: Token }): JSX.Element {
  const layer = useWalk(controls.layout, spot, controls.animation.peek().step?.ms ?? SHUFFLE_MS, scale);
  return (
    <div class="layer" ref={layer}>
      <TokenArt variant={controls.layout.variant} token={token} />
    </div>
  );
}

const TokenArt = memoByContent(({ variant, token }: { variant: VariantName; token: Token }) => {
  const { person, size, isAlive, isWaiting, senses, action, nameAt } = token;
  const { name, look, colour, mine, featured } = person;
  const label = mine ? messages.you : labelOf(name);
  return (
    <div class={isAlive ? 'token' : 'token fallen'}>
      <Sheet class={action?.type} animationMs={action?.ms}>
        {action && action.type !== 'fell' && (
          <g transform="translate(0 -26)">
            <Drawing picture={PICTURES[variant].bats} size={56} />
          </g>
        )}
        {featured && <circle class="spotlight" r={size * 0.85} />}
        <path
          d={lookOf(look).shape}
          transform={`scale(${size / 24}) translate(-12 -12)`}
          fill={colour}
          stroke={mine || featured ? '#fff' : '#1a1020'}
          stroke-width="2.5"
        />
        {!isAlive && <Drawing picture={SIGNS.wipe} size={size * 0.7} />}
        {isWaiting && <Drawing picture={SIGNS.wait} size={size * 0.55} />}
        {senses.map((kind, index) => (
          <g key={kind} transform={`translate(${index === 0 ? 16 : -16} 7) scale(0.75)`}>
            <Sense kind={kind} />
          </g>
        ))}
      </Sheet>
      {nameAt && (
        <Sheet>
          <text
            class="name"
            {...nameAt}
            fill={colour}
            font-size={NAME_SIZE * Math.min(1, FULL_SIZE_LENGTH / label.length)}
          >
            {label}
          </text>
        </Sheet>
      )}
    </div>
  );
});

/** The name, or else its first word, if that can be read on the map. The team list has every name whole. */
function labelOf(name: string): string {
  return [name, ...name.split(' ', 1)].find(({ length }) => length <= MAX_LABEL_LENGTH) ?? '';
}
