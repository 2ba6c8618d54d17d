import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Chat } from '../components/chat.tsx';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { Invite } from '../components/invite.tsx';
import { LeaveButton } from '../components/leave-button.tsx';
import { Logo } from '../components/logo.tsx';
import { MatchHistory } from '../components/match-history.tsx';
import { NameField } from '../components/name-field.tsx';
import { LanguageSelect, SoundButton } from '../components/preferences.tsx';
import { SeatList } from '../components/seat-list.tsx';
import { Toast } from '../components/toast.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { useModal } from '../kit/use-modal.ts';
import { HostTools } from '../party/host-tools.tsx';
import { ReactionButtons } from '../party/reactions.tsx';
import type { ScreenProps } from './screen-props.ts';

/** The header above a match, and its drawer with the seats, chat and invitation. */
export function MatchBar(props: ScreenProps): JSX.Element {
  const { session, room } = props;
  const [open, setOpen] = useState(false);
  const line = session.chat.value.at(-1);
  const [readTo, setReadTo] = useState(line?.id ?? 0);
  const unread = (line?.id ?? 0) - readTo;
  const seated = room.seats.some((seat) => seat.member === session.me.value);
  const canSit = !seated && room.seats.some((seat) => seat.open);
  const close = (): void => {
    setOpen(false);
    setReadTo(line?.id ?? 0);
  };
  return (
    <header class="bar match-bar">
      <Logo />
      <span class="display brand">{room.code}</span>
      <p class="latest" key={line?.id}>
        {line && unread > 0 && (
          <>
            <NameTag look={line.colour} name={line.name} /> <bdi>{line.text}</bdi>
          </>
        )}
      </p>
      <SoundButton />
      {!session.route.tv && (
        <>
          {!seated && (
            <div class="bench row">
              <ReactionButtons session={session} />
              {canSit && (
                <button type="button" class="small primary" onClick={() => setOpen(true)}>
                  {messages.seats.takeSeat}
                </button>
              )}
            </div>
          )}
          {session.isHost.value && room.phase === 'playing' && !props.game.client.pausesItself && (
            <button type="button" class="small" onClick={() => session.send({ type: 'pause' })}>
              {messages.bar.pause}
            </button>
          )}
          <button type="button" class="small" onClick={() => setOpen(true)}>
            {messages.bar.menu}
            {unread > 0 && <span class="unread">{unread}</span>}
          </button>
        </>
      )}
      {open && <Drawer {...props} close={close} />}
    </header>
  );
}

function Drawer({ session, room, game, close }: ScreenProps & { close(): void }): JSX.Element {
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
