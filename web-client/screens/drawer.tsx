import type { JSX } from 'preact';
import { Chat } from '../components/chat.tsx';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { LeaveButton } from '../components/leave-button.tsx';
import { MatchHistory } from '../components/match-history.tsx';
import { LanguageSelect } from '../components/preferences.tsx';
import { SeatList } from '../components/seat-list.tsx';
import { Toast } from '../components/toast.tsx';
import { messages } from '../i18n/messages.ts';
import { useModal } from '../kit/use-modal.ts';
import { FinishButton } from '../party/finish-button.tsx';
import { HostTools } from '../party/host-tools.tsx';
import { OwnName } from '../party/own-name.tsx';
import { OwnPlace } from '../party/own-place.tsx';
import { ReactionButtons } from '../party/reactions.tsx';
import { Invitation } from '../party/room-code.tsx';
import { ScheduleStatus } from '../party/schedule-status.tsx';
import { ScoreList } from '../party/score-list.tsx';
import { Teams } from '../party/teams.tsx';
import type { ScreenProps } from './screen-props.ts';

/** The room during a match: its seats, chat and invitation. */
export function Drawer({ session, room, game, close }: ScreenProps & { close(): void }): JSX.Element {
  const dialog = useModal({ dismissible: true });
  const props = { session, room };
  return (
    <dialog class="drawer" ref={dialog} aria-label={messages.bar.menu} onClose={close}>
      <div class="stack">
        <div class="row">
          <button type="button" class="small primary" onClick={() => dialog.current?.close()}>
            {messages.bar.close}
          </button>
          {session.isHost.value && (
            <ConfirmButton
              class="small"
              question={{ title: messages.confirm.stop, action: room.round ? messages.match.lobby : messages.bar.stop }}
              act={() => session.send({ type: 'stop' })}
            />
          )}
          <LeaveButton session={session} />
        </div>
        {session.isHost.value && room.round && !room.round.points && <FinishButton {...props} />}
        <ScheduleStatus {...props} />
        {session.isHost.value && <HostTools {...props} />}
        <ReactionButtons session={session} />
        {room.round && <OwnPlace {...props} />}
        <SeatList session={session} room={room} client={game.client} />
        <Chat {...props} />
        {room.teams && <Teams {...props} />}
        <ScoreList room={room} me={session.me.value} />
        <MatchHistory {...props} />
        <Invitation {...props} />
        <LanguageSelect />
        <OwnName {...props} />
      </div>
      {/* The page's own toast lies under a modal dialog. */}
      <Toast session={session} refusals={game.client.words.refusals} />
    </dialog>
  );
}
