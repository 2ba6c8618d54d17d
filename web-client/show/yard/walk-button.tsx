import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MemberInfo } from '../../../shared/protocol.ts';
import { lazy } from '../../kit/lazy.tsx';
import { partyMessages } from '../../party/i18n/messages.ts';
import { guestsOf } from '../../party/players.ts';
import type { RoomProps } from '../../party/room-props.ts';

const WalkPad = lazy(async () => (await import('./walk-pad.tsx')).WalkPad);

/** For a member whose figure is on a big screen. */
export function WalkButton({ session, room }: RoomProps): JSX.Element | null {
  const me = guestsOf(room).find(({ id }) => id === session.me.value);
  if (!me || me.muted || room.members.every(({ role }) => role !== 'display')) return null;
  return <Opener session={session} me={me} />;
}

function Opener({ session, me }: { session: RoomProps['session']; me: MemberInfo }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="walk-button" onClick={() => setOpen(true)}>
        {partyMessages.show.walk}
      </button>
      {open && <WalkPad session={session} me={me} close={() => setOpen(false)} />}
    </>
  );
}
