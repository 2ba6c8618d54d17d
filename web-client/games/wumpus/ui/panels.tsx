/** The panels round the map: round and arrows, and warnings. */
import type { JSX } from 'preact';
import type { DangerKind, Note, VariantName } from '../../../../shared/games/wumpus/view.ts';
import { Badge } from '../../../kit/badge.tsx';
import { Deadline } from '../../../kit/deadline.tsx';
import { Icon, PICTURES } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { memoByContent } from '../state/memo.ts';
import { useSelector } from '../state/selectors.ts';
import { OwnSenses, type Reading, RoomReading } from './descent-panels.tsx';
import { describeWarnings } from './descriptions.ts';

interface Props {
  readonly controls: Controls;
}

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
      <Quiver variant={controls.layout.variant} arrows={arrows} size={Math.max(quiver, arrows)} />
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
    const note = step ? undefined : view.notes.find(({ room }) => room === me.room);
    return { room: me.room, look: controls.personIn(me.seat).look, note, own: me.senses };
  });
  if (!senses) return null;
  const { room, look, note, own } = senses;
  const warnings = note?.warnings;
  const { variant } = controls.layout;
  return (
    <section class="wumpus-senses" id="wumpus-senses" role="status" aria-busy={!warnings}>
      <h3>
        <Badge look={look} /> {messages.youAreIn(room)}
      </h3>
      {own && <OwnSenses senses={own} />}
      {own && note && (
        <div class="readings">
          {controls.kinds.map((kind) => (
            <RoomReading key={kind} kind={kind} reading={readingOf(note, kind)} />
          ))}
        </div>
      )}
      {!own &&
        warnings &&
        describeWarnings(variant, warnings).map((sense, index) => (
          <p key={sense} class={warnings[index] ? undefined : 'muted'}>
            {warnings[index] && <Icon picture={PICTURES[variant][warnings[index]]} />}
            {sense}
          </p>
        ))}
    </section>
  );
}

function readingOf({ warnings, stale }: Note, kind: DangerKind): Reading {
  if (!warnings || stale.includes(kind)) return 'unknown';
  return warnings.includes(kind) ? 'near' : 'clear';
}
