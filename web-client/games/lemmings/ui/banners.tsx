/** The banners over a rescue's map: results, confirmations and votes. */
import type { ComponentChildren, JSX } from 'preact';
import { type Proposal, type RescueView, TICKS_PER_SECOND, type Vote } from '../../../../shared/games/lemmings/view.ts';
import { Badge } from '../../../kit/badge.tsx';
import { Deadline } from '../../../kit/deadline.tsx';
import { messages } from '../i18n/messages.ts';
import { type LemmingsTable, myOccupant, send } from '../table.ts';
import { useKeys } from './controls.tsx';

export type Question = Proposal['type'];

interface Props {
  readonly table: LemmingsTable;
  readonly view: RescueView;
  /** The proposal that this player is being asked to confirm. */
  readonly question: Question | null;
  ask(question: Question | null): void;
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

export function RescueBanner(props: Props): JSX.Element | null {
  const { table, view, question, ask } = props;
  const { vote, status } = view;
  if (table.stage.value === 'over') return null;
  if (vote) return <VotePrompt table={table} view={view} vote={vote} />;
  if (question) return <ProposalPrompt {...props} question={question} />;
  if (status === 'going') return null;
  return (
    <Banner title={messages.endings[status]} detail={messages.tally(view.saved, view.goal)}>
      {status !== 'won' && myOccupant(table) && (
        <>
          <Choice label={messages.controls.rewind} primary press={() => ask('rewind')} />
          <Choice label={messages.controls.restart} press={() => send(table, { type: 'restart' })} />
          <Choice label={messages.controls.giveUp} press={() => send(table, { type: 'give-up' })} />
        </>
      )}
    </Banner>
  );
}

function ProposalPrompt({ table, view, question, ask }: Props & { question: Question }): JSX.Element {
  const propose = (proposal: Proposal): void => {
    send(table, proposal);
    ask(null);
  };
  useKeys(['Escape'], () => ask(null));
  return (
    <Banner title={question === 'rewind' ? messages.rewinds.title : messages.confirm[question]}>
      {question === 'rewind' ? (
        view.rewinds
          .filter((to) => to < view.turn || to === view.rewinds[0])
          .toReversed()
          .map((to, index) => (
            <Choice
              key={to}
              label={to === 0 ? messages.rewinds.start : messages.rewinds.ago(secondsBack(view, to))}
              primary={index === 0}
              press={() => propose({ type: 'rewind', to })}
            />
          ))
      ) : (
        <Choice label={messages.vote.yes} primary press={() => propose({ type: question })} />
      )}
      <Choice label={messages.cancel} press={() => ask(null)} />
    </Banner>
  );
}

function VotePrompt({ table, view, vote }: Pick<Props, 'table' | 'view'> & { vote: Vote }): JSX.Element {
  const { proposal, deadline } = vote;
  const occupants = table.occupants.value;
  const me = myOccupant(table);
  const name = occupants.find(({ seat }) => seat === vote.yes[0])?.name ?? messages.vote.someone;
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

function Choice({ label, primary, press }: { label: string; primary?: boolean; press(): void }): JSX.Element {
  return (
    <button type="button" class={primary ? 'primary' : undefined} onClick={press}>
      {label}
    </button>
  );
}

function secondsBack({ turn }: RescueView, to: number): number {
  return Math.ceil((turn - to) / TICKS_PER_SECOND);
}
