/** The list of hunters, with what each has chosen. */
import type { JSX } from 'preact';
import type { DangerKind, HunterView, VariantName } from '../../../../shared/games/wumpus/view.ts';
import { NameTag } from '../../../kit/badge.tsx';
import { bidiIsolate } from '../../../kit/bidi.ts';
import { Icon, PICTURES } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { memoByContent } from '../state/memo.ts';
import { useSelector } from '../state/selectors.ts';
import { SenseIcons } from './descent-panels.tsx';

/** On a phone, a larger team is a row of badges, and only the last hunter to choose is named. */
const MAX_NAMED = 4;

interface Teammate {
  readonly name: string;
  readonly look: number;
  readonly doing: string;
  readonly senses: readonly DangerKind[];
  readonly isAlive: boolean;
  readonly isAwaited: boolean;
  readonly isNamed: boolean;
  readonly isShooting: boolean;
}

export function Team({ controls }: { controls: Controls }): JSX.Element {
  const team = useSelector(() => teamOf(controls));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so a keyboard must be able to focus it.
    <ul class="wumpus-team" aria-label={messages.team} tabIndex={0}>
      {team.map((teammate, place) => (
        <TeamEntry key={place} variant={controls.layout.variant} teammate={teammate} />
      ))}
    </ul>
  );
}

function teamOf(controls: Controls): Teammate[] {
  const { hunters, result } = controls.view;
  const isChoosing = !result && !controls.step;
  const awaited = hunters.filter(({ alive, away, choice }) => isChoosing && alive && !away && !choice);
  return hunters.map((hunter) => {
    const { name, look } = controls.personIn(hunter.seat);
    const isAwaited = awaited.includes(hunter);
    return {
      name,
      look,
      doing: isChoosing || !hunter.alive ? describeChoice(hunter) : '',
      senses: hunter.senses ?? [],
      isAlive: hunter.alive,
      isAwaited,
      isNamed: hunters.length <= MAX_NAMED || (isAwaited && awaited.length === 1),
      isShooting: isChoosing && hunter.choice?.type === 'shoot',
    };
  });
}

const TeamEntry = memoByContent(({ variant, teammate }: { variant: VariantName; teammate: Teammate }) => {
  const { name, look, doing, senses, isAlive, isAwaited, isNamed, isShooting } = teammate;
  return (
    <li
      class={`${isAwaited ? 'awaited' : ''} ${isAlive ? '' : 'fallen'} ${isNamed ? '' : 'badge-only'}`}
      title={`${bidiIsolate(name)} ${doing}`}
    >
      <NameTag look={look} name={name} />
      {senses.length > 0 && <SenseIcons senses={senses} />}
      <span class="doing">
        {isShooting && <Icon picture={PICTURES[variant].shot} />}
        {doing}
      </span>
    </li>
  );
});

function describeChoice({ alive, away, choice, climbsIn }: HunterView): string {
  if (!alive) return climbsIn ? messages.descent.down : messages.doing.fallen;
  if (!choice) return away ? messages.doing.away : messages.doing.choosing;
  if (choice.type === 'wait') return messages.doing.wait;
  if (choice.type === 'haul') return messages.descent.hauls(choice.room);
  return choice.type === 'move' ? messages.doing.move(choice.room) : messages.route(choice.path);
}
