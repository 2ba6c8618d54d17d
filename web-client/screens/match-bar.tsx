import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Logo } from '../components/logo.tsx';
import { SoundButton } from '../components/preferences.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useLoaded } from '../kit/use-loaded.ts';
import { loadWithPartyText } from '../party/i18n/messages.ts';
import { isSeated } from '../room/scene.ts';
import type { ScreenProps } from './screen-props.ts';

const ReactionButtons = lazy(async () => (await import('../party/reactions.tsx')).ReactionButtons);

const loadDrawer = (): Promise<typeof import('./drawer.tsx')> => loadWithPartyText(() => import('./drawer.tsx'));

interface Props extends ScreenProps {
  /** In place of the logo and the code. */
  readonly title?: ComponentChildren;
  /** In place of Pause, and of the buttons of someone with no seat. */
  readonly controls?: ComponentChildren;
}

/** The header above a match. Its drawer is downloaded when it is first opened. */
export function MatchBar({ title, controls, ...props }: Props): JSX.Element {
  const { session, room } = props;
  const [open, setOpen] = useState(false);
  const drawer = useLoaded(open ? 'drawer' : undefined, loadDrawer);
  const line = session.chat.value.at(-1);
  const [readTo, setReadTo] = useState(line?.id ?? 0);
  const unread = (line?.id ?? 0) - readTo;
  const close = (): void => {
    setOpen(false);
    setReadTo(line?.id ?? 0);
  };
  return (
    <header class="bar match-bar">
      {title ?? <Brand room={room} />}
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
          {controls ?? <Controls {...props} openDrawer={() => setOpen(true)} />}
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

export function Brand({ room }: Pick<ScreenProps, 'room'>): JSX.Element {
  return (
    <>
      <Logo />
      <span class="display brand">{!room.settings.hideCode && room.code}</span>
    </>
  );
}

export function hasOwnPause({ room, game }: Pick<ScreenProps, 'room' | 'game'>): boolean | undefined {
  const { pausesItself } = game.client;
  return typeof pausesItself === 'function' ? pausesItself(room.options) : pausesItself;
}

function Controls({ session, room, game, openDrawer }: ScreenProps & { openDrawer(): void }): JSX.Element {
  return (
    <>
      {!isSeated(room, session.me.value) && (
        <div class="bench row">
          <ReactionButtons session={session} />
          {room.seats.some((seat) => seat.open) && (
            <button type="button" class="small primary" onClick={openDrawer}>
              {messages.seats.takeSeat}
            </button>
          )}
        </div>
      )}
      {session.isHost.value && room.phase === 'playing' && !hasOwnPause({ room, game }) && (
        <button type="button" class="small" onClick={() => session.send({ type: 'pause' })}>
          {messages.bar.pause}
        </button>
      )}
    </>
  );
}
