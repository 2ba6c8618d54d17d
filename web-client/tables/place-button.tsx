import type { JSX } from 'preact';
import { backedBy } from './backing.tsx';
import { roundName, Seconds, TimeLeft } from './clocks.tsx';
import { tableMessages } from './i18n/messages.ts';
import { Badges, Names } from './people.tsx';
import { ownPlace } from './ranking.tsx';
import type { RoundProps } from './round-props.ts';
import { tableName } from './table-list.tsx';

/** Says where the member is, in the bar, and opens the details of the round. */
export function PlaceButton({ open, ...props }: RoundProps & { open(): void }): JSX.Element {
  const { room, round, where } = props;
  const { shown } = where;
  const backingLeft = where.mayBack && !backedBy(props) ? (round.backing?.left ?? 0) : 0;
  return (
    <>
      <button type="button" class="place-button" aria-haspopup="dialog" data-calls={backingLeft > 0} onClick={open}>
        <span>
          {shown ? tableName(props, shown) : tableMessages.ranking}
          {shown && <Badges room={room} ids={shown.members.slice(0, 6)} />}
        </span>
        <small>
          <span>{backingLeft > 0 ? tableMessages.backShort : standingOf(props)}</span>
          {backingLeft > 0 ? <Seconds {...props} left={backingLeft} /> : <TimeLeft {...props} />}
        </small>
      </button>
      {shown && where.doing !== 'watching' && <Names room={room} ids={shown.members} letters={60} />}
    </>
  );
}

function standingOf(props: RoundProps): string {
  const { doing, shown } = props.where;
  const place = ownPlace(props.session.ranking.value);
  const aside = doing === 'watching' ? tableMessages.watching : shown?.friendly && tableMessages.friendly;
  if (!aside) return place ?? roundName(props) ?? tableMessages.ranking;
  // The host's bar has a Pause button too, and on a phone no room for both.
  return place && !props.session.isHost.value ? `${aside} · ${place}` : aside;
}
