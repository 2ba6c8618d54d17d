/** The panels round the map: round and arrows, warnings and team. */
import type { JSX } from 'preact';
import type { HunterView, VariantName } from '../../../../shared/games/wumpus/view.ts';
import { Badge, NameTag } from '../../../kit/badge.tsx';
import { bidiIsolate } from '../../../kit/bidi.ts';
import { Deadline } from '../../../kit/deadline.tsx';
import { Icon, PICTURES } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { memoByContent } from '../state/memo.ts';
import { useSelector } from '../state/selectors.ts';
import { describeWarnings } from './descriptions.ts';

interface Props {
  readonly controls: Controls;
}

/** On a phone, a larger team is a row of badges, and only the last hunter to choose is named. */
const MAX_NAMED = 4;

export function Status({ controls }: Props): JSX.Element {
  const { round, arrows, quiver, deadline, isOffered } = useSelector(() => {
    const { round, arrows, quiver, deadline, result } = controls.view;
    const isTimed = controls.table.stage.value !== 'over' && !controls.step;
    return { round, arrows, quiver, deadline: isTimed ? deadline : null, isOffered: round === 1 && !result };
  });
  return (
    <header class="wumpus-status">
      <h2>{messages.round(round)}</h2>
      {deadline !== null && <Deadline at={deadline} now={controls.table.now} format={messages.seconds} />}
      <Quiver variant={controls.layout.variant} arrows={arrows} size={quiver} />
      <button
        type="button"
        class={isOffered ? 'small offered' : 'small'}
        aria-label={messages.help.title}
        onClick={() => {
          controls.showsHelp.value = true;
        }}
      >
        {isOffered ? messages.help.title : '?'}
      </button>
    </header>
  );
}

const Quiver = memoByContent(({ variant, arrows, size }: { variant: VariantName; arrows: number; size: number }) => {
  const ammunition = messages.variants[variant].ammunition(arrows);
  return (
    <span class="quiver" role="status" title={ammunition}>
      <span class="unseen">{ammunition}</span>
      {Array.from({ length: size }, (_, index) => (
        <span key={index} class={index < arrows ? undefined : 'spent'}>
          <Icon picture={PICTURES[variant].shot} />
        </span>
      ))}
    </span>
  );
});

export function Senses({ controls }: Props): JSX.Element | null {
  const senses = useSelector(() => {
    const { view, me, step } = controls;
    if (!me?.alive || view.result) return null;
    const warnings = step ? null : view.notes.find(({ room }) => room === me.room)?.warnings;
    return { room: me.room, look: controls.personIn(me.seat).look, warnings };
  });
  if (!senses) return null;
  const { room, look, warnings } = senses;
  const { variant } = controls.layout;
  return (
    <section class="wumpus-senses" id="wumpus-senses" role="status" aria-busy={!warnings}>
      <h3>
        <Badge look={look} /> {messages.youAreIn(room)}
      </h3>
      {warnings &&
        describeWarnings(variant, warnings).map((sense, index) => (
          <p key={sense} class={warnings[index] ? undefined : 'muted'}>
            {warnings[index] && <Icon picture={PICTURES[variant][warnings[index]]} />}
            {sense}
          </p>
        ))}
    </section>
  );
}

interface Teammate {
  readonly name: string;
  readonly look: number;
  readonly doing: string;
  readonly isAlive: boolean;
  readonly isAwaited: boolean;
  readonly isNamed: boolean;
  readonly isShooting: boolean;
}

export function Team({ controls }: Props): JSX.Element {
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
      isAlive: hunter.alive,
      isAwaited,
      isNamed: hunters.length <= MAX_NAMED || (isAwaited && awaited.length === 1),
      isShooting: isChoosing && hunter.choice?.type === 'shoot',
    };
  });
}

const TeamEntry = memoByContent(({ variant, teammate }: { variant: VariantName; teammate: Teammate }) => {
  const { name, look, doing, isAlive, isAwaited, isNamed, isShooting } = teammate;
  return (
    <li
      class={`${isAwaited ? 'awaited' : ''} ${isAlive ? '' : 'fallen'} ${isNamed ? '' : 'badge-only'}`}
      title={`${bidiIsolate(name)} ${doing}`}
    >
      <NameTag look={look} name={name} />
      <span class="doing">
        {isShooting && <Icon picture={PICTURES[variant].shot} />}
        {doing}
      </span>
    </li>
  );
});

function describeChoice({ alive, away, choice }: HunterView): string {
  if (!alive) return messages.doing.fallen;
  if (!choice) return away ? messages.doing.away : messages.doing.choosing;
  if (choice.type === 'wait') return messages.doing.wait;
  return choice.type === 'move' ? messages.doing.move(choice.room) : messages.route(choice.path);
}
