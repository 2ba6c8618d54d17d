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
  const { session, room, round, where } = props;
  const { shown } = where;
  const backingLeft = where.mayBack && !backedBy(props) ? (round.backing?.left ?? 0) : 0;
  const isAside = where.doing === 'watching' || shown?.friendly;
  // The host's bar has a Pause button too, and on a phone no room for a second fact.
  const place = isAside && session.isHost.value ? undefined : ownPlace(session.ranking.value);
  const saysWatching = where.doing === 'watching' && place !== undefined;
  return (
    <>
      <button type="button" class="place-button" aria-haspopup="dialog" data-calls={backingLeft > 0} onClick={open}>
        <span>
          {shown ? tableName(props, shown) : tableMessages.ranking}
          {saysWatching
            ? ` · ${tableMessages.watching}`
            : shown && <Badges room={room} ids={shown.members.slice(0, 6)} />}
        </span>
        <small>
          <span>{backingLeft > 0 ? tableMessages.backShort : standingOf(props, place)}</span>
          {backingLeft > 0 ? <Seconds {...props} left={backingLeft} /> : <TimeLeft {...props} />}
        </small>
      </button>
      {shown && where.doing !== 'watching' && <Names room={room} ids={shown.members} letters={60} />}
    </>
  );
}

function standingOf(props: RoundProps, place: string | undefined): string {
  const { doing, shown, sittingOut } = props.where;
  if (sittingOut) return tableMessages.sittingOut;
  if (doing === 'watching') return place ? tableMessages.yourPlace(place) : tableMessages.watching;
  if (shown?.friendly) return place ? `${tableMessages.friendly} · ${place}` : tableMessages.friendly;
  // A final's table already has the round's name.
  return place ?? (props.round.kind === 'final' ? undefined : roundName(props)) ?? tableMessages.ranking;
}
