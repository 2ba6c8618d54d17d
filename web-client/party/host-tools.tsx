import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { messages } from '../i18n/messages.ts';
import { SaveResults } from '../results/save-button.tsx';
import { partyMessages } from './i18n/messages.ts';
import { MemberTools } from './member-tools.tsx';
import { PartyButtons } from './party-buttons.tsx';
import type { RoomProps } from './room-props.ts';
import { RoomSettings } from './room-settings.tsx';
import '../styles/host-tools.css';

/** Collapsed by default. It polls the server only while it is open. */
export function HostTools(props: RoomProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="host-tools panel" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{partyMessages.hosting.heading}</summary>
      {open && (
        <div class="stack">
          <Actions {...props} />
          <MemberTools {...props} />
          <RoomSettings {...props} />
        </div>
      )}
    </details>
  );
}

/** What the host can do between rounds. */
function Actions({ session, room }: RoomProps): JSX.Element | null {
  if (!room.night) return null;
  const [{ hosting }, { confirm }] = [partyMessages, messages];
  return (
    <div class="actions">
      {/* The lobby has these at its foot. */}
      {room.match && <PartyButtons session={session} room={room} />}
      {!room.lobby?.tables && !room.round && (
        <ConfirmButton
          question={{ title: confirm.shuffle, action: hosting.shuffle }}
          act={() => session.send({ type: 'shuffle' })}
        />
      )}
      <SaveResults session={session} room={room} />
      <ConfirmButton
        disabled={room.night.scores.length === 0}
        question={{ title: confirm.resetScores, action: hosting.resetScores }}
        act={() => session.send({ type: 'reset-scores' })}
      />
    </div>
  );
}
