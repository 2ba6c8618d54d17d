import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Logo } from '../components/logo.tsx';
import { SoundButton } from '../components/preferences.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { useLoaded } from '../kit/use-loaded.ts';
import { loadWithPartyText } from '../party/i18n/messages.ts';
import { ReactionButtons } from '../party/reactions.tsx';
import type { ScreenProps } from './screen-props.ts';

const loadDrawer = (): Promise<typeof import('./drawer.tsx')> => loadWithPartyText(() => import('./drawer.tsx'));

/** The header above a match. Its drawer is downloaded when it is first opened. */
export function MatchBar(props: ScreenProps): JSX.Element {
  const { session, room } = props;
  const [open, setOpen] = useState(false);
  const drawer = useLoaded(open ? 'drawer' : undefined, loadDrawer);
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
      <span class="display brand">{!room.settings.hideCode && room.code}</span>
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
      {open && drawer instanceof Error && (
        <button type="button" class="small" onClick={() => location.reload()}>
          {messages.states.retry}
        </button>
      )}
      {open && drawer && !(drawer instanceof Error) && <drawer.Drawer {...props} close={close} />}
    </header>
  );
}
