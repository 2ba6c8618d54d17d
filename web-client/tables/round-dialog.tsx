import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Toast } from '../components/toast.tsx';
import { messages } from '../i18n/messages.ts';
import { useModal } from '../kit/use-modal.ts';
import { Backing, WatchFinalButton } from './backing.tsx';
import { roundName, TimeLeft } from './clocks.tsx';
import { HostControls } from './host-controls.tsx';
import { tableMessages } from './i18n/messages.ts';
import { Names } from './people.tsx';
import { Ranking } from './ranking.tsx';
import type { RoundProps } from './round-props.ts';
import { TableList, tableName } from './table-list.tsx';
import { TeamMeans } from './team-means.tsx';

const TABS = ['ranking', 'tables'] as const;
export type Tab = (typeof TABS)[number];

/** The round in full: one's table, the ranking, the other tables and the host's buttons. */
export function RoundDialog({ first, close, ...props }: RoundProps & { first: Tab; close(): void }): JSX.Element {
  const { session, room, game, round, where } = props;
  const dialog = useModal({ dismissible: true });
  const [tab, setTab] = useState(first);
  const shut = (): void => dialog.current?.close();
  const title = roundName(props) ?? game.title;
  // Nobody leaves a match that counts in order to watch another.
  const mayWatch = !round.points && (!where.own || where.own.over || where.own.friendly);
  return (
    <dialog class="drawer round-dialog" ref={dialog} aria-label={title} onClose={close}>
      <div class="stack">
        <div class="row">
          <button type="button" class="small primary" onClick={shut}>
            {messages.bar.close}
          </button>
          <h2>{title}</h2>
          <TimeLeft {...props} />
        </div>
        <HostControls {...props} withPause />
        {where.mayBack && (
          <section class="panel stack">
            <Backing {...props} />
            <WatchFinalButton {...props} />
          </section>
        )}
        {mayWatch && (
          <div class="choice-row">
            {TABS.map((name) => (
              <button key={name} type="button" class="small" aria-pressed={name === tab} onClick={() => setTab(name)}>
                {tableMessages[name]}
              </button>
            ))}
          </div>
        )}
        {mayWatch && tab === 'tables' ? (
          <TableList {...props} chosen={shut} />
        ) : (
          <>
            {where.shown && (
              <section class="panel stack">
                <h3>{tableName(props, where.shown)}</h3>
                <Names room={room} ids={where.shown.members} />
                {where.shown.friendly && <p class="muted hint">{tableMessages.friendlyHint}</p>}
              </section>
            )}
            <TeamMeans {...props} />
            <Ranking {...props} />
          </>
        )}
      </div>
      <Toast session={session} refusals={game.client.words.refusals} />
    </dialog>
  );
}
