/** What someone who is not playing can do about it. */
import type { JSX } from 'preact';
import { Seconds } from './clocks.tsx';
import { tableMessages } from './i18n/messages.ts';
import type { RoundProps } from './round-props.ts';

export function PlayButton({ session, room, where, small }: RoundProps & { small?: boolean }): JSX.Element | null {
  if (!where.offer) return null;
  // A host who only hosts may play, but is not urged to.
  const isUrged = room.settings.hostPlays || !session.isHost.value;
  return (
    <button
      type="button"
      class={[small && 'small', isUrged && 'primary'].filter(Boolean).join(' ')}
      onClick={() => session.send({ type: 'play' })}
    >
      {where.offer === 'friendly' ? tableMessages.playFriendly : tableMessages.play}
    </button>
  );
}

export function Redeal(props: RoundProps): JSX.Element | null {
  const { session, room, where } = props;
  if (where.sittingOut) return <p class="muted">{tableMessages.sittingOut}</p>;
  if (!room.redeal?.left) return null;
  return (
    <div class="redeal">
      <p>
        {tableMessages.nextMatchIn} <Seconds {...props} left={room.redeal.left} />
      </p>
      <button type="button" class="small" onClick={() => session.send({ type: 'sit-out' })}>
        {tableMessages.sitOut}
      </button>
    </div>
  );
}
