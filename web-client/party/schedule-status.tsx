import type { JSX } from 'preact';
import type { ScheduleInfo } from '../../shared/party-protocol.ts';
import { messages } from '../i18n/messages.ts';
import { confirm } from '../kit/confirm.tsx';
import { Deadline } from '../kit/deadline.tsx';
import { partyMessages } from './i18n/messages.ts';
import type { RoomProps } from './room-props.ts';
import { withText } from './with-text.tsx';
import '../styles/schedule.css';

type Props = RoomProps & { readonly schedule: ScheduleInfo };

/** How far the cup or night has got and what comes next, with the host's ways to step in. Without either it is empty. */
export function ScheduleStatus(props: RoomProps): JSX.Element | null {
  const { schedule } = props.room;
  return schedule ? <Status {...props} schedule={schedule} /> : null;
}

const Status = withText((props: Props): JSX.Element => {
  const { session, schedule } = props;
  const { next, held, kind } = schedule;
  const text = partyMessages.schedule;
  return (
    <section class="schedule" aria-label={text.kinds[kind]}>
      <div>
        <Progress {...props} />
        {held && <p class="display">{text.held}</p>}
        {next && !held && (
          <p class="display">
            {text.next[next.step]}{' '}
            <Deadline at={next.left} now={() => session.sinceRoom()} format={messages.party.seconds} />
          </p>
        )}
      </div>
      {session.isHost.value && <Controls {...props} />}
    </section>
  );
});

function Progress({ session, room, schedule: { kind, round, rounds, left, held } }: Props): JSX.Element {
  const text = partyMessages.schedule;
  const numbered = rounds ? text.roundOf(round, rounds) : text.round(round);
  const stage = room.round?.kind === 'final' ? text.final : round > 0 && numbered;
  const standsStill = held || (room.pausedBy && room.pausedBy !== 'card');
  return (
    <p class="muted">
      {text.kinds[kind]}
      {stage && ` · ${stage}`}
      {left !== undefined && left > 0 && (
        <>
          {' · '}
          <Deadline
            at={left}
            now={() => (standsStill ? 0 : session.sinceRoom())}
            format={(seconds) => text.left(Math.ceil(seconds / 60))}
          />
        </>
      )}
    </p>
  );
}

function Controls({ session, room, schedule: { kind, held } }: Props): JSX.Element {
  const text = partyMessages.schedule;
  const cancel = async (): Promise<void> => {
    if (await confirm({ title: text.confirm[kind], detail: text.pointsStay, action: text.callOff }))
      session.send({ type: 'cancel' });
  };
  return (
    <div class="row">
      {/* There is a `night` only between rounds. Within one, `pause` stops the matches. */}
      {room.night && (
        <button
          type="button"
          class={held ? 'small primary' : 'small'}
          onClick={() => session.send({ type: held ? 'resume' : 'pause' })}
        >
          {held ? text.goOn : text.hold}
        </button>
      )}
      <button type="button" class="small" onClick={cancel}>
        {text.cancel}
      </button>
    </div>
  );
}
