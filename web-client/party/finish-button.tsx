import type { JSX } from 'preact';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { partyMessages } from './i18n/messages.ts';
import type { RoomProps } from './room-props.ts';
import { withText } from './with-text.tsx';

/** The host's way to end a round with the points as they stand. */
export const FinishButton = withText(({ session, room }: RoomProps): JSX.Element | null => {
  if (room.card) return null;
  const { finish, confirmFinish } = partyMessages.tools;
  return (
    <ConfirmButton
      class="small"
      question={{ title: confirmFinish, action: finish }}
      act={() => session.send({ type: 'finish' })}
    />
  );
});
