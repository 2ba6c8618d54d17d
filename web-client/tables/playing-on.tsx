/** What someone who is not playing can do about it. */
import type { JSX } from 'preact';
import { Seconds } from './clocks.tsx';
import { tableMessages } from './i18n/messages.ts';
import type { RoundProps } from './round-props.ts';

export function PlayButton({ session, where, small }: RoundProps & { small?: boolean }): JSX.Element | null {
  if (!where.offer) return null;
  return (
    <button type="button" class={small ? 'small primary' : 'primary'} onClick={() => session.send({ type: 'play' })}>
      {where.offer === 'friendly' ? tableMessages.playFriendly : tableMessages.play}
    </button>
  );
}

export function Redeal(props: RoundProps): JSX.Element | null {
  const { session, room, round } = props;
  if (!room.redeal?.left) return null;
  return (
    <div class="redeal">
      <p>
        {tableMessages.nextMatchIn} <Seconds {...props} left={room.redeal.left} />
      </p>
      {/* Before a friendly match it would be taken to skip only that, and not the rounds that follow. */}
      {round.kind === 'arena' && (
        <button type="button" class="small" onClick={() => session.send({ type: 'sit-out' })}>
          {tableMessages.sitOut}
        </button>
      )}
    </div>
  );
}

/** Between two rounds, so that nobody misses the next one without knowing. */
export function SittingOut({ session, where }: RoundProps): JSX.Element | null {
  if (!where.sittingOut) return null;
  return (
    <div class="redeal">
      <p>{tableMessages.sittingOut}</p>
      <button type="button" class="small primary" onClick={() => session.send({ type: 'play' })}>
        {tableMessages.play}
      </button>
    </div>
  );
}
