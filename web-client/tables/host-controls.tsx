/** The host's buttons while tables are playing. Each acts on every table. */
import type { JSX } from 'preact';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { messages } from '../i18n/messages.ts';
import { FinishButton } from '../party/finish-button.tsx';
import { tableMessages } from './i18n/messages.ts';
import type { RoundProps } from './round-props.ts';
import { isRoomPaused } from './whereabouts.ts';

export function PauseButton({ session, room, round }: RoundProps): JSX.Element | null {
  if (!session.isHost.value || round.points || room.card || room.pausedBy === 'storage') return null;
  const type = isRoomPaused(room) ? 'resume' : 'pause';
  return (
    <button type="button" class="small" onClick={() => session.send({ type })}>
      {messages.bar[type]}
    </button>
  );
}

export function HostControls({ withPause, ...props }: RoundProps & { withPause?: boolean }): JSX.Element | null {
  const { session, room, round } = props;
  if (!session.isHost.value || round.points) return null;
  const { stop, stopQuestion, stopDetail } = tableMessages;
  return (
    <div class="host-controls">
      {withPause && <PauseButton {...props} />}
      <FinishButton session={session} room={room} />
      <ConfirmButton
        class="small"
        question={{ title: stopQuestion, detail: stopDetail, action: stop }}
        act={() => session.send({ type: 'stop' })}
      />
    </div>
  );
}
