import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HostTools } from '../evening/host-tools.tsx';
import { ReactionButtons } from '../evening/reactions.tsx';
import { NameTag } from '../kit/badge.tsx';
import { Chat } from '../parts/chat.tsx';
import { History } from '../parts/history.tsx';
import { Invite } from '../parts/invite.tsx';
import { LeaveButton } from '../parts/leave-button.tsx';
import { Logo } from '../parts/logo.tsx';
import { NameField } from '../parts/name-field.tsx';
import { LanguageChoice, SoundButton } from '../parts/preferences.tsx';
import { SeatList } from '../parts/seat-list.tsx';
import { words } from '../words/words.ts';
import type { ScreenProps } from './screen-props.ts';

/** The strip above a match, and the drawer that it opens: seats, chat and the invitation. */
export function MatchBar(props: ScreenProps): JSX.Element {
  const { visit, room } = props;
  const [open, setOpen] = useState(false);
  const line = visit.chat.value.at(-1);
  const [readTo, setReadTo] = useState(line?.id ?? 0);
  const unread = (line?.id ?? 0) - readTo;
  const seated = room.seats.some((seat) => seat.member === visit.me.value);
  const canSit = !seated && room.seats.some((seat) => seat.open);
  const close = (): void => {
    setOpen(false);
    setReadTo(line?.id ?? 0);
  };
  return (
    <header class="bar">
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
      {!visit.route.tv && (
        <>
          {!seated && <ReactionButtons visit={visit} />}
          {canSit && (
            <button type="button" class="small primary" onClick={() => setOpen(true)}>
              {words.seats.takeSeat}
            </button>
          )}
          {visit.isHost.value && room.phase === 'playing' && !props.game.client.pausesItself && (
            <button type="button" class="small" onClick={() => visit.send({ type: 'pause' })}>
              {words.bar.pause}
            </button>
          )}
          <button type="button" class="small" onClick={() => setOpen(true)}>
            {words.bar.menu}
            {unread > 0 && <span class="unread">{unread}</span>}
          </button>
        </>
      )}
      {open && <Drawer {...props} close={close} />}
    </header>
  );
}

function Drawer({ visit, room, game, close }: ScreenProps & { close(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const me = room.members.find(({ id }) => id === visit.me.value);
  return (
    <dialog class="drawer" ref={dialog} closedby="any" aria-label={words.bar.menu} onClose={close}>
      <div class="stack">
        <div class="row">
          <button type="button" class="small primary" onClick={() => dialog.current?.close()}>
            {words.bar.close}
          </button>
          {visit.isHost.value && (
            <button type="button" class="small" onClick={() => visit.send({ type: 'stop' })}>
              {words.bar.stop}
            </button>
          )}
          <LeaveButton visit={visit} />
        </div>
        {visit.isHost.value && <HostTools visit={visit} room={room} />}
        <ReactionButtons visit={visit} />
        <SeatList visit={visit} room={room} client={game.client} />
        <Chat visit={visit} />
        <History code={room.code} />
        <Invite room={room} />
        <LanguageChoice />
        <NameField given={me?.name} onName={(name) => visit.rename(name)} />
      </div>
    </dialog>
  );
}
