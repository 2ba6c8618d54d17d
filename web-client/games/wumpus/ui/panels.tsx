/** The panels round the map: round and arrows, warnings, team and log. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HunterView } from '../../../../shared/games/wumpus/view.ts';
import { Badge, NameTag } from '../../../kit/badge.tsx';
import { bidiIsolate } from '../../../kit/bidi.ts';
import { Deadline } from '../../../kit/deadline.tsx';
import { Icon, PICTURES } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { describeEntry, describeWarnings, subjectOf } from './descriptions.ts';

interface Props {
  readonly controls: Controls;
}

/** Only the end of the log is rendered, because twelve hunters can produce thousands of lines. */
const MAX_LOG_LINES = 150;
/** On a phone, a larger team is a row of badges, and only the last hunter to choose is named. */
const MAX_NAMED = 4;

export function Status({ controls }: Props): JSX.Element {
  const { variant, round, arrows, quiver, deadline, result } = controls.view;
  const ammunition = messages.variants[variant].ammunition(arrows);
  const isOffered = round === 1 && !result;
  return (
    <header class="wumpus-status">
      <h2>{messages.round(round)}</h2>
      {deadline !== null && controls.table.stage.value !== 'over' && !controls.animation.value.step && (
        <Deadline at={deadline} now={controls.table.now} format={messages.seconds} />
      )}
      <span class="quiver" role="status" title={ammunition}>
        <span class="unseen">{ammunition}</span>
        {Array.from({ length: quiver }, (_, index) => (
          <span key={index} class={index < arrows ? undefined : 'spent'}>
            <Icon picture={PICTURES[variant].shot} />
          </span>
        ))}
      </span>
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

export function Senses({ controls }: Props): JSX.Element | null {
  const { view, me } = controls;
  if (!me?.alive || view.result) return null;
  const warnings = controls.animation.value.step ? null : view.notes.find(({ room }) => room === me.room)?.warnings;
  return (
    <section class="wumpus-senses" id="wumpus-senses" role="status" aria-busy={!warnings}>
      <h3>
        <Badge look={controls.personIn(me.seat).look} /> {messages.youAreIn(me.room)}
      </h3>
      {warnings &&
        describeWarnings(view.variant, warnings).map((sense, index) => (
          <p key={sense} class={warnings[index] ? undefined : 'muted'}>
            {warnings[index] && <Icon picture={PICTURES[view.variant][warnings[index]]} />}
            {sense}
          </p>
        ))}
    </section>
  );
}

export function Team({ controls }: Props): JSX.Element {
  const { hunters, result, variant } = controls.view;
  const isChoosing = !result && !controls.animation.value.step;
  const awaited = hunters.filter(({ alive, away, choice }) => isChoosing && alive && !away && !choice);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so a keyboard must be able to focus it.
    <ul class="wumpus-team" aria-label={messages.team} tabIndex={0}>
      {hunters.map((hunter) => {
        const { name, look } = controls.personIn(hunter.seat);
        const isAwaited = awaited.includes(hunter);
        const isNamed = hunters.length <= MAX_NAMED || (isAwaited && awaited.length === 1);
        const doing = isChoosing || !hunter.alive ? describeChoice(hunter) : '';
        return (
          <li
            key={hunter.seat}
            class={`${isAwaited ? 'awaited' : ''} ${hunter.alive ? '' : 'fallen'} ${isNamed ? '' : 'badge-only'}`}
            title={`${bidiIsolate(name)} ${doing}`}
          >
            <NameTag look={look} name={name} />
            <span class="doing">
              {isChoosing && hunter.choice?.type === 'shoot' && <Icon picture={PICTURES[variant].shot} />}
              {doing}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function describeChoice({ alive, away, choice }: HunterView): string {
  if (!alive) return messages.doing.fallen;
  if (!choice) return away ? messages.doing.away : messages.doing.choosing;
  if (choice.type === 'wait') return messages.doing.wait;
  return choice.type === 'move' ? messages.doing.move(choice.room) : messages.route(choice.path);
}

export function Log({ controls }: Props): JSX.Element {
  const { log, variant } = controls.view;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    // A new observer fires once at the start, which scrolls to the new line, and again on every resize.
    const observer = new ResizeObserver(() => box.scrollTo(0, box.scrollHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, [log.length]);
  const first = Math.max(0, log.length - MAX_LOG_LINES);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the log scrolls, so a keyboard must be able to focus it.
    <div class="wumpus-log" tabIndex={0} role="log" aria-label={messages.log.title} ref={element}>
      {log.slice(first).map((entry, index) => {
        const subject = 'seat' in entry ? subjectOf(controls, entry.seat, first + index) : undefined;
        return (
          <p
            key={first + index}
            class={`${entry.type} ${entry.round === log[first + index - 1]?.round ? '' : 'opens'} ${subject ? 'badged' : ''}`}
          >
            {subject && <Badge look={subject.look} />}
            {describeEntry(variant, entry, bidiIsolate(subject?.name ?? '')).join(' ')}
          </p>
        );
      })}
    </div>
  );
}
