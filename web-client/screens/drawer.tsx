import type { JSX } from 'preact';
import { Chat } from '../components/chat.tsx';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { Invite } from '../components/invite.tsx';
import { LeaveButton } from '../components/leave-button.tsx';
import { MatchHistory } from '../components/match-history.tsx';
import { NameField } from '../components/name-field.tsx';
import { LanguageSelect } from '../components/preferences.tsx';
import { SeatList } from '../components/seat-list.tsx';
import { Toast } from '../components/toast.tsx';
import { messages } from '../i18n/messages.ts';
import { useModal } from '../kit/use-modal.ts';
import { HostTools } from '../party/host-tools.tsx';
import { ReactionButtons } from '../party/reactions.tsx';
import type { ScreenProps } from './screen-props.ts';

/** The room during a match: its seats, chat and invitation. */
export function Drawer({ session, room, game, close }: ScreenProps & { close(): void }): JSX.Element {
  const dialog = useModal();
  const me = room.members.find(({ id }) => id === session.me.value);
  return (
    <dialog class="drawer" ref={dialog} closedby="any" aria-label={messages.bar.menu} onClose={close}>
      <div class="stack">
        <div class="row">
          <button type="button" class="small primary" onClick={() => dialog.current?.close()}>
            {messages.bar.close}
          </button>
          {session.isHost.value && (
            <ConfirmButton
              class="small"
              question={{ title: messages.confirm.stop, action: messages.bar.stop }}
              act={() => session.send({ type: 'stop' })}
            />
          )}
          <LeaveButton session={session} />
        </div>
        {session.isHost.value && <HostTools session={session} room={room} />}
        <ReactionButtons session={session} />
        <SeatList session={session} room={room} client={game.client} />
        <Chat session={session} />
        <MatchHistory code={room.code} />
        <Invite room={room} />
        <LanguageSelect />
        <NameField assignedName={me?.name} onName={(name) => session.rename(name)} />
      </div>
      {/* The page's own toast lies under a modal dialog. */}
      <Toast session={session} refusals={game.client.words.refusals} />
    </dialog>
  );
}
