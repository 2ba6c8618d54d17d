import type { JSX } from 'preact';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { messages } from '../i18n/messages.ts';
import type { RoomProps } from './room-props.ts';

/** The host's Vote and End the night. */
export function PartyButtons({ session, room, voteLabel }: RoomProps & { voteLabel?: string }): JSX.Element {
  return (
    <>
      <button type="button" onClick={() => session.send({ type: 'poll' })}>
        {voteLabel ?? messages.party.askVote}
      </button>
      <ConfirmButton
        disabled={!room.night?.scores.length}
        question={{ title: messages.confirm.endNight, action: messages.party.endNight }}
        act={() => session.send({ type: 'podium' })}
      />
    </>
  );
}
