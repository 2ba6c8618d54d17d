/** The room's code, for screens that must leave it out while the host hides it. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { serverInfo } from '../api.ts';
import { Invite } from '../components/invite.tsx';
import { lazy } from '../kit/lazy.tsx';
import { partyMessages } from './i18n/messages.ts';
import type { RoomProps } from './room-props.ts';

const FromAfar = lazy<Pick<RoomProps, 'room'>>(async () => {
  const { invite } = await serverInfo();
  return invite ? (await import('../afar/invite-from-afar.tsx')).loadInviteFromAfar(invite) : () => null;
});

export function CornerCode({ session, room }: RoomProps): JSX.Element | null {
  return session.route.tv && !room.settings.hideCode ? <p class="corner-code display">{room.code}</p> : null;
}

export function Invitation({ session, room }: RoomProps): JSX.Element {
  if (room.settings.hideCode && session.isHost.value) return <HiddenInvite room={room} />;
  return <Invite room={room}>{!session.route.tv && <FromAfar room={room} />}</Invite>;
}

function HiddenInvite({ room }: Pick<RoomProps, 'room'>): JSX.Element {
  const [revealed, setRevealed] = useState(false);
  const text = partyMessages.code;
  return (
    <div class="hidden-invite stack">
      <Invite room={room} revealed={revealed}>
        <FromAfar room={room} />
      </Invite>
      <div class="panel row">
        {!revealed && <p class="muted hint">{text.hidden}</p>}
        <button type="button" class="small" onClick={() => setRevealed(!revealed)}>
          {revealed ? text.hide : text.show}
        </button>
      </div>
    </div>
  );
}
