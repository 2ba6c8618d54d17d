/** The banners over a rescue's map: results, rewinds and votes. */
import type { ComponentChildren, JSX } from 'preact';
import { type RescueView, TICKS_PER_SECOND, type Vote } from '../../../../shared/games/lemmings/view.ts';
import { Badge } from '../../../kit/badge.tsx';
import { Deadline } from '../../../kit/deadline.tsx';
import { messages } from '../i18n/messages.ts';
import { isPending, type LemmingsTable, myOccupant, nameAt, send } from '../table.ts';
import { useKeys } from './controls.tsx';
import { tallyOf } from './verdict.ts';

interface Props {
  readonly table: LemmingsTable;
  readonly view: RescueView;
}

/** It asks first even with company, because a vote that the others let run out passes. */
export async function propose(table: LemmingsTable, type: 'restart' | 'give-up'): Promise<void> {
  const action = type === 'restart' ? messages.controls.restart : messages.controls.giveUp;
  if (await table.confirm({ title: messages.confirm[type], action })) send(table, { type });
}

export function isChoosingRewind(table: LemmingsTable, { choosing = [] }: RescueView): boolean {
  return choosing.some((seat) => seat === myOccupant(table)?.seat);
}

export function Banner({
  title,
  detail,
  children,
}: {
  title: string;
  detail?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section class="lemmings-banner panel">
      <h3 aria-live="assertive">{title}</h3>
      {detail && <p class="muted">{detail}</p>}
      {children && <div class="choices">{children}</div>}
    </section>
  );
}

export function RescueBanner({ table, view }: Props): JSX.Element | null {
  const { vote, status } = view;
  if (table.stage.value === 'over') return null;
  if (vote) return <VotePrompt table={table} view={view} vote={vote} />;
  if (isChoosingRewind(table, view)) return <RewindPrompt table={table} view={view} />;
  if (status === 'going') return null;
  return (
    <Banner title={messages.endings[status]} detail={tallyOf(view)}>
      {status !== 'won' && myOccupant(table) && (
        <>
          <Choice
            label={messages.controls.rewind}
            pending={isPending(table, { type: 'choose-rewind' })}
            primary
            press={() => send(table, { type: 'choose-rewind', on: true })}
          />
          <Choice
            label={messages.controls.restart}
            pending={isPending(table, { type: 'restart' })}
            press={() => propose(table, 'restart')}
          />
          <Choice
            label={messages.controls.giveUp}
            pending={isPending(table, { type: 'give-up' })}
            press={() => propose(table, 'give-up')}
          />
        </>
      )}
    </Banner>
  );
}

function RewindPrompt({ table, view }: Props): JSX.Element {
  const cancel = (): void => send(table, { type: 'choose-rewind', on: false });
  useKeys(['Escape'], cancel);
  return (
    <Banner title={messages.rewinds.title}>
      {view.rewinds
        .filter((to) => to < view.turn || to === view.rewinds[0])
        .reverse()
        .map((to, index) => (
          <Choice
            key={to}
            label={to === 0 ? messages.rewinds.start : messages.rewinds.ago(secondsBack(view, to))}
            primary={index === 0}
            pending={isPending(table, { type: 'rewind', to })}
            press={() => send(table, { type: 'rewind', to })}
          />
        ))}
      <Choice label={messages.cancel} pending={isPending(table, { type: 'choose-rewind' })} press={cancel} />
    </Banner>
  );
}

function VotePrompt({ table, view, vote }: Props & { vote: Vote }): JSX.Element {
  const { proposal, deadline } = vote;
  const occupants = table.occupants.value;
  const me = myOccupant(table);
  const name = nameAt(table, vote.by === undefined ? vote.yes[0] : vote.by);
  const title =
    proposal.type === 'rewind'
      ? messages.vote.rewind(name, secondsBack(view, proposal.to ?? 0))
      : messages.vote[proposal.type](name);
  const cast = (yes: boolean): void => send(table, { type: 'vote', yes });
  useKeys(['y'], () => cast(true));
  useKeys(['n'], () => cast(false));
  return (
    <Banner title={title}>
      {(['yes', 'no'] as const).map((side) => (
        <button
          key={side}
          type="button"
          disabled={!me}
          aria-busy={isPending(table, { type: 'vote', yes: side === 'yes' })}
          aria-pressed={me && vote[side].includes(me.seat)}
          onClick={() => cast(side === 'yes')}
        >
          {messages.vote[side]}
          {occupants.map(({ seat, look }) => vote[side].includes(seat) && <Badge key={seat} look={look} />)}
        </button>
      ))}
      <Deadline at={deadline} now={() => table.now()} format={messages.seconds} />
    </Banner>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly primary?: boolean;
  readonly pending?: boolean;
  press(): void;
}

function Choice({ label, primary, pending, press }: ChoiceProps): JSX.Element {
  return (
    <button type="button" class={primary ? 'primary' : undefined} aria-busy={pending} onClick={press}>
      {label}
    </button>
  );
}

function secondsBack({ turn }: RescueView, to: number): number {
  return Math.ceil((turn - to) / TICKS_PER_SECOND);
}
